/* The sky layer: its field, and the UFOs that are yet to come. A Raid has one over its map, and
 * Invasion has one alone. UFOs, Defenders and lasers live in the World's entity table. */
#pragma once

#include "base/error.h"
#include "sim/entity.h"

enum {
    /* All of a level's alarm and finale, and two more for each further player. */
    MOST_WAITING = 2 * WAVE_MAX + 2 * (MAX_PLAYERS - 1)
};

typedef struct UfoLine {
    int32_t count;
    int32_t kinds[MOST_WAITING];
} UfoLine;

typedef struct SpaceGame {
    Rect field;
    UfoLine waiting;
    int32_t arrival_rest; /* ticks until the next may come */
    int32_t lock_rest;    /* ticks until another may mark a ring, so that rings come one by one */
    int32_t alarm_sent;   /* how much of the level's alarm list has been called */
    int32_t spares_sent;  /* saucers that replaced downed ones */
    int32_t arrivals;
    int32_t has_power; /* Defenders may fly */
    int32_t wrecks;    /* Defenders that a repair kit could rebuild */
    int32_t dive_rest; /* ticks until another may dive at a Defender */
    int32_t wing_turn; /* which place of the wing is charging */
} SpaceGame;

enum {
    SIMPLE_SAUCER_TYPE = 0 /* every Content has one */
};

/* The first kind whose class has that type number, or KIND_NONE. */
Kind space_game_kind_of_type(const World *world, int32_t type);

/* Adds a UFO of a type (simple saucer 0, fast ship 1, super saucer 2, ...) with this centre.
 * Null, with the cause, for an unknown type or a full table. */
Entity *space_game_add_ufo(World *world, int32_t type, Point centre, Error *error);

/* The height of one of the lanes, which any number picks from in turn. */
int32_t space_game_lane(const World *world, int32_t number);

/* Puts a UFO in line to arrive. */
void space_game_call(World *world, Kind kind);

/* Lets the next UFO in when it is due and fewer than `most` are aloft. */
void space_game_step(World *world, int32_t gap_ticks, int32_t most);

/* Aloft or waiting. */
int32_t space_game_ufos_left(const World *world);

/* The UFO that a laser from the player's side hits at this place, or null. */
Entity *space_game_ufo_at(World *world, Point at, int32_t slack);

Entity *space_game_nearest_ufo(World *world, Point at);
