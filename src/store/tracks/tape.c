#include "store/tracks/tape.h"

#include "store/format/cells.h"
#include "store/format/table.h"
#include "store/tracks/reel.h"

static void write_open_block(Buffer *out, const Tape *tape) {
    Buffer contents = {0};
    block_write(&contents, &tape->block);
    chunk_write(out, scenes_chunk, &contents);
    table_write(&contents, &step_schema, tape->steps.bytes, ROW_COUNT(Step, tape->steps));
    chunk_write(out, steps_chunk, &contents);
    buffer_free(&contents);
}

static void seal_block(Tape *tape) {
    const int32_t length = block_length(&tape->block);
    if (length == 0 || tape_has_failed(tape)) {
        return;
    }
    buffer_append(&tape->offsets, &tape->sealed.size, sizeof(size_t));
    buffer_append(&tape->lengths, &length, sizeof length);
    write_open_block(&tape->sealed, tape);
    block_cut(&tape->block, 0);
    buffer_truncate(&tape->steps, 0);
}

static void copy_cells(Buffer *to, const void *cells, const Stage *stage) {
    buffer_truncate(to, 0);
    buffer_append(to, cells, (size_t)stage->width * (size_t)stage->height * sizeof(Cell));
}

static void mark(Tape *tape, MomentType type) {
    const Moment moment = {tape->length, (int32_t)type};
    buffer_append(&tape->moments, &moment, sizeof moment);
}

void tape_set_stage(Tape *tape, const Scene *scene) {
    const Terrain *terrain = &scene->terrain;
    seal_block(tape);
    tape->stage = (Stage){scene->label, terrain->width, terrain->height, terrain->theme};
    copy_cells(&tape->first_cells, terrain->cells, &tape->stage);
    Buffer contents = {0};
    table_write(&contents, &stage_schema, &tape->stage, 1);
    cells_write(&contents, terrain->cells, terrain->width * terrain->height);
    chunk_write(&tape->sealed, stage_chunk, &contents);
    buffer_free(&contents);
    if (tape->length > 0) {
        mark(tape, MOMENT_LEVEL);
    }
}

static void mark_events(Tape *tape, Events events) {
    static const EventType marked[MOMENT_COUNT] = {
        [MOMENT_DEATH] = EVENT_DIED,
        [MOMENT_BOSS] = EVENT_BOSS_APPEARED,
        [MOMENT_BOSS_DEFEATED] = EVENT_BOSS_DEFEATED,
        [MOMENT_LEVEL] = EVENT_WAVE_WON,
    };
    for (int32_t i = 0; i < events.count; i++) {
        for (MomentType type = 0; type < MOMENT_COUNT; type++) {
            if (events.items[i].type == (int32_t)marked[type]) {
                mark(tape, type);
            }
        }
    }
}

void tape_add(Tape *tape, const Scene *scene, Events events, const Step *step) {
    if (block_is_full(&tape->block)) {
        seal_block(tape);
    }
    if (block_length(&tape->block) == 0 && !tape_has_failed(tape)) {
        copy_cells(&tape->last_cells, tape->first_cells.bytes, &tape->stage);
    }
    if (tape_has_failed(tape)) {
        return;
    }
    block_add(&tape->block, scene, events, ROWS(Cell, tape->last_cells));
    buffer_append(&tape->steps, step, sizeof *step);
    mark_events(tape, events);
    tape->length++;
}

static bool open_next(Source *source, Reader *file, Buffer *room, Reader *contents) {
    Chunk chunk;
    return chunk_read(source, file, &chunk) && chunk_open(source, &chunk, room, contents);
}

/* Drops the open block, and makes the last sealed one the open one again. */
static bool unseal_block(Tape *tape, Error *error) {
    const int32_t last = ROW_COUNT(size_t, tape->offsets) - 1;
    const size_t offset = ROWS(size_t, tape->offsets)[last];
    Source source = {.name = "the recording", .error = error};
    Reader file = {.at = tape->sealed.bytes + offset, .left = tape->sealed.size - offset};
    Buffer room = {0};
    Reader contents;
    tape->length -= block_length(&tape->block);
    const bool ok =
        open_next(&source, &file, &room, &contents) &&
        block_read(&source, &contents, &tape->stage, &tape->block) &&
        open_next(&source, &file, &room, &contents) &&
        table_read_rows(&source, &contents, &step_schema, BLOCK_MAX_FRAMES, &tape->steps);
    buffer_free(&room);
    buffer_truncate(&tape->sealed, offset);
    KEEP_ROWS(size_t, tape->offsets, last);
    KEEP_ROWS(int32_t, tape->lengths, last);
    tape->sealed.failed |= !ok;
    return ok;
}

