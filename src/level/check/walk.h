/* The flood behind reach.h. Every mark that it makes goes on a trail, which serves both as its
 * queue and as the way to take a choice of door back. */
#pragma once

#include "level/level.h"

typedef enum WalkMark {
    WALK_REACHED = 1 << 0,
    WALK_TOUCHED = 1 << 1, /* an obstacle beside a reached square */
    WALK_OPENED = 1 << 2,  /* a gate whose plate was pressed, or a hole that was bridged */
} WalkMark;

typedef enum Leniency {
    LENIENCY_NONE,
    LENIENCY_DOORS,
    LENIENCY_ALL, /* whatever could ever give way does */
} Leniency;

/* What reaching a square gains from the things on it. */
typedef struct SquareGains {
    uint16_t keys, goals;
    bool bomb;
} SquareGains;

/* A copy of this is a point to which the walk can be rewound. */
typedef struct WalkProgress {
    int32_t trail_length, door_count;
    int32_t goals, keys_found;
    bool can_blast;
} WalkProgress;

typedef struct Walk {
    const Map *map;
    Leniency leniency;
    bool has_sky, has_gates, has_holes;
    bool alarm_waits;        /* for the first treasure */
    bool freezes[MAX_NAMED]; /* the tiles that a call can make a way of */
    int32_t treasure;        /* the trait of the tiles that count among the goals */
    int32_t goal_count;
    SquareGains *gains;
    uint8_t *marks;
    int32_t *trail;
    int32_t *doors; /* those touched, as map indexes, in that order */
    WalkProgress progress;
    int64_t effort_left; /* below 0, the walk has given up */
} Walk;

/* False if memory runs out; free it either way. */
bool walk_init(Walk *walk, const Level *level, bool uses_frost);

/* Steps onto a square, even a locked door, and goes on as far as it can without a key. */
void walk_from(Walk *walk, int32_t index);

void walk_rewind(Walk *walk, WalkProgress progress);
void walk_free(Walk *walk);
