/* The sprites of one theme, found once. docs/terrain.md says what each is for. */
#pragma once

#include "content/content.h"
#include "present/atlas.h"

enum {
    FACE_HEIGHT = 9 /* of a wall; the rest of its square is its top */
};

/* How one tile of the land is drawn. */
typedef struct LandTile {
    TileForm form;
    const Sprite *sprite; /* null if its form needs none, and it has none to lay over that */
    /* What takes its place: for a doorway, in a wall that runs down the screen; for a wall, where
     * no face shows; for a tree, deep in a wood. For a bridge it is the rail, and may be null. */
    const Sprite *other;
    int32_t carries;
    bool is_opaque, is_fragile, wears;
} LandTile;

typedef struct Tileset {
    const LandStyle *style;
    const Sprite *textures[MATERIAL_COUNT];
    const Sprite *litter[MATERIAL_COUNT]; /* null for ground that stays clean */
    const Sprite *bank, *cliff, *conveyor;
    const Sprite *wall_top, *wall_core, *wall_face, *wall_trim;
    LandTile tiles[MAX_NAMED];
} Tileset;

/* Whether a sprite of this name may have this size: a few pieces of terrain need a certain one. */
bool tileset_accepts(const char *name, Point size, Error *error);

/* What a world has not drawn comes from those that it is like, then from `terrain`, and then from
 * the first world. */
void tileset_init(Tileset *tileset, const Atlas *atlas, const Content *content, Theme theme);

/* The pixel of an image that repeats without end. Its sides are powers of two. */
static inline const Colour *texture_pixel(const Image *texture, int32_t x, int32_t y) {
    const int64_t row = (uint32_t)y & (uint32_t)(texture->height - 1);
    return &texture->pixels[row * texture->pitch + ((uint32_t)x & (uint32_t)(texture->width - 1))];
}

static inline Colour texture_at(const Image *texture, int32_t x, int32_t y) {
    return *texture_pixel(texture, x, y);
}

/* The frame of a texture to lay on a square. Squares that one frame spans get the same one. */
Image texture_for_square(const Sprite *texture, Point square);
