#include "store/profile.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform/clock.h"
#include "base/text.h"
#include "store/profile_file.h"
#include "store/store_state.h"

static const char not_saved[] = "Your progress was not saved";

typedef struct ProfileJob {
    Job job;
    Store *store;
    Profile profile;
} ProfileJob;

static bool run_merge(Job *job, Error *error) {
    const ProfileJob *merge = (ProfileJob *)job;
    const bool ok = profile_file_merge(&merge->profile, error);
    merge->store->profile_is_unwritten = !ok;
    free(job);
    return ok;
}

static void write_soon(Store *store) {
    ProfileJob *merge = malloc(sizeof *merge);
    if (merge == NULL) {
        worker_fail(store->worker, not_saved, "out of memory");
        return;
    }
    *merge = (ProfileJob){{.run = run_merge, .failure = not_saved}, store, store->profile};
    worker_add(store->worker, &merge->job);
}

const Profile *profile_get(const Store *store) {
    return &store->profile;
}

/* Returns whether the profile changed. */
static bool note_kinds(Profile *profile, const Scene *scene) {
    bool is_new = false;
    for (int32_t i = 0; i < scene->actor_count; i++) {
        const SceneActor *actor = &scene->actors[i];
        const Family family = kind_family((Kind)actor->kind);
        const bool has_page = family != FAMILY_PROP || actor->kind == KIND_DEFENDER;
        if (has_page && profile->met[actor->kind] == 0 && rect_contains(scene->view, actor->at)) {
            profile->met[actor->kind] = 1;
            is_new = true;
        }
    }
    return is_new;
}

void profile_observe(Store *store, const Scene *scene) {
    if (note_kinds(&store->profile, scene)) {
        write_soon(store);
    }
}

void profile_add_win(Store *store, const Scene *scene) {
    const Hud *hud = &scene->hud;
    const int32_t level = campaign_index(scene->label.id);
    if (hud->mode == MODE_CAMPAIGN && hud->rules == RULES_RAID && level >= 0) {
        const LevelRecord now = {1, hud->medals, hud->score, hud->level_ticks};
        level_record_merge(&store->profile.levels[level], &now);
        write_soon(store);
    }
}

static HighScore score_of(const Scene *scene) {
    const Hud *hud = &scene->hud;
    HighScore score = {
        .score = hud->score,
        .depth = hud->mode == MODE_CAMPAIGN ? campaign_index(scene->label.id) + 1 : hud->depth,
        .ticks = int_max(0, scene->tick - hud->over_ticks),
        .difficulty = hud->difficulty,
        .assisted = hud->assisted != 0,
        .seed_low = hud->seed_low,
        .seed_high = hud->seed_high,
        .time = (uint32_t)clock_wall_seconds(),
    };
    for (int32_t seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        if (hud->players[seat].kind != KIND_NONE) {
            score.hero = hud->players[seat].kind;
            score.players++;
        }
    }
    return score;
}

void profile_add_score(Store *store, const Scene *scene, Digest run, const char *name) {
    HighScore score = score_of(scene);
    score.run = run;
    text_copy(score.name, sizeof score.name, name);
    if (score_enter(&store->profile.tables[scene->hud.mode], &score)) {
        write_soon(store);
    }
}

int32_t profile_rank(const Store *store, Mode mode, Digest run) {
    return score_find_run(&store->profile.tables[mode], run);
}

void profile_rename_score(Store *store, Mode mode, Digest run, const char *name) {
    const int32_t rank = profile_rank(store, mode, run);
    if (rank >= 0) {
        HighScore *row = &store->profile.tables[mode].rows[rank];
        memset(row->name, 0, sizeof row->name);
        text_copy(row->name, sizeof row->name, name);
        row->time++; /* so that this row, and not the one on the disk, survives a merge */
        write_soon(store);
    }
}

const char *profile_last_name(const Store *store) {
    const HighScore *newest = NULL;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const ScoreTable *table = &store->profile.tables[mode];
        for (const HighScore *row = table->rows; row < table->rows + table->count; row++) {
            newest = newest == NULL || row->time >= newest->time ? row : newest;
        }
    }
    return newest != NULL ? newest->name : "";
}
