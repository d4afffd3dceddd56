/* What the parts of the Tiled reader share. A function that returns bool returns false, having
 * reported why, when the reading cannot go on. */
#pragma once

#include "base/file.h"
#include "level/level_keys.h"
#include "level/tiled/node.h"
#include "level/tiled/tiled.h"

enum {
    TILED_MAX_GROUP_DEPTH = 32,
    TILED_MAX_LINKS = 1024, /* tilesets, and templates */
    TILED_TURNS = 8,        /* that the three flips can make */
    NO_IMAGE = -1,
};

/* What a tile, an object or a layer is to the game. An object starts from its tile's. */
typedef struct Meaning {
    const char *class; /* null if it has none */
    Piece piece;
    bool says_if_solid, is_solid;
    const char *settings[SETTING_COUNT];
} Meaning;

/* A tile that its tileset says more about. */
typedef struct TiledTile {
    uint32_t id;
    int32_t image; /* in a collection of images */
    Rect source;
    bool is_drawn_by_game;
    const Meaning *meaning; /* only while the map is being read */
} TiledTile;

struct TiledTileset {
    uint32_t first_gid;
    const char *path; /* of its own file, or "" */
    int32_t image, margin, spacing;
    Point tile_size, offset;
    Point anchor; /* of its tiles as objects, in halves of their size */
    bool is_kit, fills_square;
    bool is_solid;    /* its tiles on a tile layer, unless they say otherwise */
    TiledTile *tiles; /* by id */
    int32_t tile_count;
};

typedef enum LayerKind {
    LAYER_TILES,
    LAYER_OBJECTS,
    LAYER_IMAGE,
    LAYER_GROUP,
    LAYER_NONE,
} LayerKind;

/* A layer, with what its groups pass down to it. */
typedef struct MapLayer {
    const Node *node;
    LayerKind kind;
    double x, y, opacity;
    uint32_t tint;
    bool is_visible, is_solid;
    struct MapLayer *next;
} MapLayer;

typedef struct Template Template;

typedef struct TiledReader {
    const Content *content;
    Draft *draft;
    Problems *problems;
    Budget budget;
    Arena scratch, kept; /* the second becomes the art's */
    TiledArt art;
    bool keeps_art;
    Buffer images; /* of TiledImage */
    MapLayer *layers;
    bool is_infinite;
    Point origin; /* the square of an infinite map that becomes 0,0 */
    Template *templates;
    uint8_t turned[MAX_NAMED][TILED_TURNS]; /* what each tile becomes; 0 until it is needed */
} TiledReader;

/* files.c: the other files that a map names. */

typedef enum Presence {
    FILE_PRESENT,
    FILE_MISSING, /* not reported */
    FILE_REFUSED,
} Presence;

/* What a file is called within the pack that is being read; null if it is not one of its files. */
const char *tiled_name_in_pack(const TiledReader *reader, const char *path);

/* Finds a file named in the one being read. Where it is present, the path is its real one, or in a
 * pack its full name. From a pack, nothing outside it is so much as looked for. */
Presence tiled_locate(TiledReader *reader, const char *source, int32_t line, Path *path);

/* The same, but the game's own kit stands in for a copy of it that is missing or out of reach. */
Presence tiled_locate_tileset(TiledReader *reader, const char *source, int32_t line, Path *path);

/* Parses a file that is present, and makes it the one being read. The caller then restores
 * `problems->file`, whether or not the result is null. */
const Node *tiled_open(TiledReader *reader, const Path *path, int32_t line);

/* For an image that only Tiled draws: it is listed among the draft's files, but not read. A pack's
 * map may name any, as one from `convert` does. */
bool tiled_locate_image(TiledReader *reader, const Node *owner);

/* Adds the image of a tileset, tile or layer to the art. `*index` is NO_IMAGE if it has none. */
bool tiled_read_image(TiledReader *reader, const Node *owner, int32_t *index);

/* meaning.c */

/* Lays the node's class and properties over what the meaning already has. */
void meaning_read(const TiledReader *reader, Meaning *meaning, const Node *node);
void meaning_merge(Meaning *meaning, const Meaning *over);
bool layer_is_solid(const Node *layer, bool group_is_solid);

/* Whether it calls some tiles `walkable` and none solid, which makes the rest its walls. */
bool tileset_marks_only_floor(const Node *tileset);

/* Its class, or else a wall if it is solid. The meaning may be null. */
Piece meaning_piece(const Meaning *meaning, bool is_solid_by_default);

/* Gives the placement its settings, and reports those that are wrong. */
void meaning_apply(const TiledReader *reader, const Meaning *meaning, Placement *placement);

/* tileset.c */

bool tileset_read(TiledReader *reader, const Node *node, TiledTileset *tileset);
bool tilesets_read(TiledReader *reader, const Node *map);

/* Both are null if there is none. */
const TiledTileset *tileset_of_gid(const TiledArt *art, uint32_t gid);
const TiledTile *tileset_tile(const TiledTileset *tileset, uint32_t gid);

/* layers.c */

/* Lists the layers, and from them settles the map's size and origin. */
bool layers_collect(TiledReader *reader, const Node *map);
bool layers_read(TiledReader *reader);

/* An infinite map keeps its cells in chunks. */
const Node *layer_first_chunk(const MapLayer *layer);
Rect chunk_squares(const Node *chunk);

/* tile_layer.c, objects.c */

bool tile_layer_read(TiledReader *reader, const MapLayer *layer, TiledLayer *art);
bool objects_read(TiledReader *reader);
