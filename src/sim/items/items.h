/* Using the items in a hero's bag. */
#pragma once

#include "sim/entity.h"

/* Use, next, put down and take. */
void items_handle_buttons(World *world, Entity *hero);

/* Spends a key on a door, or says that one is needed. */
bool items_try_door(World *world, Entity *hero, Point square);

/* Stands a decoy where the hero is, in place of any that they had. */
bool dummy_set_up(World *world, const Entity *hero, int32_t ticks);

bool smoke_release(World *world, const Entity *hero);
bool smoke_hides(const World *world, const Entity *hero);
