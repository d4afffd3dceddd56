/* The fixed-tick clock: turns the time that has passed into ticks, whatever the frame rate.
 * It reads no clock itself, so its tests take no time. */
#pragma once

#include <stdint.h>

#include "base/platform/clock.h"

enum {
    PACER_MAX_TICKS = 5, /* in one frame; the rest of a stall is dropped, not raced through */
    PACER_WHOLE = 256,
};

/* Starts as {0}. */
typedef struct Pacer {
    int64_t owed; /* less than one tick, in units that make every sum exact */
} Pacer;

/* How many ticks are due now. */
int32_t pacer_advance(Pacer *pacer, int64_t elapsed_nanos, int32_t speed_percent);

/* How far the next tick has come, from 0 to PACER_WHOLE - 1, for drawing between two. */
int32_t pacer_fraction(const Pacer *pacer);

/* When the frame after the one due at `deadline` should begin. */
int64_t pacer_next_frame(int64_t deadline, int64_t now, int32_t frames_per_second);
