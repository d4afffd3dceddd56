/* Lays out in time what the simulation reports at once: a call becomes a beat that leads up to its
 * landing, and many kills become a run of notes. It counts ticks, so it keeps time with a game that
 * is paused or slowed. */
#pragma once

#include "sim/event.h"
#include "sim/scene.h"

enum {
    CALL_BEATS = 3, /* before the landing, which is the next */
    RUN_STEP_TICKS = 3,
    LONGEST_RUN = 16, /* notes; a run that lagged further would no longer seem part of the kill */
    PACED_EVENTS = LONGEST_RUN + 2 * MAX_PLAYERS * CALL_BEATS,
};

/* Ready when {0}. */
typedef struct Pacing {
    Event waiting[PACED_EVENTS], due[PACED_EVENTS]; /* `tick` is how many are left to wait */
    int32_t count;
    int32_t run_wait; /* ticks until the run has room for another note */
    int32_t scene_tick;
} Pacing;

/* Whether an event is heard only as pacing_step() gives it back. */
bool pacing_holds(const Event *event);

/* Takes a tick's events, and returns those that are due. A call's `amount` is its beat, from 0. */
Events pacing_step(Pacing *pacing, const Scene *scene, Events events);
