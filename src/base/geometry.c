#include "base/geometry.h"

/* Newton's method, from a guess that is not below the root. */
static int64_t square_root(int64_t value, int64_t guess) {
    while (guess > 0) {
        const int64_t better = (guess + value / guess) / 2;
        if (better >= guess) {
            break;
        }
        guess = better;
    }
    return guess;
}

int32_t point_distance(Point a, Point b) {
    const int32_t across = int_abs(a.x - b.x);
    const int32_t down = int_abs(a.y - b.y);
    const int64_t guess = (int64_t)int_max(across, down) + (int_min(across, down) + 1) / 2;
    return (int32_t)square_root(point_distance_squared(a, b), guess);
}

Point point_with_length(Point vector, int32_t length) {
    /* A short vector is enlarged first, or its rounded length would bend the result. */
    const Point origin = {0, 0};
    const Point large = point_steps(vector, origin) < 256 ? point_times(vector, 256) : vector;
    const int32_t now = point_distance(large, origin);
    return (Point){int_scale(large.x, length, now), int_scale(large.y, length, now)};
}

enum {
    SINE_UNIT = 1 << 14
};

/* Bhaskara's approximation, which is within two thousandths. */
static int64_t sine(int32_t degrees) {
    const int32_t turn = (degrees % FULL_TURN + FULL_TURN) % FULL_TURN;
    const int64_t arch = (int64_t)(turn % 180) * (180 - turn % 180);
    return (turn < 180 ? 4 : -4) * arch * SINE_UNIT / (40500 - arch);
}

Point point_turned(Point vector, int32_t degrees) {
    const int64_t across = sine(degrees);
    const int64_t along = sine(degrees % FULL_TURN + 90);
    return (Point){(int32_t)((vector.x * along - vector.y * across) / SINE_UNIT),
                   (int32_t)((vector.x * across + vector.y * along) / SINE_UNIT)};
}

Direction direction_of(Point vector) {
    /* 5/12 is close to tan(22.5 degrees), the border between a straight and a diagonal. */
    const int64_t across = int_abs(vector.x);
    const int64_t down = int_abs(vector.y);
    if (across * 12 <= down * 5) {
        return vector.y < 0 ? NORTH : SOUTH;
    }
    if (down * 12 <= across * 5) {
        return vector.x < 0 ? WEST : EAST;
    }
    if (vector.x > 0) {
        return vector.y > 0 ? SOUTH_EAST : NORTH_EAST;
    }
    return vector.y > 0 ? SOUTH_WEST : NORTH_WEST;
}

const char *direction_name(int32_t direction) {
    static const char *const names[] = {"east", "south_east", "south", "south_west",
                                        "west", "north_west", "north", "north_east"};
    return names[(uint32_t)direction % DIRECTION_COUNT];
}
