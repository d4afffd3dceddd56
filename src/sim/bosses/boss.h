/* What the bosses share: a health bar, three phases and a fall. */
#pragma once

#include "sim/world.h"

void boss_start(World *world, Entity *self);
void boss_start_aloft(World *world, Entity *self);

/* 1, 2 or 3, by thirds of its health. */
int32_t boss_phase(const Entity *self);

/* Call after it has lost health: announces a new phase, or its defeat. */
void boss_review(World *world, Entity *self, int32_t phase_before);

/* For a boss on the ground: takes a hit without being knocked back. */
void boss_take_hit(World *world, Entity *self, const Hit *hit);

/* Of all those that are left, together. */
int32_t bosses_health_percent(const World *world);

/* Whether fewer than so many monsters of a kind are about. */
bool boss_is_short_of(const World *world, Kind kind, int32_t wanted);

void boss_describe(const Entity *self, SceneActor *actor);

/* A boss on the ground knows where a hero is, anywhere in its arena. */
bool boss_senses_hero(World *world, Entity *self, const Entity *quarry);
