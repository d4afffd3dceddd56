/* The profile on the disk, which other copies of the game may be changing too. */
#pragma once

#include "store/format/schema.h"
#include "store/profile_rows.h"

extern const Schema level_record_schema, score_table_schema, past_run_schema;

/* Into a profile that is all zero. A missing file is an empty one. For a damaged one this fails,
 * but still gives what the backup holds. */
bool profile_file_load(Profile *profile, Error *error);

/* Adds all that this profile holds to the file. */
bool profile_file_merge(const Profile *profile, Error *error);
