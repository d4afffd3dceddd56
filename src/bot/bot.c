#include "bot/bot.h"

#include <stdlib.h>

struct Bot {
    BotSkill skill;
};

const char *const bot_skill_names[BOT_SKILL_COUNT] = {"idle", "novice", "expert", "expert_no_lure"};

Bot *bot_create(BotSkill skill, uint64_t seed) {
    (void)seed;
    (void)skill;
    return calloc(1, sizeof(Bot));
}

void bot_free(Bot *bot) {
    free(bot);
}

Input bot_play(Bot *bot, const World *world) {
    (void)bot;
    (void)world;
    return (Input){0};
}
