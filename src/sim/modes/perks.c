/* The choice between the levels of Endless. Each perk is at work where its rule is. */
#include "sim/modes/rules.h"

void perks_offer(World *world) {
    int32_t unheld[PERK_COUNT];
    int32_t count = 0;
    for (Perk perk = 0; perk < PERK_COUNT; perk++) {
        if (!world_has_perk(world, perk)) {
            unheld[count++] = (int32_t)perk;
        }
    }
    /* From the seed alone, so that all who play one seed are offered alike. */
    Rng rng = rng_seeded(scramble(world_seed(world)) + (uint64_t)world->run.depth);
    for (int32_t i = 0; i < PERKS_OFFERED; i++) {
        world->run.perks_offered[i] = -1;
        if (count > 0) {
            const int32_t drawn = rng_below(&rng, count);
            world->run.perks_offered[i] = unheld[drawn];
            unheld[drawn] = unheld[--count];
        }
    }
}
