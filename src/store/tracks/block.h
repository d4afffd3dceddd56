/* Some seconds of the scene track. Its first frame carries every cell that differs from the
 * ReplayStage's, so a block can be shown without those before it. */
#pragma once

#include "store/tracks/replay_schema.h"

/* Starts as {0}. The last three hold the rows of one frame after another. */
typedef struct Block {
    Buffer frames, actors, events, changes;
} Block;

/* Where a frame's rows begin in each table. */
typedef struct BlockPlace {
    int32_t actor, event, change;
} BlockPlace;

static inline int32_t block_length(const Block *block) {
    return ROW_COUNT(ReplayFrame, block->frames);
}

BlockPlace block_place(const Block *block, int32_t frame);

/* All of a Scene that goes in a ReplayFrame; it has no changes yet. */
ReplayFrame frame_of(const Scene *scene, Events events);

/* `known` has the cells as the block has them so far, and is brought up to date. */
void block_add(Block *block, const Scene *scene, Events events, Cell *known);

/* Makes the changes from one up to another. */
void block_change_cells(const Block *block, int32_t first, int32_t end, Cell *cells);

/* Fills in all of a Scene but its Content. It borrows the block's actors, and the cells. */
void block_show(const Block *block, int32_t frame, const ReplayStage *stage, const Cell *cells,
                Scene *scene);

bool block_is_full(const Block *block);
bool block_has_failed(const Block *block);

/* Keeps the first frames. */
void block_cut(Block *block, int32_t length);
void block_free(Block *block);

void block_write(Buffer *out, const Block *block);

/* Replaces the block with one that is safe to show on that stage. */
bool block_read(Source *source, Reader *reader, const ReplayStage *stage, Block *block);

/* Whether its amount suits its type. */
bool event_is_valid(const Event *event);