bool tape_cut(Tape *tape, int32_t length, const Scene *scene, Error *error) {
    if (tape_has_failed(tape)) {
        return error_set(error, "out of memory");
    }
    while (tape->length - block_length(&tape->block) >= length) {
        if (!unseal_block(tape, error)) {
            return false;
        }
    }
    const int32_t kept = block_length(&tape->block) - (tape->length - length);
    block_cut(&tape->block, kept);
    KEEP_ROWS(Step, tape->steps, kept);
    copy_cells(&tape->last_cells, scene->terrain.cells, &tape->stage);
    int32_t moments = ROW_COUNT(Moment, tape->moments);
    while (moments > 0 && ROWS(Moment, tape->moments)[moments - 1].frame >= length) {
        moments--;
    }
    KEEP_ROWS(Moment, tape->moments, moments);
    tape->length = length;
    return true;
}

static void copy_blocks(Tape *tape, const Replay *replay) {
    const Chunk *stage = NULL;
    for (int32_t i = 0; i < ROW_COUNT(BlockEntry, replay->entries); i++) {
        const BlockEntry *entry = &ROWS(BlockEntry, replay->entries)[i];
        if (entry->stage != stage) {
            stage = entry->stage;
            chunk_write_stored(&tape->sealed, stage);
        }
        buffer_append(&tape->offsets, &tape->sealed.size, sizeof(size_t));
        buffer_append(&tape->lengths, &entry->length, sizeof entry->length);
        chunk_write_stored(&tape->sealed, entry->scenes);
        chunk_write_stored(&tape->sealed, entry->steps);
        tape->length += entry->length;
    }
}

bool tape_load(Tape *tape, Replay *replay, Error *error) {
    Source source = {.name = replay->name.text, .error = error};
    Reader start;
    if (!replay_seek(replay, replay_last_frame(replay), error) ||
        !chunks_open(&source, &replay->chunks, start_chunk, &replay->room, &start)) {
        return false;
    }
    buffer_append(&tape->start, start.at, start.left);
    buffer_append(&tape->moments, replay->moments.bytes, replay->moments.size);
    tape->stage = replay->stage;
    copy_cells(&tape->first_cells, replay->first_cells.bytes, &tape->stage);
    copy_blocks(tape, replay);
    /* This cuts nothing off, but opens the last block again. */
    return tape_cut(tape, tape->length, replay_scene(replay), error);
}

bool tape_has_failed(const Tape *tape) {
    return tape->start.failed || tape->sealed.failed || tape->offsets.failed ||
           tape->lengths.failed || tape->moments.failed || tape->first_cells.failed ||
           tape->last_cells.failed || tape->steps.failed || block_has_failed(&tape->block);
}

static void write_index(Buffer *contents, const Tape *tape) {
    const int32_t open_length = block_length(&tape->block);
    Buffer lengths = {0};
    buffer_append(&lengths, tape->lengths.bytes, tape->lengths.size);
    buffer_append(&lengths, &open_length, sizeof open_length);
    table_write(contents, &length_schema, lengths.bytes, ROW_COUNT(int32_t, lengths));
    table_write(contents, &moment_schema, tape->moments.bytes, ROW_COUNT(Moment, tape->moments));
    contents->failed |= lengths.failed;
    buffer_free(&lengths);
}

void tape_write(Buffer *out, const Tape *tape, const ReplayInfo *info) {
    if (tape_has_failed(tape)) {
        out->failed = true;
        return;
    }
    Buffer contents = {0};
    magic_write(out, FILE_REPLAY);
    table_write(&contents, &info_schema, info, 1);
    chunk_write(out, info_chunk, &contents);
    write_index(&contents, tape);
    chunk_write(out, index_chunk, &contents);
    buffer_append(&contents, tape->start.bytes, tape->start.size);
    chunk_write(out, start_chunk, &contents);
    buffer_append(out, tape->sealed.bytes, tape->sealed.size);
    write_open_block(out, tape);
    chunks_end(out);
    buffer_free(&contents);
}

void tape_free(Tape *tape) {
    Buffer *const buffers[] = {&tape->start,      &tape->sealed,  &tape->offsets,
                               &tape->lengths,    &tape->moments, &tape->first_cells,
                               &tape->last_cells, &tape->steps};
    for (int32_t i = 0; i < COUNT_OF(buffers); i++) {
        buffer_free(buffers[i]);
    }
    block_free(&tape->block);
}
