/* A Block as bytes. Its actors are stored in lanes, by id, so that the rows of one actor follow
 * one another and each column is a history that changes little from row to row. */
#include <string.h>

#include "sim/entity.h"
#include "sim/rules.h"
#include "store/format/cells.h"
#include "store/format/table.h"
#include "store/release_1_0.h"
#include "store/tracks/block.h"

enum {
    LANES = 1024
};

/* For each lane, its next row. */
typedef struct Lanes {
    int32_t next[LANES + 1];
} Lanes;

static Lanes lay_out_lanes(const int32_t *ids, int32_t count) {
    Lanes lanes = {{0}};
    for (int32_t i = 0; i < count; i++) {
        lanes.next[ids[i] % LANES + 1]++;
    }
    for (int32_t lane = 1; lane < LANES; lane++) {
        lanes.next[lane] += lanes.next[lane - 1];
    }
    return lanes;
}

static void write_actors(Buffer *out, const SceneActor *actors, int32_t count) {
    Buffer ids = {0};
    Buffer sorted = {0};
    if (buffer_extend(&ids, (size_t)count * sizeof(int32_t)) != NULL &&
        buffer_extend(&sorted, (size_t)count * sizeof(SceneActor)) != NULL) {
        for (int32_t i = 0; i < count; i++) {
            ROWS(int32_t, ids)[i] = actors[i].id;
        }
        Lanes lanes = lay_out_lanes(ROWS(int32_t, ids), count);
        for (int32_t i = 0; i < count; i++) {
            ROWS(SceneActor, sorted)[lanes.next[actors[i].id % LANES]++] = actors[i];
        }
        table_write(out, &id_schema, ids.bytes, count);
        table_write(out, &actor_schema, sorted.bytes, count);
    }
    out->failed |= ids.failed || sorted.failed;
    buffer_free(&ids);
    buffer_free(&sorted);
}

void block_write(Buffer *out, const Block *block) {
    const BlockPlace end = block_place(block, block_length(block));
    table_write(out, &frame_schema, block->frames.bytes, block_length(block));
    write_actors(out, ROWS(SceneActor, block->actors), end.actor);
    table_write(out, &event_schema, block->events.bytes, end.event);
    table_write(out, &change_schema, block->changes.bytes, end.change);
}

static bool read_counted(Source *source, Reader *reader, const Schema *schema, int32_t count,
                         Buffer *rows) {
    return table_read_rows(source, reader, schema, count, rows) &&
           (rows->size == (size_t)count * schema->size ||
            source_impossible(source, "its %s table has too few rows", schema->name));
}

static bool read_actors(Source *source, Reader *reader, int32_t count, Buffer *actors) {
    Buffer ids = {0};
    Buffer sorted = {0};
    buffer_truncate(actors, 0);
    const bool ok = read_counted(source, reader, &id_schema, count, &ids) &&
                    read_counted(source, reader, &actor_schema, count, &sorted) &&
                    (buffer_extend(actors, sorted.size) != NULL || source_out_of_memory(source));
    if (ok) {
        Lanes lanes = lay_out_lanes(ROWS(int32_t, ids), count);
        for (int32_t i = 0; i < count; i++) {
            const int32_t id = ROWS(int32_t, ids)[i];
            ROWS(SceneActor, *actors)[i] = ROWS(SceneActor, sorted)[lanes.next[id % LANES]++];
            ROWS(SceneActor, *actors)[i].id = id;
        }
    }
    buffer_free(&ids);
    buffer_free(&sorted);
    return ok;
}

static bool frame_is_valid(const Content *content, const ReplayFrame *frame,
                           const ReplayStage *stage) {
    const bool has_map = stage->width > 0;
    const Point view =
        has_map ? (Point){VIEW_WIDTH, VIEW_HEIGHT} : (Point){INVASION_SIZE, INVASION_SIZE};
    const Point canvas = {view.x / ART_PX, (view.y + (has_map ? HUD_HEIGHT : 0)) / ART_PX};
    const Hud *hud = &frame->hud;
    bool ok = frame->view.width == view.x && frame->view.height == view.y &&
              point_equals(frame->canvas, canvas) && has_map == rule_sets[hud->rules].has_map &&
              (hud->boss_kind == KIND_NONE || content->kinds[hud->boss_kind].is_boss);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Kind kind = hud->players[seat].kind;
        ok &= kind == KIND_NONE || kind_is_hero(kind);
    }
    return ok;
}

bool event_is_valid(const Event *event) {
    enum {
        WIDEST_RADIUS = 1 << 12
    };
    switch (event->type) {
    case EVENT_PUNCHED:
    case EVENT_KILLED:
    case EVENT_PUSHED:
    case EVENT_DASHED:
        return event->amount >= 0 && event->amount < DIRECTION_COUNT;
    case EVENT_DISCHARGED:
    case EVENT_ATTACKED:
    case EVENT_HOWLED:
    case EVENT_BURST:
    case EVENT_EXPLODED:
        return event->amount >= 0 && event->amount <= WIDEST_RADIUS;
    default:
        return true;
    }
}

static bool change_is_valid(const Content *content, const CellChange *change,
                            const ReplayStage *stage) {
    return change->index < stage->width * stage->height &&
           cell_is_possible(content, (Cell){(uint8_t)change->ground, (uint8_t)change->top, 0});
}

static bool block_is_valid(const Content *content, const Block *block, const ReplayStage *stage) {
    bool ok = true;
    for (int32_t i = 0; i < block_length(block); i++) {
        ok &= frame_is_valid(content, &ROWS(ReplayFrame, block->frames)[i], stage);
    }
    for (int32_t i = 0; i < ROW_COUNT(SceneActor, block->actors); i++) {
        ok &= ROWS(SceneActor, block->actors)[i].kind != KIND_NONE;
    }
    for (int32_t i = 0; i < ROW_COUNT(Event, block->events); i++) {
        ok &= event_is_valid(&ROWS(Event, block->events)[i]);
    }
    for (int32_t i = 0; i < ROW_COUNT(CellChange, block->changes); i++) {
        ok &= change_is_valid(content, &ROWS(CellChange, block->changes)[i], stage);
    }
    return ok;
}

bool block_read(Source *source, Reader *reader, const ReplayStage *stage, Block *block) {
    Reader frames = *reader;
    const bool is_old = source->names != NULL && source->names->is_from_1_0;
    if (!table_read_rows(source, reader, &frame_schema, BLOCK_MAX_FRAMES, &block->frames)) {
        return false;
    }
    const BlockPlace end = block_place(block, block_length(block));
    if (end.actor > BLOCK_FULL_ROWS + MAX_ENTITIES || end.event > BLOCK_FULL_ROWS + MAX_EVENTS ||
        end.change > BLOCK_FULL_ROWS + 2 * stage->width * stage->height) {
        return source_impossible(source, "a block is too large");
    }
    return read_actors(source, reader, end.actor, &block->actors) &&
           read_counted(source, reader, &event_schema, end.event, &block->events) &&
           read_counted(source, reader, &change_schema, end.change, &block->changes) &&
           (!is_old || upgrade_block_from_1_0(source, &frames, block)) &&
           (block_is_valid(source->content, block, stage) ||
            source_impossible(source, "a scene cannot be shown"));
}
