/* Lays terrain on the level's squares, and keeps account of where each wall came from.
 *
 * A shape that is thinner than a square may cover no square's centre, and still lie between two.
 * That is a cut. Once all else is known, each cut that no wall has closed gets one of its two
 * squares. */
#pragma once

#include "level/tiled/meaning.h"
#include "level/tiled/outline.h"

/* What is known of a square, besides its tiles. */
typedef struct SquareNote {
    uint8_t source;   /* of its wall: one of the draft's `wall_sources`, from 1 */
    uint8_t cuts;     /* a bit for each side on which a thin shape lies within it */
    uint8_t cut_tile; /* what that shape is made of */
    bool is_painted, is_occupied;
} SquareNote;

/* What is being laid. */
typedef struct TerrainBrush {
    TileId tile;
    uint8_t source;
    int32_t line;
} TerrainBrush;

bool walls_begin(TiledReader *reader);
TerrainBrush walls_brush(TiledReader *reader, TileId tile, Clue clue, int32_t line);

/* The square is on the map. */
SquareNote *walls_note(const TiledReader *reader, Point square);
void walls_lay(TiledReader *reader, TerrainBrush brush, Point square);

/* Paints the squares whose centres it covers. A solid one also makes its cuts. One that does
 * neither takes the square where it stands. */
bool walls_lay_shape(TiledReader *reader, TerrainBrush brush, const Outline *shape);

/* Only makes the cuts of its outline. */
bool walls_lay_fence(TiledReader *reader, TerrainBrush brush, const Outline *shape);

/* As walls_lay_shape, for a tile's collision shapes, of which the smallest are ignored. */
bool walls_lay_tile_shapes(TiledReader *reader, TerrainBrush brush, const Outline *shapes,
                           int32_t count, const Transform *tile);

void walls_close_cuts(TiledReader *reader);

/* Counts the walls from each source, and warns if the maker marked none. */
void walls_count(TiledReader *reader);
