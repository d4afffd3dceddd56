/* Set pieces: small designs in text, stamped on the map and mirrored at random. */
#pragma once

#include "level/generate/site.h"

enum {
    STAMP_MAX_ROWS = 11,
    IN_EVERY_WORLD = 0,
};

typedef enum StampUse {
    STAMP_GRAND, /* the centre of a court */
    STAMP_VAULT, /* has a lock */
    STAMP_SMALL,
} StampUse;

/* The rows use the legend of text levels, and also:
 *   space  the ground as it was      ?  a wall, which may have fallen
 *   =      the theme's liquid        @  floor, where the guards stand
 *   L      the theme's lock; all within the stamp's edge is behind it */
typedef struct SetPiece {
    StampUse use;
    int32_t sets; /* the PieceSets that it belongs to */
    const char *rows[STAMP_MAX_ROWS];
} SetPiece;

extern const SetPiece set_pieces[];
extern const int32_t set_piece_count;

Point stamp_size(const SetPiece *stamp);

/* One that suits the theme, is no larger than `room` and is not yet in the level; or null. */
const SetPiece *stamp_choose(Site *site, StampUse use, Point room);

/* Draws it as near to `centre` as the land allows, and clears a way round it. Does nothing and
 * returns false if it is null, or would touch something kept. */
bool stamp_place(Site *site, const SetPiece *stamp, Point centre);

/* Whether the theme has locks, and the level has room for another. */
bool stamp_can_lock(const Site *site);

/* What opens the theme's lock: a plate or a key. TILE_NONE if there is no lock, or no key. */
TileId stamp_opener(const Site *site);
