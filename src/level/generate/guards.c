/* The larger monsters stand in packs among the flocks, and at the treasure that has no flock. */
#include "level/generate/roster.h"
#include "level/generate/stages.h"
#include "level/lots.h"

enum {
    LEAST_IN_PACK = 2,
    MOST_IN_PACK = 5,
    MOST_LONERS = 4,
    DEPTHS_A_PLATE = 12,
    MOST_PLATES = 3,
    PACK_REACH = 4,
    LONGEST_BEAT = 6,
    THRONE_DISTANCE = 22,
};

static bool can_stand(const Site *site, Point square) {
    return site_steps(site, square) != NO_WAY && map_is_bare(site->map, square) &&
           !square_is(site->map, square, TRAIT_PLATE) &&
           !site_has_claim(site, square, CLAIM_OCCUPIED) &&
           !point_is_within(square, site->start, EMPTY_RADIUS);
}

static bool can_be_awake(const Site *site, Point square) {
    return can_stand(site, square) && !point_is_within(square, site->start, SAFE_RADIUS);
}

/* Figures are taller than a square, so one that stood just below another would hide it. */
static int32_t crowding(const Site *site, Point square) {
    int32_t count = 0;
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point next = point_add(square, direction_step(direction));
        count += site_has_claim(site, next, CLAIM_OCCUPIED) ? 2 : 0;
    }
    return count + square_is(site->map, (Point){square.x, square.y - 1}, TRAIT_GOAL) * 2;
}

/* The nearest free square that is on the post's side of any wall. */
static bool find_place(Site *site, Point post, bool is_asleep, Point *place) {
    const Rect near = rect_around(post, PACK_REACH);
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < rect_area(near); i++) {
        const Point square = rect_square(near, i);
        const int32_t detour = int_abs(site_steps(site, square) - site_steps(site, post));
        if ((is_asleep ? can_stand : can_be_awake)(site, square) && detour <= PACK_REACH) {
            const int32_t score =
                2 * point_steps(square, post) + 2 * crowding(site, square) + site_roll(site, 0, 2);
            *place = score < best ? square : *place;
            best = int_min(best, score);
        }
    }
    return best != INT32_MAX;
}

static Point end_of_beat(const Site *site, Point from, Point step) {
    Point end = from;
    while (point_steps(from, end) < LONGEST_BEAT && can_be_awake(site, point_add(end, step))) {
        end = point_add(end, step);
    }
    return end;
}

static bool add_monster(Site *site, Thing monster, Point beat, Error *error) {
    const Point route[] = {end_of_beat(site, monster.square, beat), monster.square};
    const bool patrols = site->content->kinds[monster.kind].placing.patrols &&
                         monster.traits.asleep == 0 && point_steps(route[0], route[1]) > 1;
    site_claim(site, rect_around(monster.square, 0), CLAIM_OCCUPIED);
    return level_add_thing(site->level, monster, route, patrols ? COUNT_OF(route) : 0, error);
}

/* The later of two draws, so that the nastier packs crowd out the first. */
static const Recruit *choose_pack(Site *site, const Recruits *packs) {
    const int32_t one = rng_below(&site->rng, packs->count);
    const int32_t other = rng_below(&site->rng, packs->count);
    return &packs->recruits[site->depth > BOSS_EVERY ? int_max(one, other) : one];
}

static bool add_pack(Site *site, const Recruit *pack, Point post, int32_t size, Error *error) {
    const Point beat = direction_step(2 * site_roll(site, 0, 3));
    const bool is_asleep = point_is_within(post, site->start, SAFE_RADIUS - 1);
    Thing monster = {.traits = {.asleep = is_asleep}};
    for (int32_t i = 0; i < size && find_place(site, post, is_asleep, &monster.square); i++) {
        monster.kind = i == 0 ? pack->kind : pack->debut.what;
        if (!add_monster(site, monster, beat, error)) {
            return false;
        }
    }
    return true;
}

