/* What all swarmers share. They are small, quick to gather and dead in one punch, and they crouch
 * before they nip. Each species has its own way of coming. */
#pragma once

#include "sim/monsters/monster.h"

#define SWARMER(its_name, its_keys, its_describe)                                                  \
    .entity = {MONSTER(its_name, "speed sight range score " its_keys), .start = swarmer_start,     \
               .step = monster_step, .on_hit = monster_on_hit, .describe = (its_describe)},        \
    .is_small = true, .can_attack = swarmer_can_nip, .attack = monster_leap_at,                    \
    .can_detect = swarmer_senses_hero

void swarmer_start(World *world, Entity *self);
Attack swarmer_can_nip(World *world, Entity *self, const Entity *quarry);

/* It needs no line of sight, and one that has joined the hunt does not give it up while the hero is
 * anywhere near. */
bool swarmer_senses_hero(World *world, Entity *self, const Entity *quarry);
