/* Players that read a World and press the same buttons as a person. */
#pragma once

#include "sim/input.h"

typedef struct World World;
typedef struct Bot Bot;

typedef enum BotSkill {
    BOT_IDLE,
    BOT_NOVICE,
    BOT_EXPERT,
    BOT_EXPERT_NO_LURE, /* the expert, never trying for crossfire: the measure of what it is worth
                         */
    BOT_SKILL_COUNT,
} BotSkill;

extern const char *const bot_skill_names[BOT_SKILL_COUNT];

/* One bot plays every seat that is taken. Null if memory runs out. */
Bot *bot_create(BotSkill skill, uint64_t seed);
void bot_free(Bot *bot);

/* Call once a tick. A bot copes with a new level, a load or a rewind by itself. */
Input bot_play(Bot *bot, const World *world);
