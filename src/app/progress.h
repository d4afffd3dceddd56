/* How far the player has come in the campaign. */
#pragma once

#include "store/profile.h"

bool progress_is_open(const Profile *profile, int32_t level);

/* The first level that is still to be won; after the last, the first that lacks a medal. */
int32_t progress_next_level(const Profile *profile);

int32_t progress_levels_won(const Profile *profile);
int32_t progress_medal_count(const Profile *profile);
