/* The raids of Endless and the Expedition. */
#pragma once

#include "level/level.h"

typedef struct RaidPlan {
    uint64_t seed; /* of this raid alone */
    Theme theme;
    Goal goal;             /* any but trick; ignored in a boss's lair */
    int32_t depth;         /* how hard, from 1, on the scale of Endless */
    bool is_lair;          /* of the world's boss */
    bool is_elite;         /* a hunt whose champion is a real ordeal, with a retinue */
    Kind sky;              /* the hull that comes first and most, and that ends a finale;
                              KIND_NONE leaves it to the world */
    int32_t quota_percent; /* for `loot`; 0 for all */
} RaidPlan;

/* It reads no files, and the same plan gives the same level on every machine. Fails only for want
 * of memory. */
bool level_generate(Level *level, const Content *content, const RaidPlan *plan, Error *error);

/* The raid at a depth, from 1, of the run of Endless with this seed. */
RaidPlan raid_plan_endless(const Content *content, uint64_t seed, int32_t depth);

/* Lists the callable hulls that suit a world, each once, and returns how many. */
int32_t world_hulls(const Content *content, Theme theme, Kind hulls[MAX_DEBUTS]);

/* The health of a boss at a depth, as a percentage of its kind's. It is the World's to apply, since
 * the generator does not know the tuning. */
int32_t level_boss_health_percent(int32_t depth);
