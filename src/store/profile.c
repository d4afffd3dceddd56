#include "store/profile.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "store/keeping/profile_file.h"
#include "store/keeping/state.h"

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

/* Both return whether the profile changed. */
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

static bool note_win(Profile *profile, const Scene *scene) {
    const Hud *hud = &scene->hud;
    const bool counts =
        hud->outcome == OUTCOME_WON && hud->mode == MODE_CAMPAIGN && hud->rules == RULES_RAID;
    const int32_t level = counts ? campaign_index(scene->label.id) : -1;
    if (level < 0) {
        return false;
    }
    const LevelRecord before = profile->levels[level];
    const LevelRecord now = {1, hud->medals, hud->score, hud->level_ticks};
    level_record_merge(&profile->levels[level], &now);
    return memcmp(&before, &profile->levels[level], sizeof before) != 0;
}

void profile_observe(Store *store, const Scene *scene) {
    const bool has_met = note_kinds(&store->profile, scene);
    const bool has_won = note_win(&store->profile, scene);
    if (has_met || has_won) {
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
        .time = (uint32_t)time(NULL),
    };
    for (int32_t seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        if (hud->players[seat].kind != KIND_NONE) {
            score.hero = hud->players[seat].kind;
            score.players++;
        }
    }
    return score;
}

int32_t profile_rank(const Store *store, const Scene *scene) {
    const HighScore score = score_of(scene);
    return score_rank(&store->profile.tables[scene->hud.mode], &score);
}

int32_t profile_add_score(Store *store, const Scene *scene, const char *name) {
    HighScore score = score_of(scene);
    text_copy(score.name, sizeof score.name, name);
    const int32_t rank = score_enter(&store->profile.tables[scene->hud.mode], &score);
    if (rank >= 0) {
        write_soon(store);
    }
    return rank;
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
