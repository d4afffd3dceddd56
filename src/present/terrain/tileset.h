/* The sprites of one theme, found once. docs/terrain.md says what each is for. */
#pragma once

#include "present/atlas.h"
#include "present/terrain/style.h"

enum {
    FACE_HEIGHT = 9 /* of a wall; the rest of its square is its top */
};

/* A door or a gate, in a wall that runs across the screen or along it from top to bottom. */
typedef struct Doorway {
    const Sprite *across, *along;
} Doorway;

typedef struct Tileset {
    const Style *style;
    const Sprite *textures[MATERIAL_COUNT];
    const Sprite *litter[MATERIAL_COUNT]; /* null for ground that stays clean */
    const Sprite *bank, *cliff;
    const Sprite *bridge, *rail, *rubble, *plate, *pressed_plate, *conveyor;
    const Sprite *wall_top, *wall_core, *wall_face, *wall_trim, *cracked, *cracked_top;
    Doorway door, gate, open_gate;
    const Sprite *tree, *big_tree, *pillar, *statue, *torch;
} Tileset;

/* Whether a sprite of this name may have this size: a few pieces of terrain need a certain one. */
bool tileset_accepts(const char *name, Point size, Error *error);

/* Fails, naming the sprite, if one is missing or cannot be used. */
bool tileset_init(Tileset *tileset, const Atlas *atlas, Theme theme, Error *error);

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
