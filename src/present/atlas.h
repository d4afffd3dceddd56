/* The baked sprites, by name. docs/art.md describes their sources. */
#pragma once

#include "present/canvas.h"

typedef struct Atlas Atlas;

/* Sizes and origins include the outline. */
typedef struct Sprite {
    const char *name;
    Image first; /* frame 0 */
    int32_t frame_count;
    int32_t frame_ticks;
    bool loops;
} Sprite;

/* Reads the shipped atlas.png and atlas.txt. */
Atlas *atlas_load(Error *error);
void atlas_free(Atlas *atlas);

/* Null if there is none. Either is a binary search: keep the result where it is needed often. */
const Sprite *atlas_find(const Atlas *atlas, const char *name);
const Sprite *atlas_findf(const Atlas *atlas, const char *format, ...) PRINTF_LIKE(2, 3);

/* These accept a null sprite, whose frames are empty. */
Image sprite_frame(const Sprite *sprite, int32_t index);    /* any index: it wraps round */
Image sprite_frame_at(const Sprite *sprite, int32_t ticks); /* since the animation began */
int32_t sprite_duration(const Sprite *sprite);              /* ticks to show each frame once */
