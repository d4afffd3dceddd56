#include "store/profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform/clock.h"
#include "base/text.h"
#include "base/translatable.h"
#include "run/mode.h"
#include "store/profile_file.h"
#include "store/release_1_0.h"
#include "store/store_state.h"

static const char not_saved[] = M_("Your progress was not saved");

typedef struct ProfileJob {
    Job job;
    Store *store;
    Profile profile;
} ProfileJob;

static bool run_merge(Job *job, Error *error) {
    ProfileJob *merge = (ProfileJob *)job;
    const bool ok = profile_file_merge(&merge->profile, error);
    merge->store->profile_is_unwritten = !ok;
    profile_free(&merge->profile);
    free(job);
    return ok;
}

void profile_write_soon(Store *store) {
    ProfileJob *merge = malloc(sizeof *merge);
    if (merge == NULL) {
        worker_fail(store->worker, not_saved, "out of memory");
        return;
    }
    *merge = (ProfileJob){.job = {.run = run_merge, .failure = not_saved}, .store = store};
    profile_merge(&merge->profile, &store->profile);
    worker_add(store->worker, &merge->job);
}

LevelRecord profile_level(const Store *store, const char *level_id) {
    const LevelRow *row = profile_find_level(&store->profile, level_id);
    return row != NULL ? row->record : (LevelRecord){0};
}

ScoreTable profile_table(const Store *store, const char *pack, Mode mode) {
    const TableRow *row = profile_find_table(&store->profile, pack, mode_classes[mode]->name);
    return row != NULL ? row->table : (ScoreTable){0};
}

LevelRecord profile_level_of_1_0(const Store *store, const char *level_id) {
    return profile_level(store, row_name_of_1_0(level_id).text);
}

ScoreTable profile_campaign_of_1_0(const Store *store) {
    const TableRow *row =
        profile_find_table(&store->profile, "", row_name_of_1_0(campaign_mode.name).text);
    return row != NULL ? row->table : (ScoreTable){0};
}

static MetRow met_row_of(const Content *content, Kind kind) {
    const bool is_packs = kind >= content_count(content->base, SORT_KIND);
    MetRow row;
    snprintf(row.kind, sizeof row.kind, "%s%s%s", is_packs ? content->pack_name : "",
             is_packs ? ":" : "", content_name(content, SORT_KIND, kind));
    return row;
}

bool profile_has_met(const Store *store, const Content *content, Kind kind) {
    return profile_find_met(&store->profile, met_row_of(content, kind).kind) != NULL;
}

void profile_observe(Store *store, const Scene *scene) {
    bool is_noted[MAX_NAMED] = {false};
    bool is_new = false;
    for (const SceneActor *actor = scene->actors; actor < scene->actors + scene->actor_count;
         actor++) {
        const Kind kind = actor->kind;
        const bool has_page =
            scene->content->kinds[kind].family != FAMILY_PROP || kind == KIND_DEFENDER;
        if (has_page && !is_noted[kind] && rect_contains(scene->view, actor->at)) {
            is_noted[kind] = true;
            is_new |= profile_enter_met(&store->profile, met_row_of(scene->content, kind).kind);
        }
    }
    if (is_new) {
        profile_write_soon(store);
    }
}

void profile_add_win(Store *store, const Scene *scene) {
    const Hud *hud = &scene->hud;
    if ((hud->mode_flags & (MODE_IN_ORDER | MODE_ANY_ORDER)) != 0 &&
        (Rules)hud->rules == mode_classes[hud->mode]->rules) {
        const LevelRecord now = {1, hud->medals, hud->score, hud->level_ticks};
        profile_enter_level(&store->profile, scene->label.id, &now);
        profile_write_soon(store);
    }
}

static HighScore score_of(const Scene *scene) {
    const Hud *hud = &scene->hud;
    HighScore score = {
        .score = hud->score,
        .depth = hud->depth,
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
    text_copy(score.level, sizeof score.level, scene->label.id);
    return score;
}

void profile_add_score(Store *store, const Scene *scene, Digest run, const char *name) {
    HighScore score = score_of(scene);
    score.run = run;
    text_copy(score.name, sizeof score.name, name);
    if (profile_enter_score(&store->profile, scene->label.pack, mode_classes[scene->hud.mode]->name,
                            &score)) {
        profile_write_soon(store);
    }
}

static TableRow *table_of(const Store *store, const Scene *scene) {
    return profile_find_table(&store->profile, scene->label.pack,
                              mode_classes[scene->hud.mode]->name);
}

int32_t profile_rank(const Store *store, const Scene *scene, Digest run) {
    const TableRow *row = table_of(store, scene);
    return row != NULL ? score_find_run(&row->table, run) : -1;
}

void profile_rename_score(Store *store, const Scene *scene, Digest run, const char *name) {
    const int32_t rank = profile_rank(store, scene, run);
    if (rank >= 0) {
        HighScore *row = &table_of(store, scene)->table.rows[rank];
        memset(row->name, 0, sizeof row->name);
        text_copy(row->name, sizeof row->name, name);
        row->time++; /* so that this row, and not the one on the disk, survives a merge */
        profile_write_soon(store);
    }
}

const char *profile_last_name(const Store *store) {
    const HighScore *newest = NULL;
    for (int32_t i = 0; i < ROW_COUNT(TableRow, store->profile.tables); i++) {
        const ScoreTable *table = &ROWS(TableRow, store->profile.tables)[i].table;
        for (const HighScore *row = table->rows; row < table->rows + table->count; row++) {
            newest = newest == NULL || row->time >= newest->time ? row : newest;
        }
    }
    return newest != NULL ? newest->name : "";
}
