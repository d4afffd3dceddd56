/* One object of a map, with what it inherits from its template and its tile. */
#pragma once

#include "level/tiled/reader.h"

typedef struct Object {
    const MapLayer *layer;
    int32_t id, line;
    const char *name;
    Spot at, size; /* `at` is from the level's corner, and without the layer's offset */
    double degrees;
    OutlineForm form;
    const Spot *points; /* from `at` */
    int32_t point_count;
    uint32_t gid;
    const TiledTileset *tileset; /* of the gid; a template's gid is of its own */
    const TiledTile *tile;       /* null unless its tileset says more about it */
    Meaning meaning;
    bool is_visible;
    bool is_followed; /* a line that is some thing's route */
} Object;

/* object.c */

bool object_read(TiledReader *reader, const MapLayer *layer, const Node *node, Object *object);

/* Reads one of a tile's collision shapes, which is on no layer. */
bool object_read_tile_shape(TiledReader *reader, const Node *node, Object *object);

bool object_is_point(const Object *object);

/* Of a tile object, its picture's. */
Outline object_outline(const Object *object);

/* Where it stands: at its centre, or at a line's first point. */
Point object_square(const TiledArt *art, const Object *object);

/* routes.c */

/* The lines among a map's objects, found by id or by where they start. */
typedef struct RouteIndex {
    struct RouteKey *keys;
    size_t count;
} RouteIndex;

bool routes_index(TiledReader *reader, Object *objects, int32_t count, RouteIndex *index);

/* Gives a thing the route that is drawn for it, if there is one. */
void routes_attach(TiledReader *reader, const RouteIndex *index, const Object *thing,
                   Placement *placement);
