/* What a level or a player decides before play begins. */
#pragma once

#include "base/geometry.h"
#include "sim/ids.h"

enum {
    WAVE_MAX = 32,
    LEVEL_PERKS = 8,
    ROUTE_MAX = 64,
    MAX_THREAT_PERCENT = 1000,
    MAX_CALLS = 99,
    MOST_MOVES = 16,
    MAX_PLATES = 99,
    MAX_FLOCK = 500,
    THING_MAX_VALUE = 100000,
};

/* UFOs, in order of arrival. */
typedef struct Wave {
    int32_t count;
    int32_t kinds[WAVE_MAX];
} Wave;

/* What a hero can do in a trick shot. Stored. */
typedef enum MoveVerb {
    DO_NONE,
    DO_STEP,
    DO_CALL,
    DO_DASH,
    DO_PUNCH,
    DO_COUNT,
} MoveVerb;

typedef struct TrickMove {
    int32_t verb, way; /* a MoveVerb and a Direction */
    Point square;      /* where it is done; x is -1 for wherever the hero stands */
} TrickMove;

typedef struct LevelSettings {
    Theme theme;
    Goal goal;
    int32_t par_seconds;            /* 0 for none */
    int32_t threat_percent;         /* of the damage that players take; 0 for 100 */
    int32_t teach;                  /* non-zero shows the beginner's prompts */
    Wave alarm;                     /* shared out evenly over the alarm's steps */
    Wave finale;                    /* called by the last treasure */
    Wave hunters;                   /* the monsters that greed sends, in turn */
    int32_t quota_percent;          /* of the treasure that `loot` demands; 0 for 100 */
    int32_t outlast_seconds;        /* that win a `horde`; 0 if only closing its burrows does */
    int32_t calls;                  /* that a `trick` allows */
    Challenge challenge;            /* for the level's own medal */
    Perk perks[LEVEL_PERKS];        /* that the heroes are given as it begins */
    TrickMove solution[MOST_MOVES]; /* of a `trick`, less its steps; then DO_NONE */
} LevelSettings;

/* What a level may say about one thing. 0 leaves each as its kind has it. */
typedef struct Traits {
    int32_t health, damage; /* up to THING_MAX_VALUE */
    int32_t speed, sight;   /* within the limits of KindTuning */
    int32_t loot;           /* the TileId that a monster leaves */
    int32_t asleep;         /* non-zero: a monster sleeps until noise wakes it */
    int32_t plates;         /* up to MAX_PLATES */
    int32_t count;          /* a flock of so many, up to MAX_FLOCK, round its square */
} Traits;
