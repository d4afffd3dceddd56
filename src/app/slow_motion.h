/* A beat of slow motion on a big kill. Only the loop's clock slows, so no result depends on it. */
#pragma once

#include "sim/event.h"

enum {
    SLOW_MOTION_KILLS = 8,
    SLOW_MOTION_TICKS = 9,
    /* In a horde every call kills that many, and a beat for each would only feel like lag. */
    SLOW_MOTION_REST_TICKS = 10 * TICKS_PER_SECOND,
};

/* Starts as {0}. */
typedef struct SlowMotion {
    int32_t ticks_left; /* of the beat and the rest after it */
} SlowMotion;

/* Begins a beat, if these events earn one. */
void slow_motion_note(SlowMotion *slow, Events events);
void slow_motion_tick(SlowMotion *slow);

/* Of full speed. */
int32_t slow_motion_percent(const SlowMotion *slow);
