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
    KIT_MAX_PIECES = 8 * MAX_NAMED,
};

/* Maps store the kit's ids, so the shipped tileset is their register: what it lists keeps its id
 * for ever, and whatever else the Content has comes after the last of them. */
typedef struct Kit {
    const Content *content;
    int32_t count;                /* with the gaps */
    Piece pieces[KIT_MAX_PIECES]; /* by id; not known where there is a gap */
    int32_t kind_ids[MAX_NAMED], tile_ids[MAX_NAMED];
} Kit;

bool kit_load(Kit *kit, const Content *content, Error *error);

/* For a tile, or a kind that can be placed. */
static inline int32_t kit_id_of(const Kit *kit, Piece piece) {
    return piece.kind != KIND_NONE ? kit->kind_ids[piece.kind] : kit->tile_ids[piece.tile];
}

static inline int32_t kit_rows(const Kit *kit) {
    return (kit->count + KIT_COLUMNS - 1) / KIT_COLUMNS;
}
