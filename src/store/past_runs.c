#include "store/past_runs.h"

#include <string.h>

#include "base/text.h"
#include "sim/heroes/party.h"
#include "store/store_state.h"

static PastName name_of(const Content *content, Sort sort, int32_t id) {
    PastName name = {{0}, 0};
    if (id != 0 || sort == SORT_THEME) {
        text_copy(name.text, sizeof name.text, content_name(content, sort, id));
    }
    return name;
}

static PastRun row_of(const Content *content, const World *world) {
    const RunState *state = &world->run;
    PastRun row = {
        .run = world->origin.run,
        .time = world->origin.began,
        .seed_low = state->seed_low,
        .seed_high = state->seed_high,
        .players = party_size(world),
        .difficulty = state->difficulty,
        .heat = state->heat,
        .assisted = state->assists_used != 0,
        .outcome = world->level.phase == PHASE_OVER ? world->level.outcome : OUTCOME_RUNNING,
        .depth = state->depth,
        .ticks = int_max(0, state->tick - world->level.over_ticks),
        .score = state->score,
        .world = name_of(content, SORT_THEME, world->settings.theme),
        .killer = name_of(content, SORT_KIND, world->level.killer),
    };
    text_copy(row.pack, sizeof row.pack, content->pack_name);
    memcpy(row.measures, state->measures, sizeof row.measures);
    for (int32_t seat = 0; seat < MAX_PLAYERS && row.hero == KIND_NONE; seat++) {
        row.hero = superhero_kind(&world->players[seat].hero);
    }
    for (int32_t held = 0; held < PAST_PERKS; held++) {
        row.perks[held] = name_of(content, SORT_PERK, state->perks[held]);
    }
    for (int32_t place = 0; place < WING_PLACES; place++) {
        row.wing[place] = name_of(content, SORT_KIND, state->wing[place].hull);
        row.wing[place].rank = state->wing[place].rank;
    }
    return row;
}

void past_runs_note(Store *store, const Run *run) {
    if (run->world->run.route.depth > 0) {
        const PastRun row = row_of(run->content, run->world);
        profile_enter_run(&store->profile, &row);
        profile_write_soon(store);
    }
}

const PastRun *past_runs(const Store *store, int32_t *count) {
    *count = ROW_COUNT(PastRun, store->profile.runs);
    return ROWS(PastRun, store->profile.runs);
}

const char *past_run_wing(const PastRun *run, const Content *content) {
    for (int32_t held = 0; held < PAST_PERKS; held++) {
        const Perk perk = content_find(content, SORT_PERK, run->perks[held].text);
        const PerkTuning *tuning = &content->tuning.perks[int_max(perk, PERK_NONE)];
        if (tuning->wing[0] != KIND_NONE &&
            (tuning->hero == KIND_NONE || tuning->hero == run->hero)) {
            return run->perks[held].text;
        }
    }
    return "";
}

Standing standing_of(const Store *store, const Content *content, Digest left_out) {
    Standing standing = {{0}};
    int32_t count = 0;
    const PastRun *runs = past_runs(store, &count);
    for (int32_t i = 0; i < count; i++) {
        const bool counts =
            strcmp(runs[i].pack, content->pack_name) == 0 && !digest_equals(runs[i].run, left_out);
        for (int32_t measure = 0; counts && measure < MEASURE_COUNT; measure++) {
            int32_t *total = &standing.measures[measure];
            *total = measure_is_a_best(measure)
                         ? int_max(*total, runs[i].measures[measure])
                         : int_min(*total + runs[i].measures[measure], MAX_SCORE);
        }
    }
    return standing;
}

const FeatInfo *standing_lock_on(const Standing *standing, const Content *content, Perk perk) {
    for (const FeatInfo *feat = content->feats; feat < content->feats + content->feat_count;
         feat++) {
        for (int32_t i = 0; i < UNLOCKS_A_FEAT; i++) {
            if (perk != PERK_NONE && feat->unlocks[i] == perk &&
                !standing_has_done(standing, feat)) {
                return feat;
            }
        }
    }
    return NULL;
}

void standing_list_locked(const Standing *standing, const Content *content,
                          Perk locked[MOST_LOCKED]) {
    int32_t count = 0;
    memset(locked, 0, MOST_LOCKED * sizeof *locked);
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count && count < MOST_LOCKED;
         perk++) {
        if (standing_lock_on(standing, content, perk) != NULL) {
            locked[count++] = perk;
        }
    }
}
