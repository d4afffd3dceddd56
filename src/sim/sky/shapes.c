#include "sim/sky/shapes.h"

#include "sim/map/map.h"

int32_t mark_strokes(const Mark *mark, Stroke strokes[MOST_STROKES]) {
    const Point across = {-mark->reach.y, mark->reach.x};
    const bool runs_both_ways = mark->figure == SHAPE_LINE || mark->figure == SHAPE_CROSS;
    strokes[0] = (Stroke){runs_both_ways ? point_sub(mark->at, mark->reach) : mark->at,
                          point_add(mark->at, mark->reach)};
    strokes[1] = (Stroke){point_sub(mark->at, across), point_add(mark->at, across)};
    return mark->figure == SHAPE_CROSS ? 2 : 1;
}

static Point nearest_on(Stroke stroke, Point to) {
    const Point way = point_sub(stroke.to, stroke.from);
    const Point offset = point_sub(to, stroke.from);
    const int64_t whole = point_distance_squared(stroke.from, stroke.to);
    const int64_t along = (int64_t)offset.x * way.x + (int64_t)offset.y * way.y;
    if (along <= 0 || along >= whole) {
        return along <= 0 ? stroke.from : stroke.to;
    }
    return point_add(stroke.from,
                     (Point){(int32_t)(way.x * along / whole), (int32_t)(way.y * along / whole)});
}

Point mark_nearest(const Mark *mark, Point to) {
    Stroke strokes[MOST_STROKES];
    const int32_t count = mark_strokes(mark, strokes);
    Point nearest = mark->at;
    for (int32_t i = 0; i < count; i++) {
        const Point other = nearest_on(strokes[i], to);
        nearest = point_distance_squared(other, to) < point_distance_squared(nearest, to) ? other
                                                                                          : nearest;
    }
    return nearest;
}

bool mark_covers(const Mark *mark, Point at, int32_t radius) {
    return point_is_within(mark_nearest(mark, at), at, mark->radius + radius);
}

Rect mark_squares(const Mark *mark) {
    const int32_t reach = (point_steps(mark->reach, (Point){0, 0}) + mark->radius) / TILE_PX + 1;
    const Point centre = square_of(mark->at);
    return rect_grown((Rect){centre.x, centre.y, 1, 1}, reach);
}
