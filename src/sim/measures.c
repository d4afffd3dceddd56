#include "sim/measures.h"

#include "sim/world.h"

const char *const measure_names[MEASURE_COUNT + 1] = {
    "raids",     "heat",         "best_call", "rank",    "sets",        "big_calls",
    "kills",     "spread_kills", "bowled",    "burrows", "wreck_kills", "unhurt_raids",
    "champions", "greed",        "spent",     "shrines",
};

void measures_add(World *world, Measure measure, int32_t amount) {
    int32_t *count = &world->run.measures[measure];
    *count = int_min(*count + amount, MAX_SCORE);
}

static int32_t best_rank(const World *world) {
    int32_t rank = world->run.measures[MEASURE_RANK];
    for (int32_t place = 0; place < WING_PLACES; place++) {
        rank = int_max(rank, world->run.wing[place].rank);
    }
    return rank;
}

static int32_t count_sets(const World *world) {
    int32_t sets = 0;
    for (Perk family = PERK_NONE + 1; family < world->tuning.perk_count; family++) {
        sets += perks_of_family(world, family) >= PERKS_FOR_A_SET;
    }
    return sets;
}

static void note_win(World *world) {
    RunState *run = &world->run;
    measures_add(world, MEASURE_RAIDS, 1);
    measures_add(world, MEASURE_UNHURT_RAIDS, world->level.times_hurt == 0);
    if (run->route.depth > 0) {
        measures_add(world, MEASURE_CHAMPIONS, route_stop_at(&run->route, run->depth)->is_champion);
        measures_add(world, MEASURE_HEAT, run->depth == run->route.depth ? run->heat + 1 : 0);
    }
}

void measures_note_level(World *world) {
    RunState *run = &world->run;
    const int32_t *counts = world->level.counts;
    run->measures[MEASURE_BEST_CALL] = run->best_call;
    run->measures[MEASURE_BIG_CALLS] = int_min(run->big_calls, MAX_SCORE);
    run->measures[MEASURE_KILLS] = int_min(run->kills, MAX_SCORE);
    run->measures[MEASURE_RANK] = best_rank(world);
    run->measures[MEASURE_SETS] = count_sets(world);
    measures_add(world, MEASURE_SPREAD_KILLS, counts[CHALLENGE_SPREAD_KILLS]);
    measures_add(world, MEASURE_BOWLED, counts[CHALLENGE_BOWLED]);
    measures_add(world, MEASURE_BURROWS, counts[CHALLENGE_BURROWS]);
    measures_add(world, MEASURE_WRECK_KILLS, counts[CHALLENGE_WRECK_KILLS]);
    if (world->level.outcome == OUTCOME_WON) {
        note_win(world);
    }
}
