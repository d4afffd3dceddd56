/* The last few seconds of one level: a few copies of the World, and the inputs between them. */
#pragma once

#include "sim/world.h"
#include "store/recorder.h"

enum {
    SNAPSHOT_GAP = REWIND_TICKS / 6,
    SNAPSHOTS = REWIND_TICKS / SNAPSHOT_GAP + 1,
    HISTORY_TICKS = SNAPSHOTS * SNAPSHOT_GAP,
};

/* Starts as {0}. */
typedef struct History {
    World *snapshots[SNAPSHOTS]; /* the oldest first */
    int32_t count;
    Input inputs[HISTORY_TICKS]; /* each at the tick that it led to, wrapping round */
    int32_t last_tick;
} History;

/* Call with the first World, and after each step. False if memory runs out. */
bool history_add(History *history, const World *world, const Input *input);

/* There must be at least one snapshot. */
int32_t history_first_tick(const History *history);

/* Forgets what followed a tick from the first to the last. */
void history_cut(History *history, int32_t tick);

/* Makes the World what it was at the last tick, which can take SNAPSHOT_GAP steps. */
void history_restore(const History *history, World *world);

void history_clear(History *history);
