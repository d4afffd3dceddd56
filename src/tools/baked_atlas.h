/* From a SpriteSheet to one picture, and the index that says where each sprite is in it. */
#pragma once

#include "content/sprite_sheet.h"

typedef struct BakedAtlas {
    uint8_t *letters;      /* the picture: an indexed PNG loads far sooner than a full-colour one */
    uint32_t colours[256]; /* as in the SpriteSheet */
    int32_t width, height;
    /* A line for each sprite, in the order of their names:
     * name, x, y, width, height, frames, origin x, origin y, ticks, loops.
     * A sprite's frames stand side by side. */
    Buffer index;
} BakedAtlas;

/* Reorders the sheet's drawings. Release the result with baked_free(), even after a failure. */
bool sheet_bake(SpriteSheet *sheet, BakedAtlas *baked, Error *error);

/* Writes atlas.png and atlas.txt. */
bool baked_save(const BakedAtlas *baked, const char *folder, Error *error);

void baked_free(BakedAtlas *baked);
