#include "store/tracks/replay_writer.h"

#include "store/format/cells.h"
#include "store/format/table.h"
#include "store/tracks/replay_reader.h"

static void write_open_block(Buffer *out, const ReplayWriter *writer) {
    Buffer contents = {0};
    block_write(&contents, &writer->block);
    chunk_write(out, scenes_chunk, &contents);
    table_write(&contents, &step_schema, writer->steps.bytes, ROW_COUNT(Step, writer->steps));
    chunk_write(out, steps_chunk, &contents);
    buffer_free(&contents);
}

static void seal_block(ReplayWriter *writer) {
    const int32_t length = block_length(&writer->block);
    if (length == 0 || replay_writer_has_failed(writer)) {
        return;
    }
    buffer_append(&writer->offsets, &writer->sealed.size, sizeof(size_t));
    buffer_append(&writer->lengths, &length, sizeof length);
    write_open_block(&writer->sealed, writer);
    block_cut(&writer->block, 0);
    buffer_truncate(&writer->steps, 0);
}

static void copy_cells(Buffer *to, const void *cells, const ReplayStage *stage) {
    buffer_truncate(to, 0);
    buffer_append(to, cells, (size_t)stage->width * (size_t)stage->height * sizeof(Cell));
}

static void add_moment(ReplayWriter *writer, MomentType type) {
    const Moment moment = {writer->length, (int32_t)type};
    buffer_append(&writer->moments, &moment, sizeof moment);
}

void replay_writer_set_stage(ReplayWriter *writer, const Scene *scene) {
    const Terrain *terrain = &scene->terrain;
    seal_block(writer);
    writer->stage = (ReplayStage){scene->label, terrain->width, terrain->height, terrain->theme};
    copy_cells(&writer->first_cells, terrain->cells, &writer->stage);
    Buffer contents = {0};
    table_write(&contents, &stage_schema, &writer->stage, 1);
    cells_write(&contents, terrain->cells, terrain->width * terrain->height);
    chunk_write(&writer->sealed, stage_chunk, &contents);
    buffer_free(&contents);
    if (writer->length > 0) {
        add_moment(writer, MOMENT_LEVEL);
    }
}

static void mark_events(ReplayWriter *writer, Events events) {
    static const EventType marked[MOMENT_COUNT] = {
        [MOMENT_DEATH] = EVENT_DIED,
        [MOMENT_BOSS] = EVENT_BOSS_APPEARED,
        [MOMENT_BOSS_DEFEATED] = EVENT_BOSS_DEFEATED,
        [MOMENT_LEVEL] = EVENT_WAVE_WON,
    };
    for (int32_t i = 0; i < events.count; i++) {
        for (MomentType type = 0; type < MOMENT_COUNT; type++) {
            if (events.items[i].type == (int32_t)marked[type]) {
                add_moment(writer, type);
            }
        }
    }
}

void replay_writer_add(ReplayWriter *writer, const Scene *scene, Events events, const Step *step) {
    if (block_is_full(&writer->block)) {
        seal_block(writer);
    }
    if (block_length(&writer->block) == 0 && !replay_writer_has_failed(writer)) {
        copy_cells(&writer->last_cells, writer->first_cells.bytes, &writer->stage);
    }
    if (replay_writer_has_failed(writer)) {
        return;
    }
    block_add(&writer->block, scene, events, ROWS(Cell, writer->last_cells));
    buffer_append(&writer->steps, step, sizeof *step);
    mark_events(writer, events);
    writer->length++;
}

static bool open_next(Source *source, Reader *file, Buffer *room, Reader *contents) {
    Chunk chunk;
    return chunk_read(source, file, &chunk) && chunk_open(source, &chunk, room, contents);
}

/* Drops the open block, and makes the last sealed one the open one again. */
static bool unseal_block(ReplayWriter *writer, Error *error) {
    const int32_t last = ROW_COUNT(size_t, writer->offsets) - 1;
    const size_t offset = ROWS(size_t, writer->offsets)[last];
    Source source = {.name = "the recording", .error = error, .content = writer->content};
    Reader file = {.at = writer->sealed.bytes + offset, .left = writer->sealed.size - offset};
    Buffer room = {0};
    Reader contents;
    writer->length -= block_length(&writer->block);
    const bool ok =
        open_next(&source, &file, &room, &contents) &&
        block_read(&source, &contents, &writer->stage, &writer->block) &&
        open_next(&source, &file, &room, &contents) &&
        table_read_rows(&source, &contents, &step_schema, BLOCK_MAX_FRAMES, &writer->steps);
    buffer_free(&room);
    buffer_truncate(&writer->sealed, offset);
    KEEP_ROWS(size_t, writer->offsets, last);
    KEEP_ROWS(int32_t, writer->lengths, last);
    writer->sealed.failed |= !ok;
    return ok;
}

