#include "level/generate/site.h"

#include <string.h>

enum {
    NOISE_SCALE = 3, /* squares between the bumps of a blob's edge */
    NOISE_RANGE = 256,
    FINENESS = 256, /* of luck: a tie would always go to the top left */
};

Point site_point_in(Site *site, Rect rect) {
    const int32_t x = rng_below(&site->rng, rect.width);
    const int32_t y = rng_below(&site->rng, rect.height);
    return (Point){rect.x + x, rect.y + y};
}

Point site_point_on_rim(Site *site) {
    const Rect land = site->land;
    Point point = site_point_in(site, land);
    const bool is_far_side = rng_coin(&site->rng);
    if (site_chance(site, 65)) {
        point.y = is_far_side ? land.y + land.height : land.y - 1;
    } else {
        point.x = is_far_side ? land.x + land.width : land.x - 1;
    }
    return point;
}

bool site_has_claim(const Site *site, Point square, Claim claim) {
    return !rect_contains(site->land, square) ||
           (site->claims[map_index(site->map, square)] & claim) != 0;
}

void site_claim(Site *site, Rect rect, Claim claim) {
    for (int32_t i = 0; i < rect_area(rect); i++) {
        const Point square = rect_square(rect, i);
        if (rect_contains(site->land, square)) {
            site->claims[map_index(site->map, square)] |= (uint8_t)claim;
        }
    }
}

void site_add_post(Site *site, Point square) {
    if (site->post_count < MAX_POSTS) {
        site->posts[site->post_count++] = square;
    }
}

void site_put(Site *site, Point square, TileId tile) {
    if (!site_has_claim(site, square, CLAIM_KEPT)) {
        map_place(site->map, square, tile);
    }
}

void site_tint(Site *site, Point square, TileId tile) {
    const TileId old = map_tile(site->map, square);
    if (old == TILE_FLOOR || old == TILE_GRASS || old == TILE_RUBBLE) {
        site_put(site, square, tile);
    }
}

void site_clear(Site *site, Point square, TileId tile) {
    if (!map_is_accessible(site->map, square)) {
        const bool is_hole = square_is(site->map, square, TRAIT_HOLE);
        site_put(site, square, is_hole ? TILE_BRIDGE : tile);
    }
}

void site_fill(Site *site, Rect rect, Brush *brush, TileId tile) {
    for (int32_t i = 0; i < rect_area(rect); i++) {
        brush(site, rect_square(rect, i), tile);
    }
}

void site_corners(Site *site, Rect rect, TileId tile) {
    for (int32_t i = 0; i < 4; i++) {
        const Point corner = {rect.x + i % 2 * (rect.width - 1),
                              rect.y + i / 2 * (rect.height - 1)};
        site_tint(site, corner, tile);
    }
}

static int32_t bump(uint32_t salt, int32_t x, int32_t y) {
    const uint64_t key = (uint64_t)salt << 32 | (uint32_t)(y * SITE_MAX_WIDTH + x);
    return (int32_t)(scramble(key) % NOISE_RANGE);
}

/* Value noise: random heights on a coarse grid, and slopes between them. */
static int32_t noise(uint32_t salt, Point square) {
    const int32_t x = square.x / NOISE_SCALE;
    const int32_t y = square.y / NOISE_SCALE;
    const int32_t right = square.x % NOISE_SCALE;
    const int32_t down = square.y % NOISE_SCALE;
    const int32_t left = NOISE_SCALE - right;
    const int32_t upper = bump(salt, x, y) * left + bump(salt, x + 1, y) * right;
    const int32_t lower = bump(salt, x, y + 1) * left + bump(salt, x + 1, y + 1) * right;
    return (upper * (NOISE_SCALE - down) + lower * down) / (NOISE_SCALE * NOISE_SCALE);
}

