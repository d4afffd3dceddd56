/* The profile's rows. They go by name, so those of a pack that is gone, or of a level that a later
 * release added, are kept as they are. */
#pragma once

#include "store/past_runs.h"
#include "store/profile.h"

typedef struct LevelRow {
    char id[NAME_BYTES];
    LevelRecord record;
} LevelRow;

typedef struct TableRow {
    char pack[PACK_NAME_BYTES], mode[ID_BYTES];
    ScoreTable table;
} TableRow;

typedef struct MetRow {
    char kind[NAME_BYTES]; /* "goblin" or "red-moon:ember_goblin" */
} MetRow;

/* Starts as {0}. */
typedef struct Profile {
    Buffer levels, tables, met, runs;
} Profile;

/* Null if it has no such row. */
LevelRow *profile_find_level(const Profile *profile, const char *id);
TableRow *profile_find_table(const Profile *profile, const char *pack, const char *mode);
MetRow *profile_find_met(const Profile *profile, const char *kind);

/* Each adds to what is there. The last two return whether that changed anything. */
void profile_merge(Profile *profile, const Profile *other);
void profile_enter_level(Profile *profile, const char *id, const LevelRecord *record);
void profile_enter_run(Profile *profile, const PastRun *run);
bool profile_enter_score(Profile *profile, const char *pack, const char *mode,
                         const HighScore *score);
bool profile_enter_met(Profile *profile, const char *kind);

/* The row of a run, or -1. */
int32_t score_find_run(const ScoreTable *table, Digest run);

/* Whether memory ran out at any time. */
bool profile_has_failed(const Profile *profile);
void profile_free(Profile *profile);
