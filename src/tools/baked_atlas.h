/* From a SpriteSheet to the pixels of its sprites, and their index. */
#pragma once

#include "content/sprite_sheet.h"

typedef struct BakedAtlas {
    /* The sheet's 256 colours, and then a letter for each pixel of every frame of every sprite, in
     * the order of the index. */
    Buffer pixels;
    /* A line for each sprite, in the order of their names:
     * name, width, height, frames, origin x, origin y, ticks, loops. */
    Buffer index;
} BakedAtlas;

/* Reorders the sheet's drawings. Release the result with baked_free(), even after a failure. */
bool sheet_bake(SpriteSheet *sheet, BakedAtlas *baked, Error *error);

/* Writes atlas.pixels and atlas.txt. */
bool baked_save(const BakedAtlas *baked, const char *folder, Error *error);

void baked_free(BakedAtlas *baked);
