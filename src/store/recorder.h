/* Steps a Run, keeping both tracks of its replay and what it takes to rewind. */
#pragma once

#include "base/buffer.h"
#include "run/run.h"
#include "store/replay.h"

enum {
    REWIND_TICKS = 5 * TICKS_PER_SECOND
};

typedef struct Recorder Recorder;

/* Starts from where the run is now. The Run stays the caller's, and must not move. */
Recorder *recorder_create(Run *run, Error *error);

/* The same, adding to a replay that ends at this very moment; see replay_ends_at. */
Recorder *recorder_resume(Run *run, Replay *replay, Error *error);

void recorder_free(Recorder *recorder);

/* In place of run_step. It ends a rewind, and fills in the input's `rewinds_spent`. */
bool recorder_step(Recorder *recorder, const Input *input, Error *error);

/* The present moment, until the next step or rewind; its HUD counts a rewind in progress. */
const Scene *recorder_scene(const Recorder *recorder);

/* Whether recorder_rewind would move. It does from a defeat, however long ago, but not from a win
 * or into the level before. */
bool recorder_can_rewind(const Recorder *recorder);

/* Call each frame that the key is held, in place of a step. The first call spends a rewind; at
 * REWIND_TICKS back it stands still. The scene comes from the recording, so that it costs the same
 * on any level, and the World is left where it was until it is settled. */
bool recorder_look_back(Recorder *recorder, int32_t ticks, Error *error);

/* Brings the World to the tick of the scene. Stepping and encoding do so too. */
void recorder_settle(Recorder *recorder);

/* recorder_look_back, and then recorder_settle. */
bool recorder_rewind(Recorder *recorder, int32_t ticks, Error *error);

const World *recorder_world(const Recorder *recorder);

/* The replay so far. Recording may go on afterwards. */
bool recorder_encode(Recorder *recorder, Buffer *out, Error *error);
bool recorder_write(Recorder *recorder, const char *path, Error *error);
