/* Everything from outside that affects play, for one tick. */
#pragma once

#include "base/geometry.h"
#include "sim/ids.h"

/* A bit is set while its button is held; the simulation finds the presses. */
typedef enum Button {
    BUTTON_UP = 1 << 0,
    BUTTON_DOWN = 1 << 1,
    BUTTON_LEFT = 1 << 2,
    BUTTON_RIGHT = 1 << 3,
    BUTTON_ATTACK = 1 << 4,
    BUTTON_SPECIAL = 1 << 5,
    BUTTON_USE = 1 << 6,
    BUTTON_NEXT = 1 << 7,
    BUTTON_DROP = 1 << 8,
    BUTTON_TAKE = 1 << 9, /* Forage: pick up what lies underfoot */
    BUTTON_CALL = 1 << 10,
    BUTTON_DASH = 1 << 11,
    BUTTON_CANCEL = 1 << 12, /* while it is held, letting go of Call calls nothing */
    BUTTON_ALL = (1 << 13) - 1,
} Button;

/* A run that ever had one of these is marked as assisted. */
typedef enum Assist {
    ASSIST_INVULNERABLE = 1 << 0,
    ASSIST_AUTO_FIRE = 1 << 1, /* attacks whenever something is in reach */
    ASSIST_SLOW = 1 << 2,      /* the loop runs below full speed */
    ASSIST_AUTO_CALL = 1 << 3, /* calls whenever that would hit a crowd */
    ASSIST_ALL = (1 << 4) - 1,
} Assist;

typedef struct PlayerInput {
    int32_t buttons;
    int32_t join;   /* a hero's Kind: joins as that hero, if this seat is free */
    int32_t leave;  /* non-zero: gives up the seat, unless it is the last one taken */
    int32_t drop;   /* a TileId: puts that item down, whichever slot holds it */
    int32_t choice; /* while the run awaits one: a row of the Offer, from 1 */
} PlayerInput;

/* Any values are safe: those that mean nothing are ignored. */
typedef struct Input {
    PlayerInput players[MAX_PLAYERS];
    int32_t assists;
    /* How many rewinds this level has used so far. A rewind restores a World that does not know of
     * it, so it comes in as input, and a replay of the inputs gives the same World. A number
     * below the World's own means nothing. */
    int32_t rewinds_spent;
} Input;

/* Between direction buttons and a step of -1, 0 or 1 on each axis. */
static inline Point buttons_to_step(int32_t buttons) {
    return (Point){((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0),
                   ((buttons & BUTTON_DOWN) != 0) - ((buttons & BUTTON_UP) != 0)};
}

static inline int32_t buttons_from_step(Point step) {
    return (step.x > 0 ? BUTTON_RIGHT : 0) | (step.x < 0 ? BUTTON_LEFT : 0) |
           (step.y > 0 ? BUTTON_DOWN : 0) | (step.y < 0 ? BUTTON_UP : 0);
}
