/* Games with every species in them, whose level, tuning and input are frozen here: only a change
 * of the rules can change how they go. They need no file and no library. */
#pragma once

#include "sim/world.h"

enum {
    ZOO_GAMES = 11,
    ZOO_RAID = 0,    /* the game with all the monsters and UFOs, on normal */
    ZOO_ENDLESS = 1, /* on easy */
    ZOO_DAILY = 3,
    ZOO_OGRE_KING = 4,
    ZOO_INVASION = 9,
    ZOO_TICKS = 1800,
};

const char *zoo_name(int32_t game);

/* Aborts if memory runs out. */
World *zoo_open(int32_t number);

/* What is pressed in the next tick. It depends on the tick alone. */
Input zoo_input(const World *world);

Tuning zoo_tuning(void);
