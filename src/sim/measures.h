/* What is counted over a whole run, for feats to ask for. */
#pragma once

#include "sim/ids.h"

typedef struct World World;

/* Stored. */
typedef enum Measure {
    MEASURE_RAIDS, /* that were won */
    MEASURE_HEAT,  /* 1 more than the heat, if the run was won */
    MEASURE_BEST_CALL,
    MEASURE_RANK, /* of the strongest in the wing */
    MEASURE_SETS,
    MEASURE_BIG_CALLS,
    MEASURE_KILLS,
    MEASURE_SPREAD_KILLS,
    MEASURE_BOWLED,
    MEASURE_BURROWS,
    MEASURE_WRECK_KILLS,
    MEASURE_UNHURT_RAIDS,
    MEASURE_CHAMPIONS,
    MEASURE_GREED,
    MEASURE_SPENT,
    MEASURE_SHRINES,
    MEASURE_COUNT,
} Measure;

/* As data spells them, and then null. */
extern const char *const measure_names[MEASURE_COUNT + 1];

/* Whether a player's best run counts, and not the sum of all. */
static inline bool measure_is_a_best(int32_t measure) {
    return measure <= MEASURE_SETS;
}

void measures_add(World *world, Measure measure, int32_t amount);

/* Call as a level ends, won or lost. */
void measures_note_level(World *world);
