#include "level/generate/stamp.h"

#include <string.h>

#include "level/draft.h"

typedef struct Flip {
    bool across, down;
} Flip;

Point stamp_size(const SetPiece *stamp) {
    Point size = {(int32_t)strlen(stamp->rows[0]), 0};
    while (size.y < STAMP_MAX_ROWS && stamp->rows[size.y] != NULL) {
        size.y++;
    }
    return size;
}

const SetPiece *stamp_choose(Site *site, StampUse use, Point room) {
    const SetPiece *chosen = NULL;
    int32_t tickets = 0;
    for (int32_t i = 0; i < set_piece_count; i++) {
        const SetPiece *stamp = &set_pieces[i];
        const Point size = stamp_size(stamp);
        const int32_t shared = stamp->sets & site->world->set_pieces;
        if (stamp->use != use || (stamp->sets != IN_EVERY_WORLD && shared == 0) ||
            (site->pieces_used >> i & 1) != 0 || size.x > room.x || size.y > room.y) {
            continue;
        }
        /* A theme's own small pieces come up more often than those that it shares. */
        const bool is_own = shared != 0 && shared == stamp->sets;
        const int32_t weight = use == STAMP_SMALL && is_own ? 3 : 1;
        tickets += weight;
        chosen = rng_below(&site->rng, tickets) < weight ? stamp : chosen;
    }
    return chosen;
}

TileId stamp_opener(const Site *site) {
    if (tile_is(site->map, site->world->lock, TRAIT_GATE)) {
        return TILE_PLATE;
    }
    for (TileId tile = TILE_NONE; tile < site->content->tuning.tile_count; tile++) {
        if (tile_is(site->map, site->world->lock, TRAIT_LOCKED) &&
            tile_is(site->map, tile, TRAIT_KEY)) {
            return tile;
        }
    }
    return TILE_NONE;
}

/* A plate works the nearest gate, so with one gate its plate can lie anywhere. */
bool stamp_can_lock(const Site *site) {
    const TileId opener = stamp_opener(site);
    return opener != TILE_NONE && site->lock_count < (opener == TILE_PLATE ? 1 : 2);
}

static char swapped(char symbol, const char *pairs) {
    const char *found = strchr(pairs, symbol);
    if (found == NULL) {
        return symbol;
    }
    return pairs[(found - pairs) ^ 1];
}

static char symbol_at(const SetPiece *stamp, Point size, Flip flip, Point at) {
    char symbol =
        stamp->rows[flip.down ? size.y - 1 - at.y : at.y][flip.across ? size.x - 1 - at.x : at.x];
    if (flip.across) {
        symbol = swapped(symbol, "<>/\\");
    }
    if (flip.down) {
        symbol = swapped(symbol, "^v/\\");
    }
    return symbol;
}

static TileId tile_for(Site *site, char symbol) {
    static const TileId remains[] = {TILE_WALL, TILE_CRACKED_WALL, TILE_RUBBLE, TILE_RUBBLE};
    switch (symbol) {
    case '?':
        return SITE_PICK(site, remains);
    case '=':
        return site->liquid;
    case '@':
        return TILE_FLOOR;
    case 'L':
        return site->world->lock;
    default:
        /* A pack may have given its own meaning to the symbol. */
        return tile_of_symbol(site->content->base, (uint32_t)symbol);
    }
}

static void draw(Site *site, const SetPiece *stamp, Rect place) {
    Flip flip;
    flip.across = rng_coin(&site->rng);
    flip.down = rng_coin(&site->rng);
    for (int32_t i = 0; i < rect_area(place); i++) {
        const Point square = rect_square(place, i);
        const char symbol = symbol_at(stamp, (Point){place.width, place.height}, flip,
                                      point_sub(square, (Point){place.x, place.y}));
        if (symbol != ' ') {
            map_place(site->map, square, symbol == 'T' ? TILE_GRASS : TILE_FLOOR);
            map_place(site->map, square, tile_for(site, symbol));
            site_claim(site, rect_around(square, 0), CLAIM_KEPT);
        }
        if (symbol == '@') {
            site_add_post(site, square);
        }
    }
}

static bool is_unclaimed(const Site *site, Rect rect) {
    for (int32_t i = 0; i < rect_area(rect); i++) {
        if (site_has_claim(site, rect_square(rect, i), CLAIM_KEPT)) {
            return false;
        }
    }
    return true;
}

static void level_ground(Site *site, Point square, TileId tile) {
    if (!map_is_accessible(site->map, square)) {
        site_put(site, square, tile);
    }
}

static void fell_trees(Site *site, Point square, TileId tile) {
    if (map_tile(site->map, square) == TILE_TREE) {
        site_put(site, square, tile);
    }
}

bool stamp_place(Site *site, const SetPiece *stamp, Point centre) {
    if (stamp == NULL) {
        return false;
    }
    const Point size = stamp_size(stamp);
    const Rect inside = rect_grown(site->land, -2);
    const Rect corners = {inside.x, inside.y, inside.width - size.x + 1,
                          inside.height - size.y + 1};
    const Point corner = rect_clamp(corners, point_sub(centre, (Point){size.x / 2, size.y / 2}));
    const Rect place = {corner.x, corner.y, size.x, size.y};
    if (!is_unclaimed(site, rect_grown(place, 2))) {
        return false;
    }
    site_fill(site, rect_grown(place, 1), level_ground, TILE_GRASS);
    site_fill(site, rect_grown(place, 2), fell_trees, TILE_GRASS);
    draw(site, stamp, place);
    site->pieces_used |= (uint64_t)1 << (stamp - set_pieces);
    if (stamp->use == STAMP_VAULT) {
        site_claim(site, rect_grown(place, -1), CLAIM_LOCKED);
        site->lock_count++;
    }
    return true;
}
