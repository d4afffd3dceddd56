/* One object of a map, with what it inherits from its template and its tile. */
#pragma once

#include "level/tiled/reader.h"

/* In the map's pixels. */
typedef struct Spot {
    double x, y;
} Spot;

typedef enum ObjectShape {
    SHAPE_BOX,
    SHAPE_ELLIPSE,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
} ObjectShape;

typedef struct Object {
    const MapLayer *layer;
    int32_t id, line;
    const char *name;
    Spot at, size; /* `at` is from the level's corner, and without the layer's offset */
    double degrees;
    ObjectShape shape;
    const Spot *points; /* from `at` */
    int32_t point_count;
    uint32_t gid;
    const TiledTileset *tileset; /* of the gid; a template's gid is of its own */
    Meaning meaning;
    bool is_visible;
    bool is_followed; /* a line that is some thing's route */
} Object;

/* object.c */

bool object_read(TiledReader *reader, const MapLayer *layer, const Node *node, Object *object);

/* shape.c */

/* From `at` to the top left of its box. */
Spot object_corner(const Object *object);

/* The square of a spot that is given from `at`, before the object is turned. */
Point object_square_at(const TiledArt *art, const Object *object, Spot spot);

/* Where it stands: at its centre, or at a line's first point. */
Point object_square(const TiledArt *art, const Object *object);

/* Paints the squares whose centres it covers, or else the one where it stands. */
bool object_fill(TiledReader *reader, const Object *object, TileId tile);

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
