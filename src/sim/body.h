/* Position and movement, shared by everything that moves. */
#pragma once

#include "base/geometry.h"
#include "sim/ids.h"

typedef struct Body {
    Point at;       /* world pixels: the centre */
    Point velocity; /* subpixels a tick */
    Point carry;    /* subpixels that have not yet made a whole pixel */
} Body;

/* The whole pixels that a velocity covers this tick. The rest is carried to the next. */
static inline Point body_stride(Body *body, Point velocity) {
    const Point total = point_add(body->carry, velocity);
    body->carry = (Point){total.x % SUBPIXELS, total.y % SUBPIXELS};
    return (Point){total.x / SUBPIXELS, total.y / SUBPIXELS};
}

static inline void body_move(Body *body) {
    body->at = point_add(body->at, body_stride(body, body->velocity));
}

static inline void body_head_for(Body *body, Point goal, int32_t speed) {
    body->velocity = point_with_length(point_sub(goal, body->at), speed);
}

/* Turns its velocity toward a goal, making up one part in `share` of the error. */
static inline void body_home_in(Body *body, Point goal, int32_t speed, int32_t share) {
    const Point wanted = point_with_length(point_sub(goal, body->at), speed);
    const Point blend = point_add(point_times(body->velocity, share - 1), wanted);
    body->velocity = (Point){blend.x / share, blend.y / share};
}

/* Where it will be in so many ticks, if it keeps on. */
static inline Point body_ahead(const Body *body, int32_t ticks) {
    const Point run = point_times(body->velocity, ticks);
    return point_add(body->at, (Point){run.x / SUBPIXELS, run.y / SUBPIXELS});
}

/* This tick's share of the way to a goal that it is to reach in so many ticks. */
static inline Point body_stride_to(const Body *body, Point goal, int32_t ticks) {
    const Point left = point_sub(goal, body->at);
    return (Point){left.x / int_max(1, ticks), left.y / int_max(1, ticks)};
}

/* Puts it somewhere, at rest. */
static inline void body_place(Body *body, Point at) {
    *body = (Body){.at = at};
}
