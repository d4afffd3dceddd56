/* Picks the one thing that is most worth telling a player now. */
#include "sim/heroes/hero.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/sky/call.h"
#include "sim/sky/defender.h"
#include "sim/sky/shapes.h"
#include "sim/sky/strike.h"

enum {
    MONSTER_IS_NEAR = 5 * TILE_PX,
    OPENING_TICKS = 6 * TICKS_PER_SECOND,
};

static bool monsters_are_near(const World *world, const Entity *hero, int32_t reach,
                              int32_t wanted) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *other = &world->entities[slot];
        if (int_abs(other->body.at.x - hero->body.at.x) <= reach &&
            point_is_within(other->body.at, hero->body.at, reach) && monster_feels_the_sky(other) &&
            --wanted == 0) {
            return true;
        }
    }
    return false;
}

/* Wherever a player first meets them, since no raid can be played well without these two. */
static Prompt lesson_of_the_sky(const World *world, const Entity *hero) {
    const Player *player = player_peek(world, hero);
    const Entity *strike = strike_near(world, hero->body.at, MONSTER_IS_NEAR);
    if ((player->lessons & LESSON_DASH) == 0 && strike != NULL) {
        const Mark mark = strike_mark(world, strike);
        return mark_covers(&mark, hero->body.at, 0) ? PROMPT_DASH_OUT : PROMPT_NONE;
    }
    const bool is_useful = (player->lessons & LESSON_CALL) == 0 &&
                           monsters_are_near(world, hero, MONSTER_IS_NEAR, BIG_CALL_KILLS);
    return is_useful && call_next_for(world, hero) != NULL ? PROMPT_CALL : PROMPT_NONE;
}

static Prompt next_lesson(const World *world, const Entity *hero) {
    const Player *player = player_peek(world, hero);
    if ((player->lessons & LESSON_MOVE) == 0) {
        return PROMPT_MOVE;
    }
    if ((player->lessons & LESSON_PUNCH) == 0 &&
        monsters_are_near(world, hero, MONSTER_IS_NEAR, 1)) {
        return PROMPT_PUNCH;
    }
    if ((goal_of(world)->needs & NEEDS_TREASURE) != 0 && world->level.treasure_taken == 0 &&
        world->level.treasure_left > 0) {
        return PROMPT_LOOT;
    }
    if ((player->lessons & LESSON_ITEM) == 0 &&
        player->bag.slots[player->bag.selected] != TILE_NONE) {
        return PROMPT_ITEM;
    }
    const bool has_called = (player->lessons & LESSON_CALL) != 0 && world->run.big_calls > 1;
    return has_called && (player->lessons & LESSON_SPECIAL) == 0 &&
                   call_next_for(world, hero) != NULL
               ? PROMPT_SPECIAL
               : PROMPT_NONE;
}

static Prompt advice_for(const World *world, const Entity *hero) {
    const Player *player = player_peek(world, hero);
    if (goal_of(world)->advise != NULL) {
        return goal_of(world)->advise(world);
    }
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
        const bool is_at_risk = defender_is_low(entity_peek(world, player->vehicle)) &&
                                monsters_are_near(world, hero, 2 * TILE_PX, 1);
        return (player->lessons & LESSON_FIRE) == 0 ? PROMPT_FIRE
                                                    : (is_at_risk ? PROMPT_STAY_HIGH : PROMPT_NONE);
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
    const Prompt urgent = lesson_of_the_sky(world, hero);
    return urgent == PROMPT_NONE && world->settings.teach != 0 ? next_lesson(world, hero) : urgent;
}

void coach_advise(const World *world, Hud *hud) {
    for (int32_t i = 0; i < MAX_PLAYERS && world_is_running(world); i++) {
        if (entity_exists(&world->entities[i]) && hud->prompt == PROMPT_NONE) {
            hud->prompt = (int32_t)advice_for(world, &world->entities[i]);
            hud->prompt_player = hud->prompt == PROMPT_NONE ? 0 : i;
        }
    }
}
