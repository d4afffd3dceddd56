/* Maps of the Tiled editor, in and out. docs/levels.md says how a map becomes a level. */
#pragma once

#include "level/draft.h"
#include "level/tiled/art.h"
#include "level/tiled/kit.h"

/* Reads decoded TMX or JSON, and frees the text as soon as it can. Other files are looked for
 * beside `draft->problems.file`, in its pack if it has one. `art` may be null. False if no whole
 * level came of it. */
bool tiled_read(Draft *draft, Buffer *text, TiledArt *art);

typedef enum TiledFormat {
    TILED_XML,
    TILED_JSON,
} TiledFormat;

/* Appends a map that reads back as the same level. The starter kit's tileset is written into it,
 * with `image` as the path of its picture. Check `out->failed`. */
void tiled_write(const Level *level, const Kit *kit, TiledFormat format, const char *image,
                 Buffer *out);

/* Appends the starter kit's tileset as a file of its own. */
void tiled_write_tileset(const Kit *kit, const char *image, Buffer *out);
