/* What a level's goal needs of the level; see GoalNeed. */
#pragma once

#include "base/problems.h"
#include "level/level.h"

bool level_has_boss(const Level *level);

/* Whether a hero must be able to get to a thing: the Defender, a champion or a burrow. */
bool level_must_reach(const Level *level, const Thing *thing, bool has_boss);

/* Reports what the goal needs and the level has not. Missing treasure is no error, since
 * level_populate adds it. */
void level_check_needs(const Level *level, Problems *problems);
