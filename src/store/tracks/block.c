#include "store/tracks/block.h"

#include <string.h>

BlockPlace block_place(const Block *block, int32_t frame) {
    BlockPlace place = {0};
    for (int32_t i = 0; i < frame; i++) {
        const ReplayFrame *earlier = &ROWS(ReplayFrame, block->frames)[i];
        place.actor += earlier->actor_count;
        place.event += earlier->event_count;
        place.change += earlier->change_count;
    }
    return place;
}

ReplayFrame frame_of(const Scene *scene, Events events) {
    ReplayFrame frame = {
        .tick = scene->tick,
        .canvas = scene->canvas,
        .view = scene->view,
        .revision = scene->terrain.revision,
        .hud = scene->hud,
        .pointer_count = scene->pointer_count,
        .actor_count = scene->actor_count,
        .event_count = events.count,
    };
    memcpy(frame.pointers, scene->pointers, (size_t)scene->pointer_count * sizeof(Point));
    return frame;
}

static int32_t add_changes(Block *block, const Terrain *terrain, Cell *known) {
    const int32_t before = ROW_COUNT(CellChange, block->changes);
    const int32_t width = terrain->width;
    for (int32_t row = 0; row < width * terrain->height; row += width) {
        if (memcmp(known + row, terrain->cells + row, (size_t)width * sizeof(Cell)) == 0) {
            continue;
        }
        for (int32_t i = row; i < row + width; i++) {
            const Cell cell = terrain->cells[i];
            if (memcmp(&known[i], &cell, sizeof cell) != 0) {
                const CellChange change = {i, cell.ground, cell.top, cell.wear};
                buffer_append(&block->changes, &change, sizeof change);
                known[i] = cell;
            }
        }
    }
    return ROW_COUNT(CellChange, block->changes) - before;
}

void block_add(Block *block, const Scene *scene, Events events, Cell *known) {
    ReplayFrame frame = frame_of(scene, events);
    const int32_t length = block_length(block);
    if (length == 0 || ROWS(ReplayFrame, block->frames)[length - 1].revision != frame.revision) {
        frame.change_count = add_changes(block, &scene->terrain, known);
    }
    buffer_append(&block->frames, &frame, sizeof frame);
    buffer_append(&block->actors, scene->actors, (size_t)frame.actor_count * sizeof(SceneActor));
    buffer_append(&block->events, events.items, (size_t)frame.event_count * sizeof(Event));
}

void block_change_cells(const Block *block, int32_t first, int32_t end, Cell *cells) {
    for (int32_t i = first; i < end; i++) {
        const CellChange *change = &ROWS(CellChange, block->changes)[i];
        cells[change->index] =
            (Cell){(uint8_t)change->ground, (uint8_t)change->top, (uint8_t)change->wear};
    }
}

void block_show(const Block *block, int32_t frame, const ReplayStage *stage, const Cell *cells,
                Scene *scene) {
    const ReplayFrame *shown = &ROWS(ReplayFrame, block->frames)[frame];
    scene->tick = shown->tick;
    scene->canvas = shown->canvas;
    scene->view = shown->view;
    scene->label = stage->label;
    scene->terrain = (Terrain){stage->width, stage->height, stage->theme, shown->revision, cells};
    scene->hud = shown->hud;
    scene->pointer_count = shown->pointer_count;
    memcpy(scene->pointers, shown->pointers, sizeof scene->pointers);
    scene->actor_count = shown->actor_count;
    scene->actors = ROWS(SceneActor, block->actors) + block_place(block, frame).actor;
}

bool block_is_full(const Block *block) {
    const int32_t later_changes =
        ROW_COUNT(CellChange, block->changes) - block_place(block, block_length(block) > 0).change;
    return block_length(block) >= BLOCK_MAX_FRAMES ||
           ROW_COUNT(SceneActor, block->actors) >= BLOCK_FULL_ACTORS ||
           ROW_COUNT(Event, block->events) >= BLOCK_FULL_ROWS || later_changes >= BLOCK_FULL_ROWS;
}

bool block_has_failed(const Block *block) {
    return block->frames.failed || block->actors.failed || block->events.failed ||
           block->changes.failed;
}

void block_cut(Block *block, int32_t length) {
    const BlockPlace end = block_place(block, length);
    KEEP_ROWS(ReplayFrame, block->frames, length);
    KEEP_ROWS(SceneActor, block->actors, end.actor);
    KEEP_ROWS(Event, block->events, end.event);
    KEEP_ROWS(CellChange, block->changes, end.change);
}

void block_free(Block *block) {
    buffer_free(&block->frames);
    buffer_free(&block->actors);
    buffer_free(&block->events);
    buffer_free(&block->changes);
}