/* Open ground, as far as may be from everyone who is already there. */
static int32_t rate_solitude(const Site *site, Point square) {
    if (!can_stand(site, square) || point_is_within(square, site->start, SAFE_RADIUS + 1) ||
        !site_is_open(site, rect_around(square, 1))) {
        return -1;
    }
    int32_t nearest = SITE_MAX_WIDTH;
    for (int32_t i = 0; i < site->level->thing_count; i++) {
        nearest = int_min(nearest, point_steps(square, site->level->things[i].square));
    }
    return nearest;
}

static int32_t rate_throne(const Site *site, Point square) {
    if (!can_be_awake(site, square) || !site_is_open(site, rect_around(square, 1))) {
        return -1;
    }
    return SITE_MAX_WIDTH - int_abs(point_steps(square, site->start) - THRONE_DISTANCE) -
           int_abs(square.y - rect_centre(site->land).y);
}

static bool add_loner(Site *site, Kind kind, Rating *rating, Error *error) {
    Thing monster = {.kind = kind};
    return !site_find(site, rating, 1, &monster.square) ||
           add_monster(site, monster, (Point){1, 0}, error);
}

/* A boss, or those of which a level should have few: one that eats treasure, or cannot die. */
static bool add_loners(Site *site, Error *error) {
    if (site->boss != KIND_NONE) {
        return add_loner(site, site->boss, rate_throne, error);
    }
    int32_t left = MOST_LONERS;
    for (Kind kind = KIND_NONE; kind < site->content->tuning.kind_count && left > 0; kind++) {
        const Debut alone = site->content->kinds[kind].placing.alone[0];
        if (site_has_reached(site, alone) && site_chance(site, alone.what)) {
            left--;
            if (!add_loner(site, kind, rate_solitude, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_by_camp(const Site *site, Point post) {
    for (int32_t i = 0; i < site->camp_count; i++) {
        if (point_is_within(post, site->camps[i], PACK_REACH)) {
            return true;
        }
    }
    return false;
}

/* The first camp comes last, so that a raid opens with a flock alone. */
static int32_t list_stations(const Site *site, Point stations[MAX_CAMPS + MAX_POSTS]) {
    int32_t count = 0;
    for (int32_t i = 1; i < site->camp_count; i++) {
        stations[count++] = site->camps[i];
    }
    for (int32_t i = 0; i < site->post_count; i++) {
        if (!is_by_camp(site, site->posts[i]) &&
            !point_is_within(site->posts[i], site->start, EMPTY_RADIUS)) {
            stations[count++] = site->posts[i];
        }
    }
    if (site->camp_count > 0) {
        stations[count++] = site->camps[0];
    }
    return count;
}

/* Nothing makes a hero fight it, so it carries a reason to. */
static void plate(Site *site, Thing *leader) {
    leader->traits.plates = int_min(1 + site->depth / DEPTHS_A_PLATE, MOST_PLATES);
    leader->traits.loot = lots_draw(site->content, SORT_TILE, &site->rng);
}

static bool add_packs(Site *site, int32_t wanted, Error *error) {
    Recruits packs;
    roster_list(&packs, site, FAMILY_MONSTER);
    Point stations[MAX_CAMPS + MAX_POSTS];
    const int32_t count = packs.count > 0 ? list_stations(site, stations) : 0;
    const int32_t goal = site->level->thing_count + wanted;
    for (int32_t i = 0; i < count && site->level->thing_count < goal; i++) {
        const int32_t left = goal - site->level->thing_count;
        const int32_t share = (left + count - i - 1) / (count - i);
        const int32_t size = int_min(left, int_clamp(share, LEAST_IN_PACK, MOST_IN_PACK));
        if (!add_pack(site, choose_pack(site, &packs), stations[i], size, error)) {
            return false;
        }
    }
    return true;
}

bool guards_place(Site *site, Error *error) {
    Level *level = site->level;
    const int32_t before = level->thing_count;
    if (!add_loners(site, error)) {
        return false;
    }
    const int32_t first = level->thing_count;
    const int32_t loners = site->boss == KIND_NONE ? first - before : 0;
    const int32_t wanted = site_share_of_crowd(site, site->world->guards) - loners;
    if (!add_packs(site, wanted, error)) {
        return false;
    }
    if (site->boss == KIND_NONE && first < level->thing_count &&
        site_chance(site, site_ramp(site, site->world->plated_percent))) {
        plate(site, &level->things[first]);
    }
    return true;
}
