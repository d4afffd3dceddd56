/* Both tracks of a replay as it is being made. All but the newest block is kept compressed. */
#pragma once

#include "store/replay.h"
#include "store/tracks/block.h"

/* Starts as {.content = CONTENT}. */
typedef struct ReplayWriter {
    const Content *content;
    Buffer start;   /* a save of frame 0 */
    Buffer sealed;  /* chunks, as they will be in the file */
    Buffer offsets; /* size_t: where each sealed block begins there */
    Buffer lengths; /* int32_t: its frames */
    Buffer moments;
    int32_t length; /* in frames, with the open block's */

    ReplayStage stage;
    Buffer first_cells, last_cells;
    Block block;
    Buffer steps;
} ReplayWriter;

/* Call before the first frame of each level. */
void replay_writer_set_stage(ReplayWriter *writer, const Scene *scene);

void replay_writer_add(ReplayWriter *writer, const Scene *scene, Events events, const Step *step);

/* Keeps the first frames, of which the last is in the present level. */
bool replay_writer_cut(ReplayWriter *writer, int32_t length, Error *error);

/* The last frame, until the writer next changes. */
void replay_writer_show(const ReplayWriter *writer, Scene *scene);

/* Fills an empty writer with the whole of a replay, to be added to. */
bool replay_writer_load(ReplayWriter *writer, Replay *replay, Error *error);

/* Whether memory ran out at any time. */
bool replay_writer_has_failed(const ReplayWriter *writer);

/* Appends a whole replay file. */
void replay_writer_write(Buffer *out, const ReplayWriter *writer, const ReplayInfo *info);

void replay_writer_free(ReplayWriter *writer);
