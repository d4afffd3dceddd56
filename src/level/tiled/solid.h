/* The one place that decides what is solid. docs/levels.md has the same rules as a table. */
#pragma once

#include "level/tiled/object.h"

/* What a tile or an object puts on the map. */
typedef struct Imprint {
    Piece piece;    /* not known, for mere scenery */
    Clue clue;      /* why, if it is solid */
    bool by_shapes; /* its tile's collision shapes say where */
} Imprint;

/* The tileset may be null. */
Imprint imprint_of_cell(const MapLayer *layer, const TiledTileset *tileset, const Meaning *meaning,
                        bool has_shapes);
Imprint imprint_of_object(const TiledArt *art, const Object *object);

/* On a solid layer: whether it has no name, or one that only says that it is a wall. */
bool object_is_nameless_wall(const Object *object);

/* Whether a shape from the Tile Collision Editor stops a walker. */
bool tile_shape_is_solid(const Object *shape);

/* Sets what a layer says of walls and of its height, over what its group says. */
void layer_read_meaning(TiledReader *reader, const MapLayer *group, MapLayer *layer);

/* What a tileset, whose tiles have been read, says of those that say nothing. */
Clue tileset_clue(TiledReader *reader, const Node *node, const TiledTileset *tileset);