void site_blob(Site *site, Point centre, Point radii, Brush *brush, TileId tile) {
    const uint32_t salt = rng_next(&site->rng);
    for (int32_t y = -radii.y - 1; y <= radii.y + 1; y++) {
        for (int32_t x = -radii.x - 2; x <= radii.x + 2; x++) {
            const Point square = point_add(centre, (Point){x, y});
            const int32_t out = NOISE_RANGE * x * x / (radii.x * radii.x) +
                                NOISE_RANGE * y * y / (radii.y * radii.y);
            if (rect_contains(site->land, square) &&
                out < NOISE_RANGE * 2 / 3 + noise(salt, square)) {
                brush(site, square, tile);
            }
        }
    }
}

void site_trail(Site *site, Point from, Point to, int32_t width, Brush *brush, TileId tile) {
    Point at = from;
    while (!point_equals(at, to)) {
        const Point left = point_sub(to, at);
        const int32_t roll = rng_below(&site->rng, int_abs(left.x) + int_abs(left.y));
        const Point step =
            roll < int_abs(left.x) ? (Point){int_sign(left.x), 0} : (Point){0, int_sign(left.y)};
        site_fill(site, (Rect){at.x - width / 2, at.y - width / 2, width, width}, brush, tile);
        at = point_add(at, step);
    }
    site_fill(site, (Rect){at.x - width / 2, at.y - width / 2, width, width}, brush, tile);
}

TileId site_ford(const Site *site) {
    const TileTuning *tiles = site->content->tuning.tiles;
    for (int32_t i = 0; i < MAX_FIELD_TILES; i++) {
        const TileId field = site->world->fields[i];
        if (tile_is(site->map, field, TRAIT_GROUND) && tiles[field].substance != SUBSTANCE_NONE &&
            tiles[field].substance == tiles[site->liquid].substance) {
            return field;
        }
    }
    return TILE_NONE;
}

static bool is_still_ground(const Site *site, TileId tile) {
    return tile_is(site->map, tile, TRAIT_GROUND) &&
           !tile_is(site->map, tile, TRAIT_COLLIDES | TRAIT_PLATE) &&
           site->content->tuning.tiles[tile].carries == 0;
}

bool site_is_open(const Site *site, Rect rect) {
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++) {
            const Point square = {x, y};
            if (!is_still_ground(site, map_tile(site->map, square)) ||
                site_has_claim(site, square, CLAIM_LOCKED | CLAIM_OCCUPIED)) {
                return false;
            }
        }
    }
    return true;
}

bool site_is_passable(const Site *site, Point square) {
    return map_is_accessible(site->map, square) || map_tile(site->map, square) == site->world->lock;
}

int32_t site_flood(Site *site, Point from) {
    Point queue[SITE_MAX_SQUARES];
    int32_t count = 0;
    memset(site->steps, NO_WAY, sizeof site->steps);
    site->steps[map_index(site->map, from)] = 0;
    queue[count++] = from;
    for (int32_t head = 0; head < count; head++) {
        const int32_t steps = site_steps(site, queue[head]) + 1;
        for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
            const Point next = point_add(queue[head], direction_step(direction));
            if (site_steps(site, next) == NO_WAY && site_is_passable(site, next)) {
                site->steps[map_index(site->map, next)] = (int16_t)steps;
                queue[count++] = next;
            }
        }
    }
    return count;
}

int32_t site_steps(const Site *site, Point square) {
    return map_contains(site->map, square) ? site->steps[map_index(site->map, square)] : NO_WAY;
}

Point site_step_back(const Site *site, Point square, int32_t *direction) {
    for (int32_t turn = 0; turn < DIRECTION_COUNT; turn += 2) {
        const Point next = point_add(square, direction_step(*direction + turn));
        if (site_steps(site, next) == site_steps(site, square) - 1) {
            *direction += turn;
            return next;
        }
    }
    return square;
}

bool site_find(Site *site, Rating *rating, int32_t luck, Point *best) {
    int32_t best_score = -1;
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        const Point square = rect_square(site->land, i);
        const int32_t merit = rating(site, square);
        const int32_t score =
            merit < 0 ? -1 : merit * FINENESS + site_roll(site, 0, luck * FINENESS);
        if (score > best_score) {
            best_score = score;
            *best = square;
        }
    }
    return best_score >= 0;
}
