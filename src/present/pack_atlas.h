/* The sprites of whichever Content is in use: its pack's, over the game's. */
#pragma once

#include "content/content.h"
#include "present/atlas.h"

/* Starts as {.base = the game's atlas}. */
typedef struct PackAtlas {
    const Atlas *base;
    Atlas *own;      /* null for the game's own Content, and for a pack with a mistake in its art */
    uint64_t serial; /* of the Content that it was loaded for */
} PackAtlas;

/* Loads the Content's sprites in place of the last pack's, unless it has them already, and returns
 * whether it did: every Sprite and Image from before is then void. Mistakes are for
 * pack_media_check() to report. */
bool pack_atlas_use(PackAtlas *atlas, const Content *content);

static inline const Atlas *pack_atlas_get(const PackAtlas *atlas) {
    return atlas->own ? atlas->own : atlas->base;
}

void pack_atlas_free(PackAtlas *atlas);
