/* All that can be picked up, and the plates. Keys and plates are never behind a lock, so locks can
 * be opened in any order. */
#include "level/generate/stages.h"
#include "level/generate/stamp.h"
#include "level/lots.h"

enum {
    FIRST_COINS = 3,
    SQUARES_A_HOARD = 150,
    SQUARES_A_SCREEN = 600,
    HOARD_GAP = 6,
    ARENA_HOARDS = 2,
};

typedef struct Hoard {
    bool has_chest; /* in the middle */
    int32_t count;
    Point coins[4];
} Hoard;

static const Hoard patterns[] = {
    {true, 2, {{-1, 0}, {1, 0}}},
    {true, 2, {{-1, 1}, {1, 1}}},
    {true, 0, {{0, 0}}},
    {false, 3, {{-1, 1}, {0, -1}, {1, 1}}},
    {false, 3, {{-1, -1}, {0, 0}, {1, 1}}},
    {false, 4, {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}},
};

static bool can_hold(const Site *site, Point square, int32_t radius) {
    return square.y - radius >= FIRST_TREASURE_ROW && site_steps(site, square) != NO_WAY &&
           site_is_open(site, rect_around(square, radius));
}

static int32_t steps_to_posts(const Site *site, Point square) {
    int32_t nearest = point_steps(square, site->start) - HOARD_GAP;
    for (int32_t i = 0; i < site->post_count; i++) {
        nearest = int_min(nearest, point_steps(square, site->posts[i]));
    }
    return nearest;
}

static int32_t rate_hoard(const Site *site, Point square) {
    const int32_t apart = steps_to_posts(site, square);
    return apart >= HOARD_GAP - 1 && can_hold(site, square, 1) ? apart : -1;
}

/* Away from other things, so that it is worth a detour. */
static int32_t rate_find(const Site *site, Point square) {
    if (!can_hold(site, square, 0)) {
        return -1;
    }
    int32_t nearest = int_clamp(steps_to_posts(site, square), 0, 4) + 2;
    for (int32_t i = 0; i < site->find_count; i++) {
        nearest = int_min(nearest, point_steps(square, site->finds[i]) / 2);
    }
    return 2 * nearest + (site_is_open(site, rect_around(square, 1)) ? 2 : 0);
}

static int32_t rate_opener(const Site *site, Point square) {
    return can_hold(site, square, 0) ? rate_find(site, square) + site_steps(site, square) / 8 : -1;
}

static void drop(Site *site, Point square, TileId tile) {
    map_place(site->map, square, tile);
    site_claim(site, rect_around(square, 0), CLAIM_KEPT);
}

static void add_hoard(Site *site) {
    Point centre;
    if (!site_find(site, rate_hoard, 3, &centre)) {
        return;
    }
    const Hoard *pattern = &SITE_PICK(site, patterns);
    site_blob(site, centre, (Point){2, 2}, site_tint, TILE_FLOOR);
    for (int32_t i = 0; i < pattern->count; i++) {
        drop(site, point_add(centre, pattern->coins[i]), TILE_GOLD);
    }
    if (pattern->has_chest) {
        drop(site, centre, TILE_CHEST);
    }
    site_add_post(site, centre);
}

/* Coins lead from the start to the Defender. They wake the sky before the first fight. */
static void lay_first_coins(Site *site) {
    Point square = site->level->things[site->level->thing_count - 1].square;
    int32_t direction = NORTH;
    while (site_steps(site, square) > 0) {
        const int32_t steps = site_steps(site, square);
        if (steps % 3 == 0 && steps <= 3 * FIRST_COINS && can_hold(site, square, 0)) {
            drop(site, square, TILE_GOLD);
        }
        square = site_step_back(site, square, &direction);
    }
}

static void scatter(Site *site, Rating *rating, TileId tile) {
    Point square;
    if (tile != TILE_NONE && site->find_count < MAX_FINDS && site_find(site, rating, 4, &square)) {
        site->finds[site->find_count++] = square;
        drop(site, square, tile);
    }
}

void treasure_place(Site *site) {
    const int32_t screens = rect_area(site->land) / SQUARES_A_SCREEN;
    const int32_t wanted = site->boss != KIND_NONE
                               ? ARENA_HOARDS
                               : rect_area(site->land) / SQUARES_A_HOARD + (site->depth > 2);
    for (int32_t i = site->post_count; i < wanted; i++) {
        add_hoard(site);
    }
    lay_first_coins(site);
    for (int32_t i = 0; i < site->lock_count; i++) {
        scatter(site, rate_opener, stamp_opener(site));
    }
    for (int32_t i = 0; i < screens + 1 + (site->boss != KIND_NONE); i++) {
        scatter(site, rate_find, TILE_HEALTH);
    }
    if (site->boss != KIND_NONE) {
        scatter(site, rate_find, site->world->boss_gift);
    }
    for (int32_t i = 0; i < screens + 1; i++) {
        scatter(site, rate_find, lots_draw(site->content, SORT_TILE, &site->rng));
    }
}
