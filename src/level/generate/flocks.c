/* The swarming monsters, and the burrows that send more. */
#include "level/generate/stages.h"
#include "sim/goals/goal.h"

enum {
    FLOCK_SAFETY = SAFE_RADIUS,
    HORDE_SAFETY = SAFE_RADIUS + 6, /* a horde comes at once, seen or unseen */
    HORDE_BURROWS = 4,
    HORDE_DAMAGE_PERCENT = 42, /* a horde has hundreds, so each does less damage */
    LAIR_FLOCK = 6,
};

static bool add_ring(Site *site, const Court *court, Seating ring, Thing thing, Error *error) {
    for (; ring.index < ring.count && thing.kind != KIND_NONE; ring.index++) {
        if (site_take_seat(site, court, ring, &thing.square) && !site_add(site, thing, error)) {
            return false;
        }
    }
    return true;
}

static int32_t horde_damage(const Site *site) {
    return site->content->tuning.kinds[site->world->swarmer].damage * HORDE_DAMAGE_PERCENT / 100;
}

/* Where the burrows are the goal, they stand in the open and are plated. Elsewhere they keep to the
 * edges of the courts. */
static bool add_burrows(Site *site, const Court *court, Error *error) {
    Thing burrow = {.kind = site->world->burrow, .traits.sight = site->pressure.burrow_sight};
    const int32_t burrows =
        site_ramp(site, site->world->burrows) * site->pressure.burrows_percent / 100;
    Seating ring = {.count = site_share(site, court, OPEN_COURTS, burrows),
                    .percent = 80,
                    .hour = 2,
                    .safety = SAFE_RADIUS};
    if (site_needs(site, NEEDS_BURROW)) {
        burrow.traits.plates = site_ramp(site, site->world->burrow_plates);
        burrow.traits.damage = horde_damage(site);
        ring.count = site_share(site, court, OPEN_COURTS, HORDE_BURROWS);
        ring.percent = ring.count > 1 ? 55 : 0;
        ring.hour = 0;
    }
    return add_ring(site, court, ring, burrow, error);
}

static bool add_flocks(Site *site, const Court *court, Error *error) {
    const bool is_horde = site_needs(site, NEEDS_BURROW);
    const int32_t size = int_max(site_ramp(site, site->world->flock), 1);
    const int32_t flocks =
        (site_ramp(site, site->world->swarmers) * site->pressure.swarmers_percent / 100 +
         size / 2) /
        size;
    const int32_t count = site_share(site, court, OPEN_COURTS, flocks);
    const Seating ring = {.count = count,
                          .percent = count > 1 ? 45 : 20,
                          .hour = 6,
                          .safety = is_horde ? HORDE_SAFETY : FLOCK_SAFETY};
    const Thing flock = {.kind = site->world->swarmer,
                         .traits = {.count = size, .damage = is_horde ? horde_damage(site) : 0}};
    return add_ring(site, court, ring, flock, error);
}

bool flocks_place(Site *site, Error *error) {
    if (site->boss != KIND_NONE) {
        const Thing flock = {.kind = site->world->swarmer, .traits.count = LAIR_FLOCK};
        const Seating seat = {.count = 1, .percent = 65, .hour = 1, .safety = HORDE_SAFETY};
        return add_ring(site, site->courts, seat, flock, error);
    }
    FOR_EACH_COURT(site, court) {
        if (!add_burrows(site, court, error) || !add_flocks(site, court, error)) {
            return false;
        }
    }
    return true;
}
