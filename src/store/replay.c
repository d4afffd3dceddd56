/* Opening a replay, and watching its scene track. */
#include "store/replay.h"

#include <stdlib.h>
#include <string.h>

#include "store/format/cells.h"
#include "store/format/table.h"
#include "store/release_1_0.h"
#include "store/tracks/info.h"
#include "store/tracks/replay_reader.h"

enum {
    MOST_MOMENTS = 1 << 20
};

static const ChunkType *const known[] = {&info_chunk,  &names_chunk,  &index_chunk, &start_chunk,
                                         &stage_chunk, &scenes_chunk, &steps_chunk, NULL};

/* Each block is a SCEN chunk and then a STEP chunk, on the stage of the last STAG before them. */
static bool find_blocks(Source *source, Replay *replay, const Buffer *lengths) {
    BlockEntry entry = {0};
    int32_t count = 0;
    for (int32_t i = 0; i < ROW_COUNT(Chunk, replay->chunks); i++) {
        const Chunk *chunk = &ROWS(Chunk, replay->chunks)[i];
        entry.stage = chunk_is(chunk, stage_chunk) ? chunk : entry.stage;
        entry.scenes = chunk_is(chunk, scenes_chunk) ? chunk : entry.scenes;
        if (chunk_is(chunk, steps_chunk) && entry.stage != NULL && entry.scenes != NULL &&
            count < ROW_COUNT(int32_t, *lengths) &&
            entry.first_frame <= replay_last_frame(replay)) {
            entry.steps = chunk;
            entry.length = ROWS(int32_t, *lengths)[count++];
            buffer_append(&replay->entries, &entry, sizeof entry);
            entry =
                (BlockEntry){.first_frame = entry.first_frame + entry.length, .stage = entry.stage};
        }
    }
    if (replay->entries.failed) {
        return source_out_of_memory(source);
    }
    return (count > 0 && entry.first_frame - 1 == replay_last_frame(replay)) ||
           source_impossible(source, "its blocks do not add up to its length");
}

static bool read_index(Source *source, Replay *replay) {
    Buffer lengths = {0};
    Reader contents;
    const bool ok =
        chunks_open(source, &replay->chunks, index_chunk, &replay->room, &contents) &&
        table_read_rows(source, &contents, &length_schema, ROW_COUNT(Chunk, replay->chunks),
                        &lengths) &&
        table_read_rows(source, &contents, &moment_schema, MOST_MOMENTS, &replay->moments) &&
        find_blocks(source, replay, &lengths);
    buffer_free(&lengths);
    for (int32_t i = 0; ok && i < ROW_COUNT(Moment, replay->moments); i++) {
        if (ROWS(Moment, replay->moments)[i].frame > replay_last_frame(replay)) {
            return source_impossible(source, "a mark lies beyond its end");
        }
    }
    return ok;
}

static bool read_names(Source *source, Replay *replay) {
    replay->names.takes_stand_ins = true;
    replay->names.is_from_1_0 = replay->info.rules_revision <= RULES_OF_1_0;
    const bool ok = names_read(source, &replay->chunks, &replay->names);
    replay->content = source->content;
    return ok;
}

/* Takes over the buffer. */
static Replay *open_bytes(Catalogue *catalogue, Buffer *file, const char *name, Error *error) {
    Source source = {.name = name, .error = error, .catalogue = catalogue};
    Replay *replay = file->failed ? NULL : calloc(1, sizeof *replay);
    if (replay == NULL) {
        buffer_free(file);
        source_out_of_memory(&source);
        return NULL;
    }
    replay->file = *file;
    if (!path_format(&replay->name, error, "%s", name) ||
        !chunks_read(&source, reader_of(file), FILE_REPLAY, known, &replay->chunks) ||
        !info_read(&source, reader_of(file), &replay->info) || !read_names(&source, replay) ||
        !read_index(&source, replay) || !replay_seek(replay, 0, error)) {
        replay_free(replay);
        return NULL;
    }
    return replay;
}

Replay *replay_open(Catalogue *catalogue, const char *path, Error *error) {
    Buffer file = {0};
    if (!file_read(path, FILE_MAX_BYTES, &file, error)) {
        buffer_free(&file);
        return NULL;
    }
    return open_bytes(catalogue, &file, path, error);
}

Replay *replay_decode(Catalogue *catalogue, const uint8_t *bytes, size_t size, const char *name,
                      Error *error) {
    Buffer file = {0};
    buffer_append(&file, bytes, size);
    return open_bytes(catalogue, &file, name, error);
}

void replay_free(Replay *replay) {
    if (replay == NULL) {
        return;
    }
    Buffer *const buffers[] = {&replay->file,    &replay->chunks,      &replay->entries,
                               &replay->moments, &replay->first_cells, &replay->cells,
                               &replay->room};
    for (int32_t i = 0; i < COUNT_OF(buffers); i++) {
        buffer_free(buffers[i]);
    }
    block_free(&replay->block);
    free(replay);
}

