/* The ruins of Endless. */
#pragma once

#include "level/level.h"

/* The level at a depth, from 1, of the run with this seed. It reads no files, and the same seed and
 * depth give the same level on every machine. Fails only for want of memory. */
bool level_generate(Level *level, const Content *content, uint64_t seed, int32_t depth,
                    Error *error);

/* The health of a boss at a depth, as a percentage of its kind's. It is the World's to apply, since
 * the generator does not know the tuning. */
int32_t level_boss_health_percent(int32_t depth);
