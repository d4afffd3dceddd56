/* The crowd: where it gathers, what it comes from, and the ground under it. */
#include "level/generate/stages.h"

enum {
    NEAREST_CAMP = 12, /* to the start: a flock's edge must be out of sight of it */
    NEAREST_BURROW = 16,
    CAMPS_APART = 9, /* is far enough */
    CLEARING_RADIUS = 2,
    FIELD_STEPS = 7,
};

static void mark_routes(Site *site) {
    for (int32_t i = 0; i < site->post_count; i++) {
        int32_t direction = EAST;
        for (Point at = site->posts[i]; site_steps(site, at) > 0;
             at = site_step_back(site, at, &direction)) {
            site_claim(site, rect_around(at, 0), CLAIM_ROUTE);
        }
    }
}

static int32_t nearest_of(const Point *points, int32_t count, Point square, int32_t most) {
    for (int32_t i = 0; i < count; i++) {
        most = int_min(most, point_distance(square, points[i]));
    }
    return most;
}

/* From 0 to 12, for the room that there is to gather a crowd and dash out of it. */
static int32_t elbow_room(const Site *site, Point square) {
    const Rect near = rect_around(square, 3);
    int32_t open = 0;
    for (int32_t i = 0; i < rect_area(near); i++) {
        open += map_is_accessible(site->map, rect_square(near, i));
    }
    return open / 4;
}

static int32_t rate_ground(const Site *site, Point square) {
    if (site_steps(site, square) == NO_WAY || square.y <= FIRST_TREASURE_ROW ||
        point_is_within(square, site->start, NEAREST_CAMP) ||
        !site_is_open(site, (Rect){square.x, square.y, 2, 2})) {
        return -1;
    }
    return elbow_room(site, square) + (site_has_claim(site, square, CLAIM_ROUTE) ? 3 : 0);
}

/* The first fight is a few seconds' walk away, where least has to go to make a clearing. */
static int32_t rate_first_camp(const Site *site, Point square) {
    const int32_t ground = rate_ground(site, square);
    if (ground < 0) {
        return -1;
    }
    const Rect clearing = rect_around(square, CLEARING_RADIUS);
    int32_t merit = 100 + ground + int_max(0, 2 * NEAREST_CAMP - site_steps(site, square));
    for (int32_t i = 0; i < rect_area(clearing); i++) {
        const Point at = rect_square(clearing, i);
        if (!map_is_accessible(site->map, at)) {
            merit -= site_has_claim(site, at, CLAIM_KEPT) ? 100 : 3;
        }
    }
    return int_max(merit, 0);
}

static void make_clearing(Site *site, Point centre) {
    site_fill(site, rect_around(centre, CLEARING_RADIUS), site_clear, TILE_RUBBLE);
    site_claim(site, rect_around(centre, CLEARING_RADIUS), CLAIM_CLEARING);
    site_flood(site, site->start);
}

static int32_t rate_camp(const Site *site, Point square) {
    const int32_t ground = rate_ground(site, square);
    const int32_t apart = nearest_of(site->camps, site->camp_count, square, CAMPS_APART);
    const int32_t to_post = nearest_of(site->posts, site->post_count, square, 6);
    return ground < 0 || apart < 3 ? -1 : ground + 3 * apart + 6 - int_max(to_post, 2);
}

static int32_t swarmers_wanted(const Site *site) {
    return site->world->swarmer != KIND_NONE ? site_share_of_crowd(site, site->world->swarmers) : 0;
}

