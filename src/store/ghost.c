#include "store/ghost.h"

#include <stdlib.h>

#include "store/replay_list.h"
#include "store/store_state.h"
#include "store/tracks/info.h"

struct Ghost {
    Replay *replay;
};

/* The quickest, but any run without assists before any with. */
static bool is_better(const ReplayInfo *a, const ReplayInfo *b) {
    return a->assisted != b->assisted ? a->assisted < b->assisted : a->level_ticks < b->level_ticks;
}

static Replay *open_best(Store *store, const World *world) {
    ReplayInfo present;
    info_begin(&present, world);
    present.is_ranked = true; /* practice has a ghost too */
    ReplayList list;
    if (!replay_list_read(store, &list, NULL)) {
        return NULL;
    }
    const ListedReplay *best = NULL;
    for (int32_t i = 0; i < list.count; i++) {
        const ListedReplay *entry = &list.entries[i];
        if (entry->info.outcome == OUTCOME_WON && replays_compete(&entry->info, &present) &&
            (best == NULL || is_better(&entry->info, &best->info))) {
            best = entry;
        }
    }
    Path path;
    Replay *replay = best != NULL && replay_list_path(best, &path, NULL)
                         ? replay_open(store->catalogue, path.text, NULL)
                         : NULL;
    replay_list_free(&list);
    return replay;
}

Ghost *ghost_open(Store *store, const World *world) {
    Replay *replay = open_best(store, world);
    Ghost *ghost = replay != NULL ? malloc(sizeof *ghost) : NULL;
    if (ghost == NULL) {
        replay_free(replay);
        return NULL;
    }
    ghost->replay = replay;
    return ghost;
}

void ghost_free(Ghost *ghost) {
    if (ghost != NULL) {
        replay_free(ghost->replay);
        free(ghost);
    }
}

/* A run that can be won is one level long, so the level's clock is the run's. */
bool ghost_actor(Ghost *ghost, int32_t level_ticks, SceneActor *actor) {
    const ReplayInfo *info = ghost != NULL ? replay_info(ghost->replay) : NULL;
    if (info == NULL || level_ticks < info->first_tick || level_ticks > info->level_ticks ||
        !replay_seek(ghost->replay, level_ticks - info->first_tick, NULL)) {
        return false;
    }
    const Scene *scene = replay_scene(ghost->replay);
    for (int32_t i = 0; i < scene->actor_count; i++) {
        if (scene->actors[i].player >= 0) {
            *actor = scene->actors[i];
            return true;
        }
    }
    return false;
}
