/* The larger monsters. A raid has few species, each in courts of one use, so that it has a
 * character that can be seen and learnt. */
#include "level/generate/roster.h"
#include "level/generate/stages.h"
#include "sim/goals/goal.h"

enum {
    KEEPERS = 2, /* of each nook */
    RETINUE = 4,
    STRANGERS = 3,
    STRANGERS_PERCENT = 50,
    MOST_LONERS = 2,
    LONGEST_PATROL = 4,
    GUARD_SAFETY = SAFE_RADIUS + 1,
};

/* Two of the world's monsters, which differ if it has more than one. */
typedef struct GuardKinds {
    Kind lead, second;
} GuardKinds;

static GuardKinds choose_kinds(Site *site) {
    Kind kinds[MAX_DEBUTS] = {KIND_NONE};
    int32_t count = 0;
    for (int32_t i = 0; i < MAX_DEBUTS; i++) {
        if (site_has_reached(site, site->world->monsters[i])) {
            kinds[count++] = site->world->monsters[i].what;
        }
    }
    if (count < 2) {
        return (GuardKinds){kinds[0], kinds[0]};
    }
    const int32_t lead = rng_below(&site->rng, count);
    return (GuardKinds){kinds[lead], kinds[(lead + site_roll(site, 1, count - 1)) % count]};
}

static Point end_of_patrol(const Site *site, Point from, Point step) {
    Point end = from;
    for (Point next = point_add(from, step);
         point_steps(from, next) <= LONGEST_PATROL && map_is_accessible(site->map, next) &&
         !point_is_within(next, site->start, GUARD_SAFETY);
         next = point_add(next, step)) {
        end = next;
    }
    return end;
}

static bool add_guards(Site *site, const Court *court, Seating ring, Thing guard, Error *error) {
    ring.safety = GUARD_SAFETY + (site_needs(site, NEEDS_BURROW) ? LONGEST_PATROL : 0);
    for (; ring.index < ring.count && guard.kind != KIND_NONE; ring.index++) {
        if (!site_take_seat(site, court, ring, &guard.square)) {
            continue;
        }
        const Point inward = {guard.square.x < court->centre.x ? 1 : -1, 0};
        const Point route[] = {end_of_patrol(site, guard.square, inward), guard.square};
        const bool patrols =
            site->content->kinds[guard.kind].placing.patrols && point_steps(route[0], route[1]) > 1;
        if (!level_add_thing(site->level, guard, route, patrols ? COUNT_OF(route) : 0, error)) {
            return false;
        }
    }
    return true;
}

/* Plates would make a keeper a champion, if the raid were a hunt. */
static bool guard_court(Site *site, const Court *court, GuardKinds guard_kinds, bool is_plated,
                        Error *error) {
    if (court->use == COURT_NOOK) {
        const Thing keeper = {.kind = guard_kinds.second,
                              .traits.plates = is_plated && !site_needs(site, NEEDS_CHAMPION)};
        return add_guards(site, court, (Seating){.count = KEEPERS, .percent = 40}, keeper, error);
    }
    const int32_t guards =
        site_ramp(site, site->world->guards) * site->pressure.guards_percent / 100;
    const Seating ring = {
        .count = site_share(site, court, OPEN_COURTS, guards), .percent = 70, .hour = 11};
    const Thing guard = {.kind = court->use == COURT_SIDE ? guard_kinds.second : guard_kinds.lead};
    return add_guards(site, court, ring, guard, error);
}

static const Court *any_open_court(Site *site) {
    const Court *chosen = site->courts;
    int32_t seen = 0;
    FOR_EACH_COURT(site, court) {
        if (court->use != COURT_START && court->use != COURT_NOOK &&
            rng_below(&site->rng, ++seen) == 0) {
            chosen = court;
        }
    }
    return chosen;
}

/* A leader and its followers, from the `leads` of any kind, whatever the world. */
static bool add_strangers(Site *site, Error *error) {
    Recruits packs;
    roster_list(&packs, site, FAMILY_MONSTER);
    if (packs.count == 0 || !site_chance(site, STRANGERS_PERCENT)) {
        return true;
    }
    const Recruit *pack = &packs.recruits[rng_below(&site->rng, packs.count)];
    const Court *court = any_open_court(site);
    return add_guards(site, court, (Seating){.count = 1}, (Thing){.kind = pack->kind}, error) &&
           add_guards(site, court, (Seating){.count = STRANGERS - 1, .percent = 25},
                      (Thing){.kind = pack->debut.what}, error);
}

/* Those of which a level should have few: one that eats treasure, or cannot die. */
static bool add_loners(Site *site, Error *error) {
    int32_t left = MOST_LONERS;
    for (Kind kind = KIND_NONE; kind < site->content->tuning.kind_count && left > 0; kind++) {
        const Debut alone = site->content->kinds[kind].placing.alone[0];
        if (site_has_reached(site, alone) && site_chance(site, alone.what)) {
            left--;
            if (!add_guards(site, any_open_court(site),
                            (Seating){.count = 1, .percent = 30, .hour = 3}, (Thing){.kind = kind},
                            error)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_retinue(Site *site, Error *error) {
    const Thing squire = {.kind = site->world->retinue};
    const Seating ring = {.count = RETINUE, .percent = 35, .hour = 1};
    return !site->plan.is_elite ||
           add_guards(site, site_court(site, COURT_HEART), ring, squire, error);
}

bool guards_place(Site *site, Error *error) {
    if (site->boss != KIND_NONE) {
        return true;
    }
    const GuardKinds guard_kinds = choose_kinds(site);
    const bool is_plated = site_chance(site, site_ramp(site, site->world->plated_percent));
    FOR_EACH_COURT(site, court) {
        if (!guard_court(site, court, guard_kinds, is_plated, error)) {
            return false;
        }
    }
    return add_retinue(site, error) && add_strangers(site, error) && add_loners(site, error);
}
