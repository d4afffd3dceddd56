/* One game played to its end by a bot or a dumb player, for tests and the balance report. */
#pragma once

#include "bot/bot.h"
#include "named.h"
#include "run/run.h"

/* The bots' own come first, at their BotSkills. The rest are the measure of whether skill pays. */
typedef enum Contender {
    DUMB_WALKER = BOT_SKILL_COUNT, /* walks at the goal, holding attack */
    DUMB_MASHER,                   /* does that, and mashes Call and dash */
    DUMB_CIRCLER,                  /* circles, mashing all */
    DUMB_NO_CALL,                  /* the regular bot with Call removed */
    CONTENDER_COUNT,
} Contender;

const char *contender_name(int32_t contender);

typedef struct Entry {
    const char *what; /* as for run_open, or `raid-N` for the generated raid of that depth */
    RunOptions options;
    int32_t contender;
    int32_t knack;  /* a masher's ticks between presses, or a circler's radius in squares; or 0 */
    Kind only_hull; /* in place of every UFO of a raid's alarm; or KIND_NONE */
    int32_t most_ticks; /* in an Expedition, for each raid */
    Perk favourite;     /* the family that a bot builds toward; or PERK_NONE */
    bool picks_at_random;
} Entry;

typedef struct RaidNote {
    RouteStop stop;
    int32_t ticks, damage_percent;
} RaidNote;

typedef struct Match {
    bool won, lost;              /* neither, if time ran out */
    int32_t ticks, lonely_ticks; /* the second with no foe within six squares, on foot */
    int32_t depth;
    int32_t kills, crossfire_kills;
    int32_t calls, big_calls, best_call, called_kills;
    int32_t damage_percent; /* of the hero's health, or the Defender's armour */
    Kind hero, killer;
    Perk favourite;
    uint8_t stacks[MAX_NAMED];   /* of each perk, at the end */
    RaidNote raids[ROUTE_DEPTH]; /* of an Expedition */
} Match;

bool match_play(Match *match, const Entry *entry, Error *error);