void camps_choose(Site *site) {
    const int32_t size = int_max(site_ramp(site, site->world->flock), 1);
    /* A map that scrolls has more and smaller flocks, so that no part of it is empty. */
    const int32_t more = site->map->width * site->map->height / (SCREEN_COLUMNS * SCREEN_ROWS) - 1 +
                         (site->map->width > SCREEN_COLUMNS);
    const int32_t wanted =
        int_clamp((swarmers_wanted(site) + size / 2) / size + more, 1, MAX_CAMPS);
    mark_routes(site);
    Point camp;
    while (site->camp_count < wanted &&
           site_find(site, site->camp_count == 0 ? rate_first_camp : rate_camp, 2, &camp)) {
        site->camps[site->camp_count++] = camp;
        site_claim(site, (Rect){camp.x, camp.y, 2, 2}, CLAIM_OCCUPIED);
    }
    if (site->camp_count > 0 && site->boss == KIND_NONE) {
        make_clearing(site, site->camps[0]);
    }
}

static bool add_burrow(Site *site, Point square, Error *error) {
    site_fill(site, rect_around(square, 1), site_tint, TILE_RUBBLE);
    site_claim(site, rect_around(square, 1), CLAIM_KEPT);
    const Thing burrow = {.kind = site->world->burrow, .square = square};
    return level_add_thing(site->level, burrow, NULL, 0, error);
}

bool flocks_place(Site *site, Error *error) {
    const bool has_burrows = site->world->burrow != KIND_NONE && site->boss == KIND_NONE;
    int32_t burrows = has_burrows ? site_ramp(site, site->world->burrows) : 0;
    int32_t swarmers = swarmers_wanted(site);
    for (int32_t i = site->camp_count - 1; i >= 0; i--) {
        const Point camp = site->camps[i];
        if (!point_is_within(camp, site->start, NEAREST_BURROW) && burrows-- > 0 &&
            !add_burrow(site, point_add(camp, (Point){1, 1}), error)) {
            return false;
        }
        /* No two are quite of a size, and the last takes what is left. */
        const int32_t percent = i == 0 ? 100 : site_roll(site, 80, 120);
        const Thing flock = {.kind = site->world->swarmer,
                             .square = camp,
                             .traits.count = int_scale(swarmers, percent, 100 * (i + 1))};
        swarmers -= flock.traits.count;
        if (flock.traits.count > 0 && !level_add_thing(site->level, flock, NULL, 0, error)) {
            return false;
        }
    }
    return true;
}

static bool is_fertile(const Site *site, Point square, TileId field) {
    const TileId tile = map_tile(site->map, square);
    return tile == field || (!site_has_claim(site, square, CLAIM_KEPT) &&
                             (tile == TILE_FLOOR || tile == TILE_GRASS || tile == TILE_RUBBLE ||
                              (tile == TILE_PATH && tile_is(site->map, field, TRAIT_GROUND))));
}

/* Only on the camp's side of a wall, and never in a strip, which would look like a mistake. */
static void sow(Site *site, Point square, TileId field) {
    const int32_t steps = site_steps(site, square);
    if (steps == NO_WAY || steps > FIELD_STEPS || !is_fertile(site, square, field)) {
        return;
    }
    for (int32_t direction = SOUTH_EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point corner = point_add(square, direction_step(direction));
        if (is_fertile(site, corner, field) &&
            is_fertile(site, (Point){corner.x, square.y}, field) &&
            is_fertile(site, (Point){square.x, corner.y}, field)) {
            site_put(site, square, TILE_GRASS);
            site_put(site, square, field);
            return;
        }
    }
}

void fields_sow(Site *site) {
    const TileId *fields = site->world->fields;
    int32_t count = 0;
    while (count < MAX_FIELD_TILES && fields[count] != TILE_NONE) {
        count++;
    }
    for (int32_t i = 0; i < site->camp_count && count > 0 && site->boss == KIND_NONE; i++) {
        /* Some camps are left plain, so that the fields are places to make for. */
        if (i % 4 != 3) {
            const int32_t across = site_roll(site, 3, 5);
            site_flood(site, site->camps[i]);
            site_blob(site, site->camps[i], (Point){across, 3}, sow, fields[i % count]);
        }
    }
    site_flood(site, site->start);
}
