/* The Scene of a guess, made fit to look at. What a correction has moved glides to its new place,
 * what the guess has killed reels until that is confirmed, and the score is the confirmed one. */
#pragma once

#include "net/rollback/rollback.h"

/* Starts as {0}. */
typedef struct Smoothing {
    Scene scene;
    Buffer actors, sure_actors;
    Buffer shown, last_shown; /* what is remembered of each actor */
    Point view, view_offset;
    int32_t depth; /* of the level that they are in; 0 before the first Scene */
} Smoothing;

/* Call after rollback_correct, and before the guess advances. */
void smoothing_absorb(Smoothing *smoothing, const World *guess);

/* Call once a tick. The Scene lasts until the next call, or until the Rollback changes. */
const Scene *smoothing_scene(Smoothing *smoothing, const Rollback *rollback);

/* It can be used again afterwards, for another game. */
void smoothing_free(Smoothing *smoothing);
