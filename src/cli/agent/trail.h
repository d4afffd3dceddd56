/* The inputs that led to a moment of play. Moments with a common past share it, so an agent may
 * branch as often as it likes, and any branch can still be played again from its start. */
#pragma once

#include "run/run.h"

typedef struct Trail Trail;

/* A trail with no inputs yet. It copies the World; null if memory runs out. */
Trail *trail_begin(const Run *start);

/* Each of these is matched by a trail_release, which takes null too. */
Trail *trail_share(Trail *trail);
void trail_release(Trail *trail);

/* Adds one tick. Those who share the trail do not see it. */
bool trail_add(Trail **trail, const Input *input, Error *error);

int64_t trail_ticks(const Trail *trail);

/* Plays it again, and writes a replay and a picture of its last frame. Either path may be null. */
bool trail_write(const Trail *trail, const char *replay_path, const char *picture_path,
                 Error *error);
