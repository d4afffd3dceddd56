/* Sprites by name: the game's baked ones, and a pack's over them. docs/art.md describes their
 * sources. */
#pragma once

#include "content/pack_files.h"
#include "present/canvas.h"

typedef struct Atlas Atlas;
typedef struct Packing Packing;

/* Sizes and origins include the outline. */
typedef struct Sprite {
    const char *name;
    Image first; /* frame 0, for its size and origin: only sprite_frame makes sure of its pixels */
    int32_t frame_count;
    int32_t frame_ticks;
    bool loops;
    const char
        *file; /* where a pack draws it, as long as its files last; null for the game's own */
    int32_t line;
    Packing *packing; /* or null */
} Sprite;

/* Reads the shipped atlas.pixels and atlas.txt. */
Atlas *atlas_load(Error *error);

/* A new atlas, in which the sprites of the pack's art folder are added to the base's or replace
 * them. The base must outlive it; the files need not. Null if there is a mistake, and every one is
 * reported. It needs no display. */
Atlas *atlas_with_pack(const Atlas *base, const PackFiles *files, Problems *problems);

/* Steps through the sprites that the atlas adds to its base and that nobody has yet found, from an
 * `*at` of 0. Null after the last. */
const Sprite *atlas_next_unfound(const Atlas *atlas, int32_t *at);

void atlas_free(Atlas *atlas);

/* Null if there is none. Either is a binary search: keep the result where it is needed often. */
const Sprite *atlas_find(const Atlas *atlas, const char *name);
const Sprite *atlas_findf(const Atlas *atlas, const char *format, ...) PRINTF_LIKE(2, 3);

/* What shows in place of a picture that is missing. */
static inline const Sprite *atlas_stand_in(const Atlas *atlas) {
    return atlas_find(atlas, "ui.unknown");
}

/* These accept a null sprite, whose frames are empty. */
Image sprite_frame(const Sprite *sprite, int32_t index);    /* any index: it wraps round */
Image sprite_frame_at(const Sprite *sprite, int32_t ticks); /* since the animation began */
int32_t sprite_duration(const Sprite *sprite);              /* ticks to show each frame once */
