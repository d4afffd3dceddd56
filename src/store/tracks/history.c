#include "store/tracks/history.h"

#include <stdlib.h>
#include <string.h>

static int32_t newest_tick(const History *history) {
    return history->snapshots[history->count - 1]->run.tick;
}

static bool take_snapshot(History *history, const World *world) {
    World **snapshots = history->snapshots;
    if (history->count == SNAPSHOTS) {
        World *oldest = snapshots[0];
        for (int32_t i = 1; i < SNAPSHOTS; i++) {
            snapshots[i - 1] = snapshots[i];
        }
        snapshots[--history->count] = oldest;
    }
    World **room = &snapshots[history->count];
    *room = *room == NULL ? world_copy(world) : memcpy(*room, world, world_size(world));
    history->count += *room != NULL;
    return *room != NULL;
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

void history_go_back(History *history, World *world, int32_t tick) {
    while (newest_tick(history) > tick) {
        history->count--;
    }
    memcpy(world, history->snapshots[history->count - 1], world_size(world));
    while (world->run.tick < tick) {
        world_step(world, &history->inputs[(world->run.tick + 1) % HISTORY_TICKS]);
    }
    history->last_tick = tick;
}

void history_clear(History *history) {
    for (int32_t i = 0; i < SNAPSHOTS; i++) {
        free(history->snapshots[i]);
        history->snapshots[i] = NULL;
    }
    history->count = 0;
}
