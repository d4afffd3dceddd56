/* A called shot. It lands one beat after it is marked, and nothing stops it on the way. */
#pragma once

#include "sim/entity.h"

static inline bool strike_is(const Entity *entity) {
    return entity->kind == KIND_STRIKE;
}

/* The saucer's weapon, on the caller's square. */
void strike_send(World *world, const Entity *saucer, const Entity *caller, int32_t call);

/* The weapon that a hero has absorbed, on their square, at once and with no harm to heroes. */
void strike_release(World *world, Entity *hero);

/* Shots that nobody called, which spare the heroes and land in so many ticks: the saucer's weapon
 * on a monster's square, and a repeat of a shot that has just landed. False if there is no room. */
bool strike_send_at(World *world, const Entity *saucer, const Entity *target, int32_t ticks);
bool strike_echo(World *world, const Entity *strike, int32_t ticks);

bool strike_can_hurt(const World *world, const Entity *strike); /* a hero */

Mark strike_mark(const World *world, const Entity *strike);

/* Whether any is on its way. */
bool strike_is_due(const World *world);

/* The one whose mark is nearest, if that is within reach; or null. */
const Entity *strike_near(const World *world, Point at, int32_t reach);

/* Gives LOOK_DOOMED to each actor that a call covers, whether it is made or only held. */
void strikes_show_victims(const World *world, SceneActor *actors, int32_t count);
