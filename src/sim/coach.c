/* Picks the one thing that is most worth telling a player now. */
#include "sim/heroes/hero.h"
#include "sim/rules.h"
#include "sim/sky/defender.h"

enum {
    MONSTER_IS_NEAR = 5 * TILE_PX,
    OPENING_TICKS = 6 * TICKS_PER_SECOND,
};

static bool monster_is_near(const World *world, const Entity *hero) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *monster = &world->entities[slot];
        if (entity_is(monster, FAMILY_MONSTER) &&
            point_is_within(monster->body.at, hero->body.at, MONSTER_IS_NEAR)) {
            return true;
        }
    }
    return false;
}

static Prompt next_lesson(const World *world, const Entity *hero) {
    const Player *player = player_peek(world, hero);
    const bool sky_is_armed = world_count(world, FAMILY_UFO) > 0 && world->level.alarm > 0;
    if ((player->lessons & LESSON_MOVE) == 0) {
        return PROMPT_MOVE;
    }
    if ((player->lessons & LESSON_PUNCH) == 0 && monster_is_near(world, hero)) {
        return PROMPT_PUNCH;
    }
    if (world->level.treasure_taken == 0) {
        return PROMPT_LOOT;
    }
    if (sky_is_armed && world->run.crossfire_kills == 0 && world_count(world, FAMILY_MONSTER) > 0) {
        return PROMPT_RING;
    }
    if ((player->lessons & LESSON_ITEM) == 0 &&
        player->bag.slots[player->bag.selected] != TILE_NONE) {
        return PROMPT_ITEM;
    }
    return sky_is_armed && (player->lessons & LESSON_SPECIAL) == 0 ? PROMPT_SPECIAL : PROMPT_NONE;
}

static Prompt advice_for(const World *world, const Entity *hero) {
    const Player *player = player_peek(world, hero);
    if (!entity_is_alive(world, hero)) {
        return PROMPT_REVIVE;
    }
    if (entity_peek(world, player->captor) != NULL) {
        return PROMPT_STRUGGLE;
    }
    if (player->notice_ticks > 0) {
        return (Prompt)player->notice;
    }
    if (hero_is_piloting(world, hero)) {
        return (player->lessons & LESSON_FIRE) == 0 ? PROMPT_FIRE : PROMPT_NONE;
    }
    if (rules_are_turn_based(world)) {
        return world->run.steps == 0 && world->level.ticks < OPENING_TICKS ? PROMPT_MOVE
                                                                           : PROMPT_NONE;
    }
    if (world->level.phase == PHASE_DEFEND) {
        const bool can_board = defenders_count(world) > 0;
        if (can_board) {
            return (player->lessons & LESSON_FIRE) == 0 ? PROMPT_BOARD : PROMPT_NONE;
        }
        return (player->lessons & LESSON_SPECIAL) == 0 ? PROMPT_FINISH_ON_FOOT : PROMPT_NONE;
    }
    return world->settings.teach != 0 ? next_lesson(world, hero) : PROMPT_NONE;
}

void coach_advise(const World *world, Hud *hud) {
    for (int32_t i = 0; i < MAX_PLAYERS && world_is_running(world); i++) {
        if (entity_exists(&world->entities[i]) && hud->prompt == PROMPT_NONE) {
            hud->prompt = (int32_t)advice_for(world, &world->entities[i]);
            hud->prompt_player = hud->prompt == PROMPT_NONE ? 0 : i;
        }
    }
}
