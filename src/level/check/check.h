/* Whether a level can be played and won. */
#pragma once

#include "base/problems.h"
#include "level/check/regions.h"
#include "level/level.h"

/* Adds all that is wrong to `problems`. `lines` has a line of the file for each square, or is null
 * for a level that came from no file. */
void level_check(const Level *level, const int32_t *lines, Problems *problems);

/* Whether the thing can get to that point of its route. */
bool level_check_route_point(const Level *level, const Regions *regions, const Thing *thing,
                             int32_t index, Error *cause);
