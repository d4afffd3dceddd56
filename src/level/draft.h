/* A level on its way in from a file, with where each part came from and what is wrong with it. */
#pragma once

#include "base/problems.h"
#include "level/keys/header.h"
#include "level/piece.h"

enum {
    LEVEL_MAX_FILE_BYTES = 64 << 20,
    MOST_WALL_SOURCES = 12,
};

typedef struct TiledCounts {
    int32_t tile_layers;
    int32_t tiles; /* the cells of all layers that are not empty */
    int32_t objects;
} TiledCounts;

/* One of the ways in which a Tiled map marks its walls. */
typedef struct WallSource {
    char words[96]; /* such as "the layer `Collision`" */
    int32_t squares;
} WallSource;

/* What a file holds that a Level does not. */
typedef struct Unkept {
    int32_t comments; /* and titles */
    int32_t properties, objects;
} Unkept;

struct Draft {
    const Content *content;
    const PackFiles *files; /* the pack that it is read from, or null for the disk */
    Level level;
    int32_t *lines;                     /* for each square, the line of the file that filled it */
    int32_t header_lines[HEADER_COUNT]; /* by HeaderKey; 0 for one that was not given */
    Problems problems;
    bool is_tiled;
    bool is_other_tiled_file; /* such as a tileset, which is refused */
    bool
        is_foreign; /* a map that may have been made for another game, so its faults are forgiven */
    TiledCounts tiled;
    WallSource wall_sources[MOST_WALL_SOURCES]; /* none for a map whose walls are all the kit's */
    int32_t wall_source_count;
    Unkept unkept;
    size_t cost;         /* the bytes that were read and decoded for it */
    Buffer linked_files; /* the paths that it names, found or not, each ending in a 0 */
};

/* A piece with its place and settings. */
typedef struct Placement {
    Piece piece;
    Point square;
    Traits traits;
    Point route[ROUTE_MAX];
    int32_t route_length;
    int32_t line;
} Placement;

/* A level's source is a name within the pack, or with no pack a path. This appends its bytes. */
bool level_source_read(const PackFiles *files, const char *source, size_t limit, Buffer *bytes,
                       Error *error);

/* A draft that nothing has yet been read into. */
Draft draft_blank(const Content *content, const PackFiles *files, const char *source);

/* An error, but in a foreign map a warning that ends with the remedy, such as "is left out". */
void draft_fault(Draft *draft, int32_t line, const char *remedy, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The functions below return false when the reading cannot go on, having said why. */

/* Makes a map whose ground is still unknown, and names the level after its file. */
bool draft_begin(Draft *draft, int32_t width, int32_t height, int32_t line);

/* Sets the square's ground or its top, and leaves the other. The square is on the map. */
void draft_paint(Draft *draft, Point square, TileId tile, int32_t line);

bool draft_place(Draft *draft, const Placement *placement);

/* Gives ground to the squares that have none, and warns of headers that do nothing. */
bool draft_finish(Draft *draft);

void draft_free(Draft *draft);
