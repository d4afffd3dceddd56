/* Set pieces: small designs in text, stamped in the middle of a court. */
#pragma once

#include "level/generate/site.h"

enum {
    STAMP_MAX_ROWS = 9,
    IN_EVERY_WORLD = 0,
};

/* The rows use the legend of text levels; but a space is the ground as it was, and `~` is the
 * world's liquid. */
typedef struct SetPiece {
    int32_t sets; /* the PieceSets that it belongs to */
    const char *rows[STAMP_MAX_ROWS];
} SetPiece;

extern const SetPiece set_pieces[];
extern const int32_t set_piece_count;

Point stamp_size(const SetPiece *piece);

/* Draws one that suits the world, and leaves a way round it. The same `choice` gives the same piece
 * in a court of the same size. */
void stamp_add(Site *site, const Court *court, uint32_t choice);
