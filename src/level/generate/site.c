#include "level/generate/site.h"

#include <string.h>

enum {
    DIAL_STEPS = 24,
    LEAST_SHARE = 120, /* squares that even the smallest court counts for */
};

int32_t names_count(const int32_t *names, int32_t room) {
    int32_t count = 0;
    while (count < room && names[count] != 0) {
        count++;
    }
    return count;
}

int32_t site_pick_name(Site *site, const int32_t *names, int32_t room) {
    return names[rng_below(&site->rng, int_max(names_count(names, room), 1))];
}

Point site_point_in(Site *site, Rect rect) {
    const int32_t x = rng_below(&site->rng, rect.width);
    const int32_t y = rng_below(&site->rng, rect.height);
    return (Point){rect.x + x, rect.y + y};
}

bool site_has_claim(const Site *site, Point square, Claim claim) {
    return !rect_contains(site->land, square) ||
           (site->claims[map_index(site->map, square)] & claim) != 0;
}

void site_claim(Site *site, Point square, Claim claim) {
    if (rect_contains(site->land, square)) {
        site->claims[map_index(site->map, square)] |= (uint8_t)claim;
    }
}

void site_put(Site *site, Point square, TileId tile) {
    if (tile == TILE_NONE || site_has_claim(site, square, CLAIM_KEPT)) {
        return;
    }
    const bool is_cover = !tile_is(site->map, tile, TRAIT_COLLIDES | TRAIT_LOOTABLE);
    if (is_cover || tile == TILE_TREE) {
        map_place(site->map, square, TILE_GRASS);
    } else if (ground_is(site->map, square, TRAIT_COLLIDES)) {
        map_place(site->map, square, TILE_FLOOR);
    }
    map_place(site->map, square, tile);
}

void site_pave(Site *site, Point square, TileId tile) {
    if (map_is_accessible(site->map, square) && map_tile(site->map, square) != TILE_BRIDGE) {
        site_put(site, square, tile);
    }
}

void site_plant(Site *site, Point square, TileId tile) {
    if (!site_has_claim(site, square, CLAIM_ROAD)) {
        site_pave(site, square, tile);
    }
}

void site_lay_road(Site *site, Point square, TileId tile) {
    site_pave(site, square, tile);
    site_claim(site, square, CLAIM_ROAD);
}

void site_fill(Site *site, Rect rect, Brush *brush, TileId tile) {
    site_draw(site, (Contour){.rect = rect}, brush, tile);
}

void site_draw(Site *site, Contour contour, Brush *brush, TileId tile) {
    const Rect bounds = rect_grown(contour.rect, contour.waver);
    for (int32_t i = 0; i < rect_area(bounds); i++) {
        if (contour_holds(contour, site->salt, rect_square(bounds, i))) {
            brush(site, rect_square(bounds, i), tile);
        }
    }
}

void site_corners(Site *site, Rect rect, Point inset, TileId tile) {
    for (int32_t corner = 0; corner < 4; corner++) {
        site_plant(site, rect_at_inset(rect, corner, inset), tile);
    }
}

bool site_is_open(const Site *site, Rect rect, Claim claims) {
    for (int32_t i = 0; i < rect_area(rect); i++) {
        const Point square = rect_square(rect, i);
        if (!map_is_accessible(site->map, square) || site_has_claim(site, square, claims)) {
            return false;
        }
    }
    return true;
}

static bool is_passable(const Site *site, Point square) {
    return map_is_accessible(site->map, square) ||
           square_is(site->map, square, TRAIT_LOCKED | TRAIT_GATE | TRAIT_SEALED);
}

void site_flood(const Site *site, Point from, int16_t steps[SITE_MAX_SQUARES]) {
    Point queue[SITE_MAX_SQUARES];
    int32_t count = 0;
    memset(steps, NO_WAY, SITE_MAX_SQUARES * sizeof *steps);
    steps[map_index(site->map, from)] = 0;
    queue[count++] = from;
    for (int32_t head = 0; head < count; head++) {
        for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
            const Point next = point_add(queue[head], direction_step(direction));
            if (is_passable(site, next) && steps[map_index(site->map, next)] == NO_WAY) {
                steps[map_index(site->map, next)] =
                    (int16_t)(steps[map_index(site->map, queue[head])] + 1);
                queue[count++] = next;
            }
        }
    }
}