bool replay_writer_cut(ReplayWriter *writer, int32_t length, Error *error) {
    if (replay_writer_has_failed(writer)) {
        return error_set(error, "out of memory");
    }
    while (writer->length - block_length(&writer->block) >= length) {
        if (!unseal_block(writer, error)) {
            return false;
        }
    }
    const int32_t kept = block_length(&writer->block) - (writer->length - length);
    block_cut(&writer->block, kept);
    KEEP_ROWS(Step, writer->steps, kept);
    copy_cells(&writer->last_cells, writer->first_cells.bytes, &writer->stage);
    if (writer->last_cells.failed) {
        return error_set(error, "out of memory");
    }
    block_change_cells(&writer->block, 0, ROW_COUNT(CellChange, writer->block.changes),
                       ROWS(Cell, writer->last_cells));
    int32_t moments = ROW_COUNT(Moment, writer->moments);
    while (moments > 0 && ROWS(Moment, writer->moments)[moments - 1].frame >= length) {
        moments--;
    }
    KEEP_ROWS(Moment, writer->moments, moments);
    writer->length = length;
    return true;
}

void replay_writer_show(const ReplayWriter *writer, Scene *scene) {
    block_show(&writer->block, block_length(&writer->block) - 1, &writer->stage,
               ROWS(Cell, writer->last_cells), scene);
}

static void copy_blocks(ReplayWriter *writer, const Replay *replay) {
    const Chunk *stage = NULL;
    for (int32_t i = 0; i < ROW_COUNT(BlockEntry, replay->entries); i++) {
        const BlockEntry *entry = &ROWS(BlockEntry, replay->entries)[i];
        if (entry->stage != stage) {
            stage = entry->stage;
            chunk_write_stored(&writer->sealed, stage);
        }
        buffer_append(&writer->offsets, &writer->sealed.size, sizeof(size_t));
        buffer_append(&writer->lengths, &entry->length, sizeof entry->length);
        chunk_write_stored(&writer->sealed, entry->scenes);
        chunk_write_stored(&writer->sealed, entry->steps);
        writer->length += entry->length;
    }
}

bool replay_writer_load(ReplayWriter *writer, Replay *replay, Error *error) {
    Source source = {.name = replay->name.text, .error = error};
    Reader start;
    if (!replay_seek(replay, replay_last_frame(replay), error) ||
        !chunks_open(&source, &replay->chunks, start_chunk, &replay->room, &start)) {
        return false;
    }
    buffer_append(&writer->start, start.at, start.left);
    buffer_append(&writer->moments, replay->moments.bytes, replay->moments.size);
    writer->stage = replay->stage;
    copy_cells(&writer->first_cells, replay->first_cells.bytes, &writer->stage);
    copy_blocks(writer, replay);
    /* This cuts nothing off, but opens the last block again. */
    return replay_writer_cut(writer, writer->length, error);
}

bool replay_writer_has_failed(const ReplayWriter *writer) {
    return writer->start.failed || writer->sealed.failed || writer->offsets.failed ||
           writer->lengths.failed || writer->moments.failed || writer->first_cells.failed ||
           writer->last_cells.failed || writer->steps.failed || block_has_failed(&writer->block);
}

static void write_index(Buffer *contents, const ReplayWriter *writer) {
    const int32_t open_length = block_length(&writer->block);
    Buffer lengths = {0};
    buffer_append(&lengths, writer->lengths.bytes, writer->lengths.size);
    buffer_append(&lengths, &open_length, sizeof open_length);
    table_write(contents, &length_schema, lengths.bytes, ROW_COUNT(int32_t, lengths));
    table_write(contents, &moment_schema, writer->moments.bytes,
                ROW_COUNT(Moment, writer->moments));
    contents->failed |= lengths.failed;
    buffer_free(&lengths);
}

void replay_writer_write(Buffer *out, const ReplayWriter *writer, const ReplayInfo *info) {
    if (replay_writer_has_failed(writer)) {
        out->failed = true;
        return;
    }
    Buffer contents = {0};
    magic_write(out, FILE_REPLAY);
    table_write(&contents, &info_schema, info, 1);
    chunk_write(out, info_chunk, &contents);
    names_write(&contents, writer->content);
    chunk_write(out, names_chunk, &contents);
    write_index(&contents, writer);
    chunk_write(out, index_chunk, &contents);
    buffer_append(&contents, writer->start.bytes, writer->start.size);
    chunk_write(out, start_chunk, &contents);
    buffer_append(out, writer->sealed.bytes, writer->sealed.size);
    write_open_block(out, writer);
    chunks_end(out);
    buffer_free(&contents);
}

void replay_writer_free(ReplayWriter *writer) {
    Buffer *const buffers[] = {&writer->start,      &writer->sealed,  &writer->offsets,
                               &writer->lengths,    &writer->moments, &writer->first_cells,
                               &writer->last_cells, &writer->steps};
    for (int32_t i = 0; i < COUNT_OF(buffers); i++) {
        buffer_free(buffers[i]);
    }
    block_free(&writer->block);
}
