/* All that can be picked up. Every raid has the same worth: three fifths of its pieces lie in the
 * courts, and the rest in two caches, in nooks. */
#include "level/generate/stages.h"
#include "level/lots.h"
#include "sim/effects/effect.h"
#include "sim/goals/goal.h"

enum {
    GOLD_IN_COURTS = 12,
    GOLD_IN_LAIR = 4,
    CACHES = 2,
    TOMBS_PERCENT = 40,
    GOLD_A_CACHE = 3, /* and a chest */
};

extern const EffectClass heal_effect;

static void drop(Site *site, const Court *court, Seating seat, TileId tile) {
    Point square;
    if (tile != TILE_NONE && site_take_seat(site, court, seat, &square)) {
        map_place(site->map, square, tile);
    }
}

static void strew_gold(Site *site, const Court *court, Seating ring) {
    for (; ring.index < ring.count; ring.index++) {
        drop(site, court, ring, TILE_GOLD);
    }
}

/* A small house in the middle of a court, with a seal on every side. */
static void build_tomb(Site *site, Point centre) {
    const Rect walls = rect_around(centre, 2);
    site_fill(site, rect_grown(walls, 1), site_put, TILE_PATH);
    for (int32_t i = 0; i < rect_area(walls); i++) {
        const Point square = rect_square(walls, i);
        const Point inset = rect_inset_of(walls, square);
        if (inset.x == 0 || inset.y == 0) {
            site_put(site, square, inset.x == inset.y ? TILE_WALL : site->world->seal);
        }
        site_claim(site, square, CLAIM_OCCUPIED);
    }
}

/* Seals so many of the tile in a tomb, and returns how many did not fit. */
static int32_t entomb(Site *site, Point centre, int32_t count, TileId tile) {
    static const Point places[] = {{0, 0}, {-1, 0}, {1, 0}};
    const int32_t kept = int_min(count, COUNT_OF(places));
    if (kept == 0 || site->world->seal == TILE_NONE) {
        return count;
    }
    build_tomb(site, centre);
    for (int32_t i = 0; i < kept; i++) {
        map_place(site->map, point_add(centre, places[i + (kept == 2)]), tile);
    }
    return count - kept;
}

static void lay_gold(Site *site) {
    FOR_EACH_COURT(site, court) {
        int32_t count = site_share(site, court, OPEN_COURTS, GOLD_IN_COURTS);
        if (site->has_tombs && court->use == COURT_MAIN) {
            count = entomb(site, court->centre, count, TILE_GOLD);
        }
        strew_gold(site, court, (Seating){.count = count, .percent = 70, .hour = count % 4 != 2});
    }
}

/* Any nook after the first two has an item. */
static void fill_nooks(Site *site, TileId item) {
    int32_t caches = CACHES;
    const Court *last = site->courts;
    FOR_EACH_COURT(site, court) {
        if (court->use == COURT_NOOK && caches-- > 0) {
            drop(site, court, (Seating){0}, TILE_CHEST);
            strew_gold(site, court, (Seating){.count = GOLD_A_CACHE, .percent = 55, .hour = 3});
        } else if (court->use != COURT_START && (last->use != COURT_NOOK || caches >= 0)) {
            last = court;
        }
    }
    drop(site, last, (Seating){.percent = last->use == COURT_NOOK ? 0 : 30, .hour = 9}, item);
}

/* Of the open courts, the one that is the longest detour on the way to the heart. */
static const Court *furthest_aside(Site *site, const Court *heart) {
    int16_t from_heart[SITE_MAX_SQUARES];
    site_flood(site, heart != NULL ? heart->centre : site->start, from_heart);
    const Court *best = site->courts;
    int32_t most = INT32_MIN;
    FOR_EACH_COURT(site, court) {
        /* Its middle may be a pool. */
        const Point square = map_nearest_open(site->map, court->centre);
        const int32_t way = site_steps(site, square) + from_heart[map_index(site->map, square)];
        if (court->lock == TILE_NONE && court->use != COURT_START && court->use != COURT_NOOK &&
            way > most) {
            best = court;
            most = way;
        }
    }
    return best;
}

static TileId first_tile_that_is(const Site *site, int32_t trait) {
    for (TileId tile = TILE_NONE; tile < site->content->tuning.tile_count; tile++) {
        if (tile_is(site->map, tile, trait)) {
            return tile;
        }
    }
    return TILE_NONE;
}

static void lay_prize(Site *site, const Court *heart, const Court *aside) {
    const TileId prize = first_tile_that_is(site, TRAIT_PRIZE);
    if (entomb(site, heart->centre, 1, prize) > 0) {
        drop(site, heart, (Seating){0}, prize);
    }
    if (tile_is(site->map, heart->lock, TRAIT_GATE)) {
        drop(site, aside, (Seating){0}, TILE_PLATE);
    } else if (tile_is(site->map, heart->lock, TRAIT_LOCKED)) {
        drop(site, aside, (Seating){0}, first_tile_that_is(site, TRAIT_KEY));
    }
}

static bool heals(const Site *site, TileId item) {
    return effect_classes[site->content->tuning.tiles[item].use.effect] == &heal_effect;
}

void treasure_place(Site *site) {
    const Court *heart = site_court(site, COURT_HEART);
    const Court *aside = furthest_aside(site, heart);
    const TileId item = site->boss != KIND_NONE ? site->world->boss_gift
                                                : lots_draw(site->content, SORT_TILE, &site->rng);
    if (site->boss != KIND_NONE) {
        strew_gold(site, heart, (Seating){.count = GOLD_IN_LAIR, .percent = 85, .hour = 1});
        drop(site, heart, (Seating){.percent = 75, .hour = 9}, item);
    } else {
        site->has_tombs = site_needs(site, NEEDS_TREASURE) && site->world->seal != TILE_NONE &&
                          site_chance(site, TOMBS_PERCENT);
        if (site_needs(site, NEEDS_PRIZE)) {
            lay_prize(site, heart, aside);
        }
        lay_gold(site);
        fill_nooks(site, item);
    }
    if (!heals(site, item)) {
        drop(site, aside, (Seating){.percent = 75, .hour = 4}, TILE_HEALTH);
    }
}
