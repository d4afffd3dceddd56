#include "run/offers.h"

Offer offer_any_perks(const World *world) {
    Perk left[MAX_NAMED];
    int32_t count = 0;
    const bool has_room = world->run.perks[MOST_PERKS_HELD - 1] == PERK_NONE;
    for (Perk perk = PERK_NONE + 1; has_room && perk < world->tuning.perk_count; perk++) {
        if (perks_stacks(world, perk) < world->tuning.perks[perk].stacks) {
            left[count++] = perk;
        }
    }
    /* From the seed alone, so that all who play one seed are offered alike. */
    Rng rng = rng_seeded(scramble(world_seed(world)) + (uint64_t)world->run.depth);
    Offer offer = {.topic = OFFER_PERK, .count = PERKS_OFFERED};
    for (int32_t row = 0; row < PERKS_OFFERED && count > 0; row++) {
        const int32_t drawn = rng_below(&rng, count);
        offer.rows[row].perk = left[drawn];
        left[drawn] = left[--count];
    }
    return offer;
}

Offer offer_release(const World *world) {
    Offer offer = {.topic = OFFER_RELEASE, .count = WING_PLACES + 1};
    for (int32_t row = 0; row < offer.count; row++) {
        offer.rows[row].weapon = world->run.wing[row];
    }
    return offer;
}
