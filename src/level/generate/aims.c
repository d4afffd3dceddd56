/* What the raid's goal needs. */
#include "level/generate/stages.h"
#include "sim/goals/goal.h"

static int32_t rate_far(const Site *site, Point square) {
    return square.y > FIRST_TREASURE_ROW && site_is_open(site, rect_around(square, 0))
               ? site_steps(site, square)
               : -1;
}

bool aim_place(Site *site, Error *error) {
    const int32_t needs = goal_classes[site->level->settings.goal]->needs;
    Thing thing = {0};
    if (site->boss != KIND_NONE || (needs & NEEDS_TREASURE) != 0 ||
        !site_find(site, rate_far, 4, &thing.square)) {
        return true;
    }
    site_claim(site, rect_around(thing.square, 0), CLAIM_KEPT);
    if ((needs & NEEDS_PRIZE) != 0) {
        map_place(site->map, thing.square, content_find(site->content, SORT_TILE, "prize"));
        return true;
    }
    thing.kind = (needs & NEEDS_BURROW) != 0 ? site->world->burrow : site->world->hunters[0];
    thing.traits.plates = site->plan->is_elite ? 12 : 6;
    return level_add_thing(site->level, thing, NULL, 0, error);
}
