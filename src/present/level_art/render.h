/* Draws a Tiled map's layers as Tiled does, scaled so that a square is one of ours. */
#pragma once

#include "level/tiled/art.h"
#include "present/canvas.h"

enum {
    PATCH_SQUARES = 4, /* a map is rendered a patch at a time */
    PATCH_ART = PATCH_SQUARES * TILE_ART,
};

typedef struct TiledRenderer {
    TiledArt art;
    Canvas *images; /* one for each of the art's; empty where it could not be loaded */
    int32_t reach;  /* how many squares from its own a tile can show */
    bool has_overhead;
    int32_t detail; /* samples across one of our pixels: large tiles are averaged down */
    Canvas samples; /* of one patch, with premultiplied alpha */
} TiledRenderer;

/* Fails if the map cannot be read, or is not of that size, or if none of its images can. Close it
 * either way. */
bool tiled_renderer_open(TiledRenderer *renderer, const Content *content, const char *path,
                         Point size, Error *error);
void tiled_renderer_close(TiledRenderer *renderer);

/* Whether a visible layer has a tile on this square that cannot be drawn. */
bool tiled_renderer_lacks(const TiledRenderer *renderer, Point square);

typedef enum Storey {
    STOREY_GROUND,   /* what is under the actors */
    STOREY_OVERHEAD, /* and what is over them */
    STOREY_COUNT,
} Storey;

/* `pixels` is PATCH_ART a side, and is left clear where the map has nothing. Returns the time for
 * which its animated tiles stay as they are. */
TiledSpan tiled_renderer_draw(TiledRenderer *renderer, Point patch, Storey storey, int64_t millis,
                              Colour *pixels);
