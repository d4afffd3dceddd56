#include "app/pacer.h"

#include "sim/ids.h"

/* A nanosecond adds TICKS_PER_SECOND times the speed in percent, so nothing is ever rounded. */
static const int64_t TICK_COST = (int64_t)NANOS_PER_SECOND * 100;

int32_t pacer_advance(Pacer *pacer, int64_t elapsed_nanos, int32_t speed_percent) {
    if (elapsed_nanos > 0) {
        const int64_t counted = elapsed_nanos < NANOS_PER_SECOND ? elapsed_nanos : NANOS_PER_SECOND;
        pacer->owed += counted * TICKS_PER_SECOND * speed_percent;
    }
    const int64_t due = pacer->owed / TICK_COST;
    pacer->owed %= TICK_COST;
    return due < PACER_MAX_TICKS ? (int32_t)due : PACER_MAX_TICKS;
}

int32_t pacer_fraction(const Pacer *pacer) {
    return (int32_t)(pacer->owed * PACER_WHOLE / TICK_COST);
}

int64_t pacer_next_frame(int64_t deadline, int64_t now, int32_t frames_per_second) {
    /* Counting from the deadline keeps late wake-ups from adding up. */
    const int64_t next = deadline + NANOS_PER_SECOND / frames_per_second;
    return next > now ? next : now;
}
