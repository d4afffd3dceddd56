/* What the player has achieved. Nothing in it is ever taken back, so the profiles of two copies
 * of the game merge without loss. Each change is written at once, in the background. */
#pragma once

#include "base/digest.h"
#include "run/run.h"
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
    char level[NAME_BYTES]; /* its id */
    int32_t score, depth, ticks;
    int32_t hero, players, difficulty;
    int32_t assisted;
    uint32_t seed_low, seed_high;
    uint32_t time; /* seconds since 1970 */
    Digest run;    /* a run has one row at most; 0 in rows from release 1.0 */
} HighScore;

typedef struct ScoreTable {
    int32_t count;
    HighScore rows[TABLE_ROWS]; /* the best first */
} ScoreTable;

/* All zero for a level that was never won. */
LevelRecord profile_level(const Store *store, const char *level_id);

/* Each pack has a table of its own for each mode; the game's own has an empty name. */
ScoreTable profile_table(const Store *store, const char *pack, Mode mode);

/* The campaign has been remade since release 1.0, so its times and scores are kept apart. */
LevelRecord profile_level_of_1_0(const Store *store, const char *level_id);
ScoreTable profile_campaign_of_1_0(const Store *store);

/* Whether its page of the bestiary is open. */
bool profile_has_met(const Store *store, const Content *content, Kind kind);

/* Call after each tick of a person's play: it notes the kinds in view. */
void profile_observe(Store *store, const Scene *scene);

/* Notes the medals, score and time of a campaign level that has been won. */
void profile_add_win(Store *store, const Scene *scene);

/* Enters a run in its mode's table. If the run is there already, the higher score stands. */
void profile_add_score(Store *store, const Scene *scene, Digest run, const char *name);
void profile_rename_score(Store *store, const Scene *scene, Digest run, const char *name);

/* The run's row in the mode's table, from 0, or -1. */
int32_t profile_rank(const Store *store, const Scene *scene, Digest run);

/* The name on the newest score, to offer again; empty if there is none. */
const char *profile_last_name(const Store *store);
