/* A text map has one symbol a square, so it does not say what lies under a pillar or a coin.
 * That is guessed from the bare squares around. The guess never looks under another top, so a
 * writer can tell beforehand what a reader will make of its map. */
#pragma once

#include "content/content.h"
#include "sim/map/map.h"

/* The ground of each square, by map_index: a guess where the square has a top or its ground is
 * TILE_NONE, and its own elsewhere. Release it with free(). Null if memory runs out. */
TileId *ground_guess(const Content *content, const Map *map);

/* Replaces each ground of TILE_NONE by its guess. False if memory runs out. */
bool ground_fill(const Content *content, Map *map);
