/* Treasure and items, between the map and those who carry them. */
#pragma once

#include "sim/entity.h"

/* Whether the level is not won until this has been collected. */
bool loot_is_goal(const World *world, TileId tile);

/* Collects the treasure on a square, or takes the item if the bag has room. */
void loot_pick_up(World *world, Entity *hero, Point square);

/* Collects the treasure that a hero brushes against, or that a magnet draws in. */
void loot_collect_near(World *world, Entity *hero);

/* Puts an item from the bag on the hero's square, or as near as there is room. */
void loot_put_down(World *world, Entity *hero, TileId item);

/* An item that a hero put down is a trap or a lure, where one that was always there is not. */
bool loot_was_put_down(const World *world, Point square);

/* Lays a tile on the bare square that is fewest steps away. Treasure for which there is none is
 * lost. */
void loot_drop(World *world, TileId tile, Point square);

/* A piece that a foe held is gone for good, and no longer counts toward the goal. */
void loot_lose(World *world, TileId tile);
