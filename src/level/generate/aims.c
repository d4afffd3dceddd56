/* The heroes, and what their goal needs. */
#include "level/generate/stages.h"
#include "sim/goals/goal.h"

enum {
    CHAMPION_SIGHT = 10,
    HEALTH_A_PLATE = 16,
    ELITE_PERCENT = 150, /* of the usual blow */
};

static bool add_heroes(Site *site, Error *error) {
    static const Point seats[MAX_PLAYERS] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}};
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Thing hero = {.kind = KIND_PLAIN, .square = point_add(site->start, seats[i])};
        site_claim(site, hero.square, CLAIM_OCCUPIED);
        if (!site_add(site, hero, error)) {
            return false;
        }
    }
    return true;
}

static bool add_at_seat(Site *site, const Court *court, Seating seat, Thing thing, Error *error) {
    return !site_take_seat(site, court, seat, &thing.square) || site_add(site, thing, error);
}

static bool add_defender(Site *site, CourtUse use, Seating seat, Error *error) {
    return add_at_seat(site, site_court(site, use), seat, (Thing){.kind = KIND_DEFENDER}, error);
}

/* A boss in the sky may have to be finished from the Defender. */
static bool add_boss(Site *site, Error *error) {
    const Seating throne = {.percent = 45, .safety = SAFE_RADIUS};
    return add_at_seat(site, site->courts, throne, (Thing){.kind = site->boss}, error) &&
           (site->content->kinds[site->boss].family != FAMILY_UFO ||
            add_defender(site, COURT_HEART, (Seating){.percent = 75, .hour = 3}, error));
}

static int32_t count_hearts(Site *site) {
    int32_t count = 0;
    FOR_EACH_COURT(site, court) {
        count += court->use == COURT_HEART;
    }
    return count;
}

/* Champions share the world's plates: one to a heart, with lieutenants if there is but one. An
 * elite stands alone. */
static int32_t plates_in(Site *site, const Court *court) {
    const int32_t plates = site_ramp(site, site->world->champion_plates);
    if (site->plan.is_elite) {
        return court == site_court(site, COURT_HEART) ? plates : 0;
    }
    return site_share(site, court, count_hearts(site) > 1 ? "G" : "aG", plates);
}

static bool add_champions(Site *site, Error *error) {
    Thing champion = {.kind = site_pick_name(site, site->world->champions, MAX_CHAMPIONS),
                      .traits.sight = CHAMPION_SIGHT};
    if (site->plan.is_elite) {
        const KindTuning *usual = &site->content->tuning.kinds[champion.kind];
        champion.traits.damage = int_scale(usual->damage, ELITE_PERCENT, 100);
    }
    FOR_EACH_COURT(site, court) {
        champion.traits.plates = plates_in(site, court);
        champion.traits.health = HEALTH_A_PLATE * champion.traits.plates;
        if (champion.traits.plates > 0 &&
            !add_at_seat(site, court, (Seating){.safety = SAFE_RADIUS + 2}, champion, error)) {
            return false;
        }
    }
    return true;
}

bool aims_place(Site *site, Error *error) {
    if (!add_heroes(site, error)) {
        return false;
    }
    if (site->boss != KIND_NONE) {
        return add_boss(site, error);
    }
    if (site_needs(site, NEEDS_PRIZE)) {
        return add_defender(site, COURT_START, (Seating){.percent = 60, .safety = 2}, error);
    }
    if (site_needs(site, NEEDS_CHAMPION)) {
        return add_champions(site, error);
    }
    return !site_needs(site, NEEDS_TREASURE) ||
           add_defender(site, COURT_HEART, (Seating){0}, error);
}
