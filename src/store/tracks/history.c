#include "store/tracks/history.h"

#include <stdlib.h>
#include <string.h>

static int32_t newest_tick(const History *history) {
    return history->snapshots[history->count - 1]->run.tick;
}

static bool take_snapshot(History *history, const World *world) {
    World **snapshots = history->snapshots;
    if (history->count == SNAPSHOTS) {
        free(snapshots[0]);
        memmove(snapshots, snapshots + 1, (size_t)--history->count * sizeof(World *));
    }
    World *snapshot = world_snapshot(world);
    if (snapshot != NULL) {
        snapshots[history->count++] = snapshot;
    }
    return snapshot != NULL;
}

bool history_add(History *history, const World *world, const Input *input) {
    history->last_tick = world->run.tick;
    history->inputs[world->run.tick % HISTORY_TICKS] = *input;
    const bool is_due =
        history->count == 0 || world->run.tick >= newest_tick(history) + SNAPSHOT_GAP;
    return !is_due || take_snapshot(history, world);
}

int32_t history_first_tick(const History *history) {
    return history->snapshots[0]->run.tick;
}

void history_cut(History *history, int32_t tick) {
    while (newest_tick(history) > tick) {
        free(history->snapshots[--history->count]);
    }
    history->last_tick = tick;
}

void history_restore(const History *history, World *world) {
    world_restore(world, history->snapshots[history->count - 1]);
    while (world->run.tick < history->last_tick) {
        world_step(world, &history->inputs[(world->run.tick + 1) % HISTORY_TICKS], NULL);
    }
}

void history_clear(History *history) {
    while (history->count > 0) {
        free(history->snapshots[--history->count]);
    }
}
