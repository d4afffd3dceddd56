/* The classic Dungeon: a turn every half second, no sky, and all gold and health to collect. */
#include "sim/heroes/party.h"
#include "sim/modes/rules.h"

static void step(World *world) {
    if (!party_is_alive(world)) {
        rules_finish(world, OUTCOME_LOST);
    } else if (world->level.treasure_left <= 0) {
        rules_finish(world, OUTCOME_WON);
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
