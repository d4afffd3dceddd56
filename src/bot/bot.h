/* Players that read a World and press the same buttons as a person. */
#pragma once

#include "sim/input.h"

typedef struct World World;
typedef struct Bot Bot;

/* All that sets one bot apart from another. */
typedef struct Skill {
    int32_t reaction_ticks;   /* before it takes in anything new */
    int32_t decision_ticks;   /* it keeps to a move for this long */
    int32_t overlook_percent; /* of warnings, which it never notices */
    int32_t aim_error;        /* world pixels */
    int32_t dawdle_percent;   /* of seconds that begin with a pause */
    int32_t special_percent;  /* of chances to use its special that it takes */
    int32_t dash_percent;     /* likewise, to dash from danger */
    int32_t wanted_crowd;     /* that it waits for before it calls; 0 if it never calls */
    int32_t rash_percent;     /* of calls that it makes without looking for a way out */
    Perk favourite;           /* the family that it `builds` toward; or none, for what it holds */
    bool builds;              /* otherwise it takes perks at random */
    bool keeps_clear;         /* of a crowd, until it can call */
    bool is_heedless;         /* it only follows its route: no dodge, special or item on foot */
} Skill;

typedef enum BotSkill {
    BOT_IDLE,
    BOT_NOVICE,
    BOT_REGULAR, /* stands in for a practised person */
    BOT_EXPERT,
    BOT_SKILL_COUNT,
} BotSkill;

extern const char *const bot_skill_names[BOT_SKILL_COUNT];
extern const Skill bot_skills[BOT_SKILL_COUNT];

/* One bot plays every seat that is taken. Null if memory runs out. */
Bot *bot_create(BotSkill skill, uint64_t seed);
Bot *bot_create_with(Skill skill, uint64_t seed);
void bot_free(Bot *bot);

/* Call once a tick. A bot copes with a new level, a load or a rewind by itself. */
Input bot_play(Bot *bot, const World *world);

/* The same for only the seats whose bits are set, though it answers an offer for any. */
Input bot_play_seats(Bot *bot, const World *world, int32_t seats);
