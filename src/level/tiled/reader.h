/* What the parts of the Tiled reader share. A function that returns bool returns false, having
 * reported why, when the reading cannot go on. */
#pragma once

#include "base/file.h"
#include "level/tiled/classes.h"
#include "level/tiled/tiled.h"
#include "level/tiled/walls.h"

enum {
    TILED_MAX_GROUP_DEPTH = 32,
    TILED_MAX_LINKS = 1024, /* tilesets, and templates */
    TILED_TURNS = 8,        /* that the three flips can make */
    NO_IMAGE = -1,
};

typedef struct TiledFrame {
    uint32_t id;
    int32_t end_millis; /* from the start of the animation */
} TiledFrame;

/* A tile that its tileset says more about. */
typedef struct TiledTile {
    uint32_t id;
    int32_t image; /* in a collection of images */
    Rect source;
    bool is_drawn_by_game;
    const TiledFrame *frames;
    int32_t frame_count;
    /* Only while the map is being read: */
    Meaning *meaning; /* without its class's defaults */
    const Outline *shapes;
    int32_t shape_count;
} TiledTile;

struct TiledTileset {
    uint32_t first_gid;
    const char *path; /* of its own file, or "" */
    int32_t image, margin, spacing;
    Point tile_size, offset;
    Point anchor; /* of its tiles as objects, in halves of their size */
    bool is_kit, fills_square, keeps_aspect;
    Clue clue;        /* for its tiles that have none; only while the map is being read */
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
    Clue clue;
    bool is_visible, is_overhead, has_nameless_walls;
    struct MapLayer *next;
} MapLayer;

typedef struct Template Template;

struct TiledReader {
    const Content *content;
    Draft *draft;
    Buffer *text; /* freed once it is parsed */
    Problems *problems;
    Budget budget;
    Arena scratch, kept; /* the second becomes the art's */
    TiledArt art;
    bool keeps_art;
    Buffer images; /* of TiledImage */
    MapLayer *layers;
    bool is_infinite, has_kit, has_hero;
    Point saved_size; /* of the map in a save whose art this is, or 0 x 0 */
    Point origin;     /* the square of an infinite map that becomes 0,0 */
    Template *templates;
    uint8_t turned[MAX_NAMED][TILED_TURNS]; /* what each tile becomes; 0 until it is needed */
    Classes classes;
    SquareNote *notes; /* by map_index */
    Clue wall_clues[MOST_WALL_SOURCES];
    Buffer markers;
};

/* read.c */

/* As tiled_read, for the art of a level of that size. */
bool tiled_read_sized(Draft *draft, Buffer *text, TiledArt *art, Point size);

/* As draft_place. */
bool tiled_place(TiledReader *reader, const Placement *placement);

/* files.c: the other files that a map names. */

typedef enum Presence {
    FILE_PRESENT,
    FILE_MISSING, /* not reported */
    FILE_REFUSED,
} Presence;

/* What a file is called within the pack that is being read; null if it is not one of its files. */
const char *tiled_name_in_pack(const TiledReader *reader, const char *path);

/* Finds a file named in the one being read. Where it is present, the path is absolute, or in a pack
 * its full name. From a pack, nothing outside it is so much as looked for. */
Presence tiled_locate(TiledReader *reader, const char *source, int32_t line, Path *path);

/* The same, but the game's own kit stands in for a copy of it that is missing or out of reach. */
Presence tiled_locate_tileset(TiledReader *reader, const char *source, int32_t line, Path *path);

/* Reads what was located, and charges for it. The caller frees the bytes either way. */
bool tiled_read_located(TiledReader *reader, const char *path, int32_t line, Buffer *bytes);

/* Parses a file that is present, and makes it the one being read. The caller then restores
 * `problems->file`, whether or not the result is null. */
const Node *tiled_open(TiledReader *reader, const Path *path, int32_t line);

/* Finds and parses a file that the map can do without. Null if it is not there, or with a warning
 * if it cannot be read. */
const Node *tiled_open_optional(TiledReader *reader, const char *source);

/* Appends a FileName for each file in a folder that is named from the map's, such as "../". */
void tiled_list_folder(const TiledReader *reader, const char *folder, Buffer *names);

/* images.c */

/* For an image that only Tiled draws: it is listed among the draft's files, but not read. A pack's
 * map may name any, as one from `convert` does. */
bool tiled_locate_image(TiledReader *reader, const Node *owner);

/* Adds the image of a tileset, tile or layer to the art. `*index` is NO_IMAGE if it has none. */
bool tiled_read_image(TiledReader *reader, const Node *owner, int32_t *index);

/* tileset.c */

bool tileset_read(TiledReader *reader, const Node *node, TiledTileset *tileset);
bool tilesets_read(TiledReader *reader, const Node *map);

/* Both are null if there is none. */
const TiledTileset *tileset_of_gid(const TiledArt *art, uint32_t gid);
const TiledTile *tileset_tile(const TiledTileset *tileset, uint32_t gid);

/* These three accept a null tileset or tile. The size is 0 x 0 if it is not known. */
Spot tileset_tile_size(const TiledTileset *tileset, const TiledTile *tile);

/* Where a tile's picture goes, when it is drawn in a frame: its tileset may shrink and move it. */
TiledBox tileset_fit(const TiledTileset *tileset, const TiledTile *tile, TiledBox frame,
                     bool is_swapped);

/* The same on a tile layer, from the top left of its square. */
TiledBox tileset_cell_box(const TiledArt *art, const TiledTileset *tileset, const TiledTile *tile,
                          uint32_t gid);

/* layers.c */

/* Lists the layers, and from them settles the map's size and origin. */
bool layers_collect(TiledReader *reader, const Node *map);
bool layers_read(TiledReader *reader);

/* tile_layer.c, objects.c */

/* The squares, as Tiled counts them, that an infinite map's chunks span, and that are painted. */
typedef struct Extent {
    Rect chunks, painted;
} Extent;

/* Widens the extent to hold the layer. */
bool tile_layer_measure(TiledReader *reader, const MapLayer *layer, Extent *extent);
bool tile_layer_read(TiledReader *reader, const MapLayer *layer, TiledLayer *art);
bool objects_read(TiledReader *reader);

/* start.c */

void start_add_marker(TiledReader *reader, Point square, MarkerRole role, int32_t line);

/* Makes pit of the squares with no tile, in an infinite map and in one that level_populate will
 * fill. */
bool start_shut_unpainted(TiledReader *reader);

/* Gives a map with no hero one, if its markers say where. */
bool start_place_hero(TiledReader *reader);
