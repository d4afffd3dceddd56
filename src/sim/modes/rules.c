#include "sim/modes/rules.h"

#include "sim/items/loot.h"
#include "sim/modes/score.h"

enum {
    GLIDE_TICKS = 10,
    MEDAL_BONUS = 1000,
    BONUS_A_SECOND = 20, /* under par */
};

const RuleSet *const rule_sets[RULES_COUNT] = {
    [RULES_RAID] = &raid_rules,
    [RULES_DUNGEON] = &dungeon_rules,
    [RULES_INVASION] = &invasion_rules,
    [RULES_FORAGE] = &forage_rules,
};

void rules_show_glide(const World *world, const Entity *walker, SceneActor *actor) {
    if (rules_are_turn_based(world) && walker->pose == POSE_MOVE) {
        const int32_t ticks_left = int_max(0, GLIDE_TICKS - walker->pose_ticks);
        const int32_t behind = TILE_PX * ticks_left / GLIDE_TICKS;
        actor->at = point_sub(actor->at, point_times(direction_step(walker->facing), behind));
    }
}

void rules_count_treasure(World *world) {
    for (int32_t y = 0; y < world->map.height; y++) {
        for (int32_t x = 0; x < world->map.width; x++) {
            world->level.treasure_left += loot_is_goal(world, map_tile(&world->map, (Point){x, y}));
        }
    }
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        world->level.treasure_left += loot_is_goal(world, (TileId)world->entities[slot].loot);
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
    if (outcome == OUTCOME_WON) {
        award_medals(world);
        world->level.killer = KIND_NONE;
    }
    world->level.outcome = (int32_t)outcome;
    world->level.phase = PHASE_OVER;
    world_emit(world, outcome == OUTCOME_WON ? EVENT_WON : EVENT_LOST, NULL, NULL);
    const bool goes_on = world->run.mode == MODE_ENDLESS || world->run.mode == MODE_DAILY;
    if (outcome == OUTCOME_WON && goes_on) {
        world->level.phase = PHASE_PERK;
        perks_offer(world);
    }
}
