/* Play that waits for nobody. There are two Worlds: the confirmed one, which has had only inputs
 * that are final, and a guess, which runs ahead of it on the buttons that are known so far. When a
 * guess proves wrong, it is made again from the confirmed World. Nothing here knows of a network.
 */
#pragma once

#include "net/rollback/event_filter.h"
#include "run/run.h"

enum {
    MOST_TICKS_AHEAD = 40, /* that the guess may be of the confirmed World */
    HISTORY_TICKS = 1024,  /* a ring, for those to come and those that a peer may have missed */
    HASH_GAP_TICKS = 15,
};

/* Starts as {0}. */
typedef struct Rollback {
    Run run;      /* confirmed */
    World *guess; /* never leaves the confirmed level */
    Buffer guess_events;
    EventFilter filter;

    Input inputs[HISTORY_TICKS];     /* by tick: final ones, and after them the known buttons */
    int32_t known[MAX_PLAYERS];      /* the last tick for which each seat's buttons are known */
    Input guessed[MOST_TICKS_AHEAD]; /* by tick: what the guess was stepped with */
    bool is_wrong;                   /* a confirmed tick went otherwise than it was guessed */
    uint32_t hashes[HISTORY_TICKS / HASH_GAP_TICKS];

    int32_t rollbacks, ticks_redone;
} Rollback;

/* Starts anew from the run, which it takes even on failure. */
bool rollback_begin(Rollback *rollback, Run *run, Error *error);
void rollback_free(Rollback *rollback);

static inline int32_t rollback_confirmed(const Rollback *rollback) {
    return rollback->run.world->run.tick;
}

static inline int32_t rollback_present(const Rollback *rollback) {
    return rollback->guess->run.tick;
}

static inline bool rollback_can_advance(const Rollback *rollback) {
    return rollback_present(rollback) < rollback_confirmed(rollback) + MOST_TICKS_AHEAD;
}

/* Takes in a seat's buttons. A tick that is confirmed, or too far off, is passed over. */
void rollback_learn(Rollback *rollback, int32_t seat, int32_t tick, int32_t buttons);

/* Final for a confirmed tick. For a later one, each seat holds what it was last known to. */
Input rollback_input(const Rollback *rollback, int32_t tick);

/* Makes one more tick final. Call rollback_correct before the guess is next used. */
bool rollback_confirm(Rollback *rollback, const Input *input, Error *error);

/* Makes the guess again, up to the tick where it was, if anything has shown it to be wrong. */
void rollback_correct(Rollback *rollback);

/* Steps the guess, which must be able to advance. */
void rollback_advance(Rollback *rollback);

/* The confirmed World is hashed every HASH_GAP_TICKS. These give the last such tick up to one that
 * is confirmed, and its hash. */
int32_t rollback_hash_tick(int32_t tick);
uint32_t rollback_hash(const Rollback *rollback, int32_t tick);
