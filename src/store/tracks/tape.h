/* Both tracks of a replay as it is being made. All but the newest block is kept compressed. */
#pragma once

#include "store/replay.h"
#include "store/tracks/block.h"

/* Starts as {0}. */
typedef struct Tape {
    Buffer start;   /* a save of frame 0 */
    Buffer sealed;  /* chunks, as they will be in the file */
    Buffer offsets; /* size_t: where each sealed block begins there */
    Buffer lengths; /* int32_t: its frames */
    Buffer moments;
    int32_t length; /* in frames, with the open block's */

    Stage stage;
    Buffer first_cells, last_cells;
    Block block;
    Buffer steps;
} Tape;

/* Call before the first frame of each level. */
void tape_set_stage(Tape *tape, const Scene *scene);

void tape_add(Tape *tape, const Scene *scene, Events events, const Step *step);

/* Keeps the first frames, of which the last is in the present level and shows this scene. */
bool tape_cut(Tape *tape, int32_t length, const Scene *scene, Error *error);

/* Fills an empty tape with the whole of a replay, to be added to. */
bool tape_load(Tape *tape, Replay *replay, Error *error);

/* Whether memory ran out at any time. */
bool tape_has_failed(const Tape *tape);

/* Appends a whole replay file. */
void tape_write(Buffer *out, const Tape *tape, const ReplayInfo *info);

void tape_free(Tape *tape);
