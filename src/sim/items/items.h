/* Using the items in a hero's bag. */
#pragma once

#include "sim/world.h"

/* Use, next, put down and take. */
void items_handle_buttons(World *world, Entity *hero);

/* Spends a key on a door, or says that one is needed. */
void items_try_door(World *world, Entity *hero, Point square);

/* Puts an item in a hero's bag, if there is room, and says so. */
bool items_give(World *world, Entity *hero, TileId item, Point square);

/* The first slot of a bag whose item has a trait, or -1. */
int32_t items_find(const World *world, const Inventory *bag, TileTrait trait);

bool smoke_hides(const World *world, const Entity *hero);
