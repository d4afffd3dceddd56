#include "level/tiled/kit.h"

_Static_assert(TILE_COUNT - TILE_FLOOR <= KIT_FIRST_THING, "the kit needs room for more tiles");

int32_t kit_id_of(Piece piece) {
    if (piece.kind == KIND_NONE) {
        return (int32_t)piece.tile - TILE_FLOOR;
    }
    if (piece.kind < KIND_GOBLIN) {
        return KIT_FIRST_THING + (piece.kind == KIND_DEFENDER);
    }
    return KIT_FIRST_FOE + (int32_t)piece.kind - KIND_GOBLIN;
}

Piece kit_piece_of(int32_t id) {
    if (id < KIT_FIRST_THING) {
        return (Piece){.tile =
                           id + TILE_FLOOR < TILE_COUNT ? (TileId)(id + TILE_FLOOR) : TILE_NONE};
    }
    if (id < KIT_FIRST_FOE) {
        return (Piece){.kind = id == KIT_FIRST_THING ? KIND_PLAIN : KIND_DEFENDER};
    }
    const Kind kind = (Kind)(id - KIT_FIRST_FOE + KIND_GOBLIN);
    return (Piece){.kind = kind < KIND_COUNT && kind_is_placeable(kind) ? kind : KIND_NONE};
}
