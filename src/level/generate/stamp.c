#include "level/generate/stamp.h"

#include <string.h>

#include "level/draft.h"

enum {
    WAY_ROUND = 2
};

Point stamp_size(const SetPiece *piece) {
    Point size = {(int32_t)strlen(piece->rows[0]), 0};
    while (size.y < STAMP_MAX_ROWS && piece->rows[size.y] != NULL) {
        size.y++;
    }
    return size;
}

static Rect place_in(const Court *court, const SetPiece *piece) {
    const Point size = stamp_size(piece);
    return (Rect){court->centre.x - size.x / 2, court->centre.y - size.y / 2, size.x, size.y};
}

static bool suits(const Site *site, const Court *court, const SetPiece *piece) {
    const Rect place = place_in(court, piece);
    const Contour room = contour_grown(court->contour, -WAY_ROUND);
    return (piece->sets == IN_EVERY_WORLD || (piece->sets & site->world->set_pieces) != 0) &&
           contour_holds((Contour){room.rect, room.corners, 0}, 0, (Point){place.x, place.y});
}

/* The larger come up more often, since only the largest courts have room for them. */
static const SetPiece *choose(const Site *site, const Court *court, uint32_t choice) {
    Rng rng = rng_seeded(choice);
    const SetPiece *chosen = NULL;
    int32_t total = 0;
    for (const SetPiece *piece = set_pieces; piece < set_pieces + set_piece_count; piece++) {
        if (suits(site, court, piece)) {
            const int32_t weight = rect_area(place_in(court, piece));
            total += weight;
            chosen = rng_below(&rng, total) < weight ? piece : chosen;
        }
    }
    return chosen;
}

void stamp_add(Site *site, const Court *court, uint32_t choice) {
    const SetPiece *piece = choose(site, court, choice);
    const Rect place = piece != NULL ? place_in(court, piece) : (Rect){0};
    for (int32_t i = 0; piece != NULL && i < rect_area(place); i++) {
        const char symbol = piece->rows[i / place.width][i % place.width];
        /* A pack may have given its own meaning to the symbol. */
        const TileId tile = symbol == '~' ? site->world->liquid
                                          : tile_of_symbol(site->content->base, (uint32_t)symbol);
        if (symbol != ' ') {
            site_put(site, rect_square(place, i), TILE_FLOOR);
            site_put(site, rect_square(place, i), tile);
            site_claim(site, rect_square(place, i), CLAIM_KEPT);
        }
    }
}
