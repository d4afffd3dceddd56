/* The classic Dungeon: a turn every half second, no sky, and all gold and health to collect. */
#include "sim/heroes/party.h"
#include "sim/modes/rules.h"

static void step(World *world) {
    if (!party_is_alive(world)) {
        rules_finish(world, OUTCOME_LOST);
    } else if (world->level.treasure_left <= 0) {
        /* Blobs may have eaten it all. Then the loss is nobody's kill, even if a friend fell. */
        world->level.killer = KIND_NONE;
        rules_finish(world, world->level.treasure_taken > 0 ? OUTCOME_WON : OUTCOME_LOST);
    }
}

const RuleSet dungeon_rules = {
    .has_map = true,
    .turn_ticks = TICKS_PER_SECOND / 2,
    .bag_slots = BAG_SLOTS,
    .goal = TRAIT_TREASURE,
    .start = rules_count_treasure,
    .step = step,
};
