/* Where a hero on foot can get to, with the keys, plates, crates and blasts found on the way,
 * and with calls from the sky. docs/levels.md gives the rules. The time taken is in proportion to
 * the map's size: a puzzle that would take longer to settle gets the benefit of the doubt. */
#pragma once

#include "level/level.h"

typedef struct Reach {
    const Map *map;
    uint8_t *marks;
    int32_t goals_missed; /* of the treasure that the goal demands, and the things it must reach */
    bool found_key;
} Reach;

typedef enum Locks {
    LOCKS_NEED_KEYS, /* the keys are spent in the way that reaches most goals */
    LOCKS_IGNORED,
} Locks;

/* From the level's first hero; with none, nothing is reached. False if memory runs out. */
bool reach_find(Reach *reach, const Level *level, Locks locks);
bool reach_find_without_frost(Reach *reach, const Level *level);

bool reach_has(const Reach *reach, Point square);

/* Safe on a Reach that is all zero. */
void reach_free(Reach *reach);
