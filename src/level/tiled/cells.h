/* The cells of a tile layer, in each of the encodings that Tiled offers. */
#pragma once

#include "level/tiled/node.h"

typedef struct Cells {
    const char *encoding, *compression;
    int32_t width, height;
    uint32_t *gids;     /* width x height, to be filled */
    int32_t *row_lines; /* for each row, its line in the file, to be filled */
} Cells;

/* Decodes the node's text, which must hold exactly as many cells as there is room for. */
bool cells_decode(const Cells *cells, const Node *data, Problems *problems);

/* Fills an empty buffer. False if the text is not base64. */
bool base64_decode(const char *text, Buffer *bytes);
