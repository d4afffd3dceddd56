/* One game played to its end by a bot, for tests and the balance report. */
#pragma once

#include "bot/bot.h"
#include "named.h"
#include "run/run.h"

typedef struct Match {
    bool won, lost; /* neither, if time ran out */
    int32_t ticks, depth;
    int32_t kills, crossfire_kills;
    int32_t damage_percent; /* of the hero's health, or the Defender's armour */
    Kind killer;
} Match;

bool match_play(Match *match, const char *what, const RunOptions *options, BotSkill skill,
                int32_t most_ticks, Error *error);