int32_t site_steps(const Site *site, Point square) {
    return map_contains(site->map, square) ? site->steps[map_index(site->map, square)] : NO_WAY;
}

Court *site_court(Site *site, CourtUse use) {
    FOR_EACH_COURT(site, court) {
        if (court->use == use) {
            return court;
        }
    }
    return NULL;
}

/* In percent, for an angle in steps of the dial. */
static int32_t sine(int32_t angle) {
    static const int32_t half_turn[] = {0, 26, 50, 71, 87, 97, 100, 97, 87, 71, 50, 26};
    return half_turn[angle % (DIAL_STEPS / 2)] * (angle % DIAL_STEPS < DIAL_STEPS / 2 ? 1 : -1);
}

static Point place_of(const Court *court, Seating seat) {
    const int32_t angle = 2 * seat.hour + seat.index * DIAL_STEPS / int_max(seat.count, 1);
    const Rect rect = court->contour.rect;
    const Point out = {rect.width * seat.percent * sine(angle + DIAL_STEPS / 4) / 20000,
                       rect.height * seat.percent * sine(angle) / 20000};
    return point_add(court->centre, (Point){out.x * court->outward.x, out.y * court->outward.y});
}

static bool is_free(const Site *site, Point square) {
    const TileId tile = map_tile(site->map, square);
    return site_steps(site, square) != NO_WAY && square.y >= FIRST_TREASURE_ROW &&
           !tile_is(site->map, tile, TRAIT_COLLIDES | TRAIT_LOOTABLE) &&
           site->content->tuning.tiles[tile].carries == 0 &&
           !site_has_claim(site, square, CLAIM_OCCUPIED);
}

/* Figures are taller than a square, so one that stood just below another would hide it. */
static int32_t crowding(const Site *site, Point square) {
    return site_has_claim(site, (Point){square.x, square.y - 1}, CLAIM_OCCUPIED) +
           site_has_claim(site, (Point){square.x, square.y + 1}, CLAIM_OCCUPIED);
}

bool site_take_seat(Site *site, const Court *court, Seating seat, Point *square) {
    const Rect rect = court->contour.rect;
    const Point ideal = place_of(court, seat);
    const int32_t corner = (court->outward.x < 0) + 2 * (court->outward.y < 0);
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < rect_area(rect); i++) {
        const Point at = rect_at_inset(rect, corner, (Point){i % rect.width, i / rect.width});
        const int64_t cost = point_distance_squared(at, ideal) + 3 * (int64_t)crowding(site, at);
        if (cost < least && is_free(site, at) && site_has_claim(site, at, CLAIM_COURT) &&
            !point_is_within(at, site->start, seat.safety)) {
            least = cost;
            *square = at;
        }
    }
    if (least != INT64_MAX) {
        site_claim(site, *square, CLAIM_OCCUPIED);
    }
    return least != INT64_MAX;
}

int32_t site_share(const Site *site, const Court *court, const char *uses, int32_t total) {
    int32_t before = 0;
    int32_t own = 0;
    int32_t all = 0;
    for (const Court *other = site->courts; other < site->courts + site->court_count; other++) {
        const int32_t area = strchr(uses, (int)other->use) != NULL
                                 ? LEAST_SHARE + rect_area(other->contour.rect)
                                 : 0;
        before += other < court ? area : 0;
        own += other == court ? area : 0;
        all += area;
    }
    return (int_scale(2 * total, before + own, all) + 1) / 2 -
           (int_scale(2 * total, before, all) + 1) / 2;
}

bool site_add(Site *site, Thing thing, Error *error) {
    return level_add_thing(site->level, thing, NULL, 0, error);
}
