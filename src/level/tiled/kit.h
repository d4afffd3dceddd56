/* The starter kit's tileset: one picture for each tile of the game, and one for each thing. */
#pragma once

#include "level/draft.h"

#define KIT_IMAGE "saucerfall.png"
#define KIT_TILESET "saucerfall.tsx"

/* The tileset's property that marks it as the kit's, so that the game draws its own art. */
#define KIT_PROPERTY "game_art"

enum {
    KIT_TILE_PX = 32,
    KIT_COLUMNS = 8,
    KIT_FIRST_THING = 6 * KIT_COLUMNS,
    /* The things are the hero, the Defender, and then every kind from the first monster on. */
    KIT_FIRST_FOE = KIT_FIRST_THING + 2,
    KIT_ROWS = (KIT_FIRST_FOE + KIND_COUNT - KIND_GOBLIN + KIT_COLUMNS - 1) / KIT_COLUMNS,
    KIT_TILE_COUNT = KIT_ROWS * KIT_COLUMNS,
};

/* Maps store these numbers. Tiles and kinds only grow at their ends, so each keeps its own. */
int32_t kit_id_of(Piece piece);

/* Not a known piece where the picture has a gap. */
Piece kit_piece_of(int32_t id);
