/* What a level is won with, beyond the win. */
#pragma once

#include "sim/world.h"

/* Counts one more toward a challenge, whether or not it is this level's. */
static inline void medals_count(World *world, ChallengeType type) {
    world->level.counts[type] += world_is_running(world) && world->level.counts[type] < MAX_SCORE;
}

/* Counts a monster's death toward all that it concerns. */
void medals_count_kill(World *world, const Entity *victim, const Hit *hit);

/* The Medals that a win would bring now. */
int32_t medals_met(const World *world);

/* With their bonus. */
void medals_award(World *world);
