/* Games with every kind, tile and perk in them, whose level and input are made here. Given their
 * stock, they need no file and no library, so any compiler can build them for any machine. */
#pragma once

#include "sim/world.h"

enum {
    ZOO_RAID = 0,    /* the game with all the monsters and UFOs, on normal */
    ZOO_ENDLESS = 1, /* on easy, with every perk */
    ZOO_DAILY = 3,
    ZOO_OGRE_KING = 4,
    ZOO_INVASION = 9,
    ZOO_TRICK = 13, /* the last; it is undone by actions, not rewound */
    ZOO_GAMES = 14,
    ZOO_TICKS = 1800,
};

typedef struct ZooGame {
    Mode mode;
    int32_t mode_flags, rules, difficulty;
    Theme theme;
    Kind boss;
    Goal goal;
    int32_t has_perks, is_looted;
} ZooGame;

/* All that the zoo takes from the game's data, as plain words. */
typedef struct ZooStock {
    ZooGame games[ZOO_GAMES];
    Tuning tuning;
    RouteMap route; /* of the Expedition */
} ZooStock;

/* zoo_stock.c */
const ZooStock *zoo_stock(void);

/* Aborts if memory runs out. */
World *zoo_open(const ZooStock *stock, int32_t number);

/* What is pressed in the next tick. It depends on the tick alone. */
Input zoo_input(const World *world);

/* Plays each game, and prints its hash. */
void zoo_print_hashes(const ZooStock *stock);
