/* The names and symbols that level files have for things and tiles. */
#pragma once

#include "base/words.h"
#include "level/level.h"

/* What a name in a level stands for: a thing, or a tile, or with both 0, nothing that we know. */
typedef struct Piece {
    Kind kind;
    TileId tile;
} Piece;

/* Whether a level may place this kind. Missiles and the like are only made in play. */
bool kind_is_placeable(const Content *content, Kind kind);

Piece piece_find(const Content *content, const char *name);
bool piece_is_known(Piece piece);
const char *piece_name(const Content *content, Piece piece); /* "hero" for KIND_PLAIN */
const char *thing_name(const Level *level, const Thing *thing);
Suggestion piece_suggestion(const Content *content, const char *word);

/* The tile that a text map's symbol stands for, or TILE_NONE. */
TileId tile_of_symbol(const Content *content, uint32_t symbol);

/* What play can move, take or change cannot be part of a fixed picture. */
bool piece_is_drawn_by_game(const Content *content, Piece piece);