const ReplayInfo *replay_info(const Replay *replay) {
    return &replay->info;
}

int32_t replay_last_frame(const Replay *replay) {
    return replay->info.last_tick - replay->info.first_tick;
}

const Moment *replay_moments(const Replay *replay, int32_t *count) {
    *count = ROW_COUNT(Moment, replay->moments);
    return ROWS(Moment, replay->moments);
}

static bool open_stage(Source *source, Replay *replay, const Chunk *chunk) {
    ReplayStage *stage = &replay->stage;
    Reader contents;
    *stage = (ReplayStage){0};
    replay->open_stage = NULL;
    if (!chunk_open(source, chunk, &replay->room, &contents) ||
        !table_read(source, &contents, &stage_schema, stage, 1)) {
        return false;
    }
    if ((stage->width > 0) != (stage->height > 0) ||
        (stage->width > 0) == (replay->content->themes[stage->theme].is_sky != 0)) {
        return source_impossible(source, "a map does not suit its theme");
    }
    const int32_t area = stage->width * stage->height;
    buffer_truncate(&replay->first_cells, 0);
    if (buffer_extend(&replay->first_cells, (size_t)area * sizeof(Cell)) == NULL) {
        return source_out_of_memory(source);
    }
    const bool ok = cells_read(source, &contents, ROWS(Cell, replay->first_cells), area);
    replay->open_stage = ok ? chunk : NULL;
    return ok;
}

static bool frames_are_in_step(const Replay *replay, const BlockEntry *entry) {
    const int32_t first_tick = replay->info.first_tick + entry->first_frame;
    bool ok = block_length(&replay->block) == entry->length;
    for (int32_t i = 0; ok && i < entry->length; i++) {
        ok = ROWS(ReplayFrame, replay->block.frames)[i].tick == first_tick + i;
    }
    return ok;
}

static bool open_block(Source *source, Replay *replay, const BlockEntry *entry) {
    Reader contents;
    const bool ok =
        (entry->stage == replay->open_stage || open_stage(source, replay, entry->stage)) &&
        chunk_open(source, entry->scenes, &replay->room, &contents) &&
        block_read(source, &contents, &replay->stage, &replay->block) &&
        (frames_are_in_step(replay, entry) ||
         source_impossible(source, "its ticks are out of order"));
    replay->open_entry = ok ? entry : NULL;
    replay->changes_made = INT32_MAX;
    return ok;
}

static bool make_changes(Replay *replay, int32_t count) {
    if (replay->changes_made > count) {
        buffer_truncate(&replay->cells, 0);
        buffer_append(&replay->cells, replay->first_cells.bytes, replay->first_cells.size);
        replay->changes_made = 0;
    }
    if (!replay->cells.failed) {
        block_change_cells(&replay->block, replay->changes_made, count, ROWS(Cell, replay->cells));
        replay->changes_made = count;
    }
    return !replay->cells.failed;
}

static bool show_frame(Replay *replay, int32_t number) {
    const Block *block = &replay->block;
    const ReplayFrame *frame = &ROWS(ReplayFrame, block->frames)[number];
    const BlockPlace place = block_place(block, number);
    if (!make_changes(replay, place.change + frame->change_count)) {
        return false;
    }
    replay->scene.content = replay->content;
    block_show(block, number, &replay->stage, ROWS(Cell, replay->cells), &replay->scene);
    replay->events = (Events){ROWS(Event, block->events) + place.event, frame->event_count};
    return true;
}

static const BlockEntry *entry_of(const Replay *replay, int32_t frame) {
    const BlockEntry *entries = ROWS(BlockEntry, replay->entries);
    int32_t low = 0;
    for (int32_t high = ROW_COUNT(BlockEntry, replay->entries) - 1; low < high;) {
        const int32_t middle = (low + high + 1) / 2;
        if (entries[middle].first_frame <= frame) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return &entries[low];
}

bool replay_seek(Replay *replay, int32_t frame, Error *error) {
    Source source = {.name = replay->name.text,
                     .error = error,
                     .content = replay->content,
                     .names = &replay->names};
    frame = int_clamp(frame, 0, replay_last_frame(replay));
    const BlockEntry *entry = entry_of(replay, frame);
    replay->events = (Events){0};
    return (entry == replay->open_entry || open_block(&source, replay, entry)) &&
           (show_frame(replay, frame - entry->first_frame) || source_out_of_memory(&source));
}

const Scene *replay_scene(const Replay *replay) {
    return &replay->scene;
}

Events replay_events(const Replay *replay) {
    return replay->events;
}
