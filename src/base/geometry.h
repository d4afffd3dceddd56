/* Whole-number geometry. A Point is a square of the map or a world pixel, as its name says. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

typedef struct Point {
    int32_t x, y;
} Point;

typedef struct Rect {
    int32_t x, y, width, height;
} Rect;

/* Clockwise on the screen. The odd ones are diagonal. */
typedef enum Direction {
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    NORTH,
    NORTH_EAST,
    DIRECTION_COUNT,
} Direction;

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value) {
    return (value > 0) - (value < 0);
}

/* Division that rounds down, where C's rounds toward zero. The divisor is positive. */
static inline int32_t int_floor_div(int32_t value, int32_t divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

/* value * numerator / denominator, without overflow on the way; 0 if the denominator is. */
static inline int32_t int_scale(int32_t value, int32_t numerator, int32_t denominator) {
    return denominator == 0 ? 0 : (int32_t)((int64_t)value * numerator / denominator);
}

/* Swings smoothly between -height and height, as a sine does, once in a period. */
static inline int32_t wave_at(int32_t time, int32_t period, int32_t height) {
    const int32_t half = int_max(1, period / 2);
    const int32_t along = time % half;
    const int32_t arch = int_scale(height, 4 * along * (half - along), half * half);
    return time / half % 2 == 0 ? arch : -arch;
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_times(Point a, int32_t factor) {
    return (Point){a.x * factor, a.y * factor};
}

static inline bool point_equals(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool point_is_zero(Point a) {
    return a.x == 0 && a.y == 0;
}

/* The number of moves between two squares, when a move may be diagonal. */
static inline int32_t point_steps(Point a, Point b) {
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}

static inline bool point_is_adjacent(Point a, Point b) {
    return point_steps(a, b) == 1;
}

static inline int64_t point_distance_squared(Point a, Point b) {
    const int64_t x = (int64_t)a.x - b.x;
    const int64_t y = (int64_t)a.y - b.y;
    return x * x + y * y;
}

static inline bool point_is_within(Point a, Point b, int32_t radius) {
    return point_distance_squared(a, b) <= (int64_t)radius * radius;
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width &&
           point.y < rect.y + rect.height;
}

static inline Rect rect_grown(Rect rect, int32_t margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static inline Point rect_clamp(Rect rect, Point point) {
    return (Point){int_clamp(point.x, rect.x, rect.x + rect.width - 1),
                   int_clamp(point.y, rect.y, rect.y + rect.height - 1)};
}

static inline Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* One square in a direction. Any number is a direction: it wraps round. */
static inline Point direction_step(int32_t direction) {
    static const Point steps[DIRECTION_COUNT] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                                 {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    return steps[(uint32_t)direction % DIRECTION_COUNT];
}

/* The straight-line distance, rounded down. */
int32_t point_distance(Point a, Point b);

/* A vector of the same direction and the given length. The zero vector stays zero. */
Point point_with_length(Point vector, int32_t length);

enum {
    FULL_TURN = 360
};

/* Clockwise on the screen, by any number of degrees. */
Point point_turned(Point vector, int32_t degrees);

/* The nearest of the eight directions; SOUTH for the zero vector. */
Direction direction_of(Point vector);

const char *direction_name(int32_t direction); /* "south_east" */
