/* The profile on the disk, which other copies of the game may be changing too. */
#pragma once

#include "store/profile.h"

/* Into a profile that is all zero. A missing file is an empty one. For a damaged one this fails,
 * but still gives what the backup holds. */
bool profile_file_load(Profile *profile, Error *error);

/* Adds all that this profile holds to the file. */
bool profile_file_merge(const Profile *profile, Error *error);

/* Where a score belongs in a table, or -1; and the same, having put it there. */
int32_t score_rank(const ScoreTable *table, const HighScore *score);
int32_t score_enter(ScoreTable *table, const HighScore *score);

void level_record_merge(LevelRecord *record, const LevelRecord *other);
