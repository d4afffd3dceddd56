/* The player's Expeditions, and what they have earned: feats, unlocks and heat. All of that follows
 * from the runs, so two copies of the game can never disagree about it. */
#pragma once

#include "run/run.h"
#include "store/store.h"

enum {
    PAST_PERKS = 40,
    MOST_PAST_RUNS = 1 << 15,
};

typedef struct PastName {
    char text[ID_BYTES]; /* empty for none */
    int32_t rank;        /* of a saucer */
} PastName;

typedef struct PastRun {
    Digest run;
    uint32_t time; /* at which it began, in seconds since 1970 */
    char pack[PACK_NAME_BYTES];
    uint32_t seed_low, seed_high;
    int32_t hero, players, difficulty, heat, assisted;
    int32_t outcome; /* OUTCOME_RUNNING if it is unfinished, or was given up */
    int32_t depth, ticks, score;
    PastName killer, world;
    PastName perks[PAST_PERKS]; /* the hidden ones too */
    PastName wing[WING_PLACES];
    int32_t measures[MEASURE_COUNT];
} PastRun;

/* Call as each raid ends. A run has one row, and a later state of it replaces an earlier. */
void past_runs_note(Store *store, const Run *run);

/* Of every pack, the newest first. Borrowed until the next is noted. */
const PastRun *past_runs(const Store *store, int32_t *count);

/* The name of its starting wing; empty if the Content no longer has that. */
const char *past_run_wing(const PastRun *run, const Content *content);

/* The sum or the best of a measure, over the runs with this Content's pack. */
typedef struct Standing {
    int32_t measures[MEASURE_COUNT];
} Standing;

/* `left_out` is a run that does not count, to show what it added; or all zero. */
Standing standing_of(const Store *store, const Content *content, Digest left_out);

static inline bool standing_has_done(const Standing *standing, const FeatInfo *feat) {
    return standing->measures[feat->counts] >= feat->amount;
}

/* The highest heat that may be chosen: a win at one heat opens the next. */
static inline int32_t standing_open_heat(const Standing *standing) {
    return int_min(standing->measures[MEASURE_HEAT], MAX_HEAT);
}

/* The feat that still locks a perk or a starting wing; or null. */
const FeatInfo *standing_lock_on(const Standing *standing, const Content *content, Perk perk);

void standing_list_locked(const Standing *standing, const Content *content,
                          Perk locked[MOST_LOCKED]);
