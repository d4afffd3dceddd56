#include "sim/map/sight.h"

/* Halves round up in map coordinates, not away from `from`: that is what makes it symmetric. */
static int32_t part_way(int32_t from, int32_t to, int32_t step, int32_t steps) {
    return from + int_floor_div(2 * (to - from) * step + steps, 2 * steps);
}

Point line_square(Point from, Point to, int32_t step) {
    const int32_t steps = point_steps(from, to);
    if (steps == 0) {
        return from;
    }
    return (Point){part_way(from.x, to.x, step, steps), part_way(from.y, to.y, step, steps)};
}

static bool is_opaque(const Map *map, Point square) {
    return square_is(map, square, TRAIT_OPAQUE);
}

bool map_has_sight(const Map *map, Point from, Point to) {
    const int32_t steps = point_steps(from, to);
    Point last = from;
    for (int32_t step = 1; step <= steps; step++) {
        const Point next = line_square(from, to, step);
        /* Two walls that touch at a corner leave no gap. */
        const bool is_pinched = next.x != last.x && next.y != last.y &&
                                is_opaque(map, (Point){next.x, last.y}) &&
                                is_opaque(map, (Point){last.x, next.y});
        if (is_pinched || (step < steps && is_opaque(map, next))) {
            return false;
        }
        last = next;
    }
    return true;
}

bool map_has_walk(const Map *map, Point from, Point to) {
    const int32_t steps = point_steps(from, to);
    Point last = from;
    for (int32_t step = 1; step <= steps; step++) {
        const Point next = line_square(from, to, step);
        if (!map_can_step(map, last, point_sub(next, last))) {
            return false;
        }
        last = next;
    }
    return true;
}
