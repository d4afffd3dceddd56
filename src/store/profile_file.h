/* The profile on the disk, which other copies of the game may be changing too. */
#pragma once

#include "store/profile.h"

/* Into a profile that is all zero. A missing file is an empty one. For a damaged one this fails,
 * but still gives what the backup holds. */
bool profile_file_load(Profile *profile, Error *error);

/* Adds all that this profile holds to the file. */
bool profile_file_merge(const Profile *profile, Error *error);

/* The row of a run, or -1. */
int32_t score_find_run(const ScoreTable *table, Digest run);

/* Returns whether the table changed. */
bool score_enter(ScoreTable *table, const HighScore *score);

void level_record_merge(LevelRecord *record, const LevelRecord *other);
