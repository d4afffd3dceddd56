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

/* Puts it somewhere, at rest. */
static inline void body_place(Body *body, Point at) {
    *body = (Body){.at = at};
}
