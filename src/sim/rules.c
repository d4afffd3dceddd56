#include "sim/rules.h"

#include "sim/medals.h"
#include "sim/sky/wing.h"

enum {
    GLIDE_TICKS = 10,
};

const RuleSet rule_sets[RULES_COUNT] = {
    [RULES_RAID] = {.has_map = true, .has_sky = true, .bag_slots = BAG_SLOTS},
    [RULES_DUNGEON] = {.has_map = true,
                       .turn_ticks = TICKS_PER_SECOND / 2,
                       .bag_slots = BAG_SLOTS,
                       .goal = &gather_goal},
    [RULES_INVASION] = {.has_sky = true, .bag_slots = BAG_SLOTS, .goal = &waves_goal},
    [RULES_FORAGE] = {.has_map = true,
                      .turn_ticks = 1,
                      .bag_slots = INVENTORY_MAX,
                      .goal = &forage_goal},
};

void rules_show_glide(const World *world, const Entity *walker, SceneActor *actor) {
    if (rules_are_turn_based(world) && walker->pose == POSE_MOVE) {
        const int32_t ticks_left = int_max(0, GLIDE_TICKS - walker->pose_ticks);
        const int32_t behind = TILE_PX * ticks_left / GLIDE_TICKS;
        actor->at = point_sub(actor->at, point_times(direction_step(walker->facing), behind));
    }
}

void rules_finish(World *world, Outcome outcome) {
    if (outcome == OUTCOME_RUNNING) {
        return;
    }
    if (outcome == OUTCOME_WON) {
        medals_award(world);
        world->level.killer = KIND_NONE;
    }
    if (outcome == OUTCOME_WON && world_has_mode_flag(world, MODE_CAPTURES)) {
        wing_capture(world);
    }
    world->level.outcome = (int32_t)outcome;
    measures_note_level(world);
    const bool goes_on = outcome == OUTCOME_WON && world_has_mode_flag(world, MODE_GOES_ON) &&
                         world->run.depth != world->run.route.depth;
    world->level.phase = goes_on ? PHASE_PERK : PHASE_OVER;
    world_emit(world, outcome == OUTCOME_WON ? EVENT_WON : EVENT_LOST, NULL, NULL);
}
