/* A bot as one machine's players in an online game. */
#pragma once

#include "bot/bot.h"
#include "net/netplay/netplay.h"

/* Gives the buttons of the local seats, and answers any offer that is theirs to answer. */
Input online_bot_play(Bot *bot, Netplay *netplay);
