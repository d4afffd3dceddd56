/* What a Replay holds, for the files of this layer alone. */
#pragma once

#include "base/file.h"
#include "store/format/names.h"
#include "store/replay.h"
#include "store/tracks/block.h"

/* Where a block is in the file. */
typedef struct BlockEntry {
    int32_t first_frame, length;
    const Chunk *stage, *scenes, *steps;
} BlockEntry;

struct Replay {
    Path name;
    const Content *content;
    Buffer file, chunks;
    ReplayInfo info;
    Names names;
    Buffer entries, moments;

    /* What is unpacked now. */
    const Chunk *open_stage;
    ReplayStage stage;
    Buffer first_cells;
    const BlockEntry *open_entry;
    Block block;
    Buffer cells;
    int32_t changes_made; /* of the block's, to `cells` */
    Buffer room;

    Scene scene;
    Events events;
};
