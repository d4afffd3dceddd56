#include "sim/rules.h"

#include "sim/score.h"
#include "sim/sky/wing.h"

enum {
    GLIDE_TICKS = 10,
    MEDAL_BONUS = 1000,
    BONUS_A_SECOND = 20, /* under par */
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

static void award_medals(World *world) {
    LevelState *level = &world->level;
    const int32_t spare_ticks = world->settings.par_seconds * TICKS_PER_SECOND - level->ticks;
    const bool earned[] = {level->treasure_lost == 0, level->times_hurt == 0,
                           world->settings.par_seconds > 0 && spare_ticks >= 0};
    const Medal medals[] = {MEDAL_TREASURE, MEDAL_UNHURT, MEDAL_PAR};
    int32_t bonus = int_max(0, spare_ticks) / TICKS_PER_SECOND * BONUS_A_SECOND;
    for (int32_t i = 0; i < COUNT_OF(medals); i++) {
        level->medals |= earned[i] ? (int32_t)medals[i] : 0;
        bonus += earned[i] ? MEDAL_BONUS : 0;
    }
    level->chain = 0;
    score_add(world, bonus, rect_centre(world->view));
}

void rules_finish(World *world, Outcome outcome) {
    if (outcome == OUTCOME_RUNNING) {
        return;
    }
    if (outcome == OUTCOME_WON) {
        award_medals(world);
        world->level.killer = KIND_NONE;
    }
    if (outcome == OUTCOME_WON && (world->run.mode_flags & MODE_CAPTURES) != 0) {
        wing_capture(world);
    }
    world->level.outcome = (int32_t)outcome;
    const bool goes_on = outcome == OUTCOME_WON && (world->run.mode_flags & MODE_GOES_ON) != 0;
    world->level.phase = goes_on ? PHASE_PERK : PHASE_OVER;
    world_emit(world, outcome == OUTCOME_WON ? EVENT_WON : EVENT_LOST, NULL, NULL);
}
