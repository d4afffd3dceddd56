/* From a Sheet to one picture, and the index that says where each sprite is in it. */
#pragma once

#include "bake/sheet.h"

typedef struct Packed {
    uint8_t *letters;      /* the picture: an indexed PNG loads far sooner than a full-colour one */
    uint32_t colours[256]; /* as in the Sheet */
    int32_t width, height;
    /* A line for each sprite, in the order of their names:
     * name, x, y, width, height, frames, origin x, origin y, ticks, loops.
     * A sprite's frames stand side by side. */
    Buffer index;
} Packed;

/* Reorders the sheet's drawings. Release the result with packed_free(), even after a failure. */
bool sheet_pack(Sheet *sheet, Packed *packed, Error *error);

/* Writes atlas.png and atlas.txt. */
bool packed_save(const Packed *packed, const char *folder, Error *error);

void packed_free(Packed *packed);
