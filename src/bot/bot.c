#include "bot/bot.h"

#include <stdlib.h>

#include "bot/mind.h"
#include "sim/goals/trick.h"
#include "sim/rules.h"

enum {
    PONDER_TICKS = 90 /* over each choice */
};

struct Bot {
    bool is_idle;
    Skill skill;
    Router router;
    Mind minds[MAX_PLAYERS];
};

const char *const bot_skill_names[BOT_SKILL_COUNT] = {"idle", "novice", "regular", "expert"};

const Skill bot_skills[BOT_SKILL_COUNT] = {
    [BOT_NOVICE] = {.reaction_ticks = 18,
                    .decision_ticks = 6,
                    .overlook_percent = 20,
                    .aim_error = 32,
                    .dawdle_percent = 25,
                    .special_percent = 25,
                    .dash_percent = 25,
                    .wanted_crowd = 3,
                    .rash_percent = 50},
    [BOT_REGULAR] = {.reaction_ticks = 15,
                     .decision_ticks = 4,
                     .overlook_percent = 5,
                     .aim_error = 16,
                     .dawdle_percent = 5,
                     .special_percent = 60,
                     .dash_percent = 80,
                     .wanted_crowd = 6,
                     .rash_percent = 10,
                     .builds = true,
                     .keeps_clear = true},
    [BOT_EXPERT] = {.special_percent = 100,
                    .dash_percent = 100,
                    .wanted_crowd = 8,
                    .builds = true,
                    .keeps_clear = true},
};

Bot *bot_create_with(Skill skill, uint64_t seed) {
    Bot *bot = calloc(1, sizeof *bot);
    if (bot == NULL) {
        return NULL;
    }
    bot->skill = skill;
    for (uint32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        Mind *mind = &bot->minds[seat];
        mind->skill = &bot->skill;
        mind->router = &bot->router;
        mind->quirk = scramble(~seed + seat);
        mind->rng = rng_seeded(mind->quirk);
        mind->errand.revision = mind->chase.revision = -1;
    }
    return bot;
}

Bot *bot_create(BotSkill skill, uint64_t seed) {
    Bot *bot = bot_create_with(bot_skills[skill], seed);
    if (bot != NULL) {
        bot->is_idle = skill == BOT_IDLE;
    }
    return bot;
}

void bot_free(Bot *bot) {
    if (bot != NULL) {
        router_free(&bot->router);
        free(bot);
    }
}

static int32_t play_seat(Mind *mind, const World *world, int32_t seat) {
    mind->world = world;
    mind->hero = &world->entities[seat];
    mind->player = &world->players[seat];
    count_down(&mind->move_ticks);
    if (mind->player->captor != 0) {
        const bool is_due = world->run.tick % (mind->skill->decision_ticks + 4) == 0;
        return is_due ? mind_tap(mind, BUTTON_ATTACK) : 0;
    }
    senses_look(mind);
    if (hero_is_piloting(world, mind->hero)) {
        return pilot_play(mind);
    }
    return rules_are_turn_based(world) ? turns_play(mind) : tactics_play(mind);
}

Input bot_play(Bot *bot, const World *world) {
    return bot_play_seats(bot, world, (1 << MAX_PLAYERS) - 1);
}

Input bot_play_seats(Bot *bot, const World *world, int32_t seats) {
    Input input = {0};
    /* With no memory to find its way in, it can only stand. */
    if (bot->is_idle || !router_fit(&bot->router, &world->map)) {
        return input;
    }
    if (rules_are_a_puzzle(world)) {
        return trick_play_solution(world);
    }
    const int32_t waited = world->level.over_ticks;
    if (phase_awaits_choice(world->level.phase) && waited > 0 && waited % PONDER_TICKS == 0) {
        Mind *mind = &bot->minds[world->run.offer.seat];
        mind->world = world;
        input.players[world->run.offer.seat].choice = 1 + choices_make(mind);
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS && world_is_running(world); seat++) {
        if ((seats >> seat & 1) != 0 && entity_is_alive(world, &world->entities[seat])) {
            input.players[seat].buttons = play_seat(&bot->minds[seat], world, seat);
        }
    }
    return input;
}
