/* What the player has achieved. Nothing in it is ever taken back, so the profiles of two copies
 * of the game merge without loss. Each change is written at once, in the background. */
#pragma once

#include "level/run.h"
#include "store/store.h"

enum {
    TABLE_ROWS = 10,
    PLAYER_NAME_BYTES = 32,
};

typedef struct LevelRecord {
    int32_t won;
    int32_t medals;
    int32_t best_score;
    int32_t best_ticks; /* 0 for none */
} LevelRecord;

typedef struct HighScore {
    char name[PLAYER_NAME_BYTES];
    int32_t score, depth, ticks; /* in the campaign, the depth is the level, from 1 */
    int32_t hero, players, difficulty;
    int32_t assisted;
    uint32_t seed_low, seed_high;
    uint32_t time; /* seconds since 1970 */
} HighScore;

typedef struct ScoreTable {
    int32_t count;
    HighScore rows[TABLE_ROWS]; /* the best first */
} ScoreTable;

typedef struct Profile {
    LevelRecord levels[CAMPAIGN_LEVELS];
    ScoreTable tables[MODE_COUNT];
    int32_t met[KIND_COUNT]; /* non-zero for the bestiary's open pages */
} Profile;

const Profile *profile_get(const Store *store);

/* Call after each tick of a person's play: it notes the kinds in view, and a campaign level won. */
void profile_observe(Store *store, const Scene *scene);

/* The row that this run would take in its mode's table, from 0, or -1. */
int32_t profile_rank(const Store *store, const Scene *scene);

/* Enters the run, and returns its row as above. */
int32_t profile_add_score(Store *store, const Scene *scene, const char *name);

/* The name on the newest score, to offer again; empty if there is none. */
const char *profile_last_name(const Store *store);
