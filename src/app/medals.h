/* The medals, as the screens show them. Medal number `n` is the bit `1 << n` of a Medal. */
#pragma once

#include "app/short_text.h"
#include "sim/world.h"

enum {
    MEDAL_COUNT = 4
};

typedef struct MedalNote {
    ShortText demand;   /* "Kill 20 with one call" */
    ShortText standing; /* "14 of 20" */
    bool is_met;        /* if the level were won now */
} MedalNote;

/* Those that a level can be won with. */
int32_t medals_offered(const LevelSettings *settings);

/* How many. */
int32_t medals_in(int32_t medals);

const char *medal_sprite(int32_t number, bool is_won);
ShortText medal_demand_of(Challenge challenge);
MedalNote medal_note(const World *world, int32_t number);
