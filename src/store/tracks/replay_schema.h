/* The rows that a replay is made of, and how they are stored. */
#pragma once

#include "sim/event.h"
#include "sim/input.h"
#include "sim/scene.h"
#include "store/format/chunk.h"
#include "store/format/schema.h"

/* What the Scenes of one level share. Its cells, as recording found them, follow it. */
typedef struct ReplayStage {
    Label label;
    int32_t width, height, theme;
} ReplayStage;

/* The rest of a Scene, but for the lists that have tables of their own. */
typedef struct ReplayFrame {
    int32_t tick;
    Point canvas;
    Rect view;
    int32_t revision;
    Hud hud;
    int32_t pointer_count;
    Point pointers[SCENE_MAX_POINTERS];
    int32_t actor_count, event_count, change_count;
} ReplayFrame;

typedef struct CellChange {
    int32_t index;
    int32_t ground, top, wear;
} CellChange;

/* What led to a frame. The hash is of the World after it, and is 0 but once a second. */
typedef struct Step {
    Input input;
    uint32_t hash_low, hash_high;
} Step;

enum {
    BLOCK_MAX_FRAMES = 10 * TICKS_PER_SECOND,
    BLOCK_FULL_ROWS = 1 << 15, /* a block ends once one of its tables has so many */
    BLOCK_FULL_ACTORS = 10000, /* it ends sooner for these, or packing it would hold up a frame */
};

extern const Schema info_schema, moment_schema, length_schema;
extern const Schema stage_schema, frame_schema, id_schema, actor_schema, event_schema;
extern const Schema change_schema, step_schema;

extern const ChunkType info_chunk, index_chunk, start_chunk, stage_chunk, scenes_chunk, steps_chunk;
