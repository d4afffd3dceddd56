#include "store/format/chunk.h"

#include <string.h>
#include <xxhash.h>
#include <zstd.h>

#include "base/translatable.h"

enum {
    CHUNK_ID_BYTES = 4,
    CHECKED_HEAD_BYTES = 12,
    UNPACKED_MAX_BYTES = 64 << 20,
    PACKING_LEVEL = 3,
};

static const ChunkType end_chunk = {"END.", 1};

static const struct {
    const char *magic, *name;
} kinds[] = {
    [FILE_SAVE] = {"\x89SF-SAVE", M_("a save")},
    [FILE_REPLAY] = {"\x89SF-FILM", M_("a replay")},
    [FILE_PROFILE] = {"\x89SF-USER", M_("a profile")},
};

static size_t mismatches(Reader start, FileKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < MAGIC_BYTES && i < start.left; i++) {
        count += start.at[i] != (uint8_t)kinds[kind].magic[i];
    }
    return count;
}

FileKind magic_kind(Reader start) {
    for (FileKind kind = FILE_SAVE; kind <= FILE_PROFILE && start.left > 0; kind++) {
        if (mismatches(start, kind) <= (start.left >= MAGIC_BYTES ? 1 : 0)) {
            return kind;
        }
    }
    return FILE_OTHER;
}

void magic_write(Buffer *out, FileKind kind) {
    buffer_append(out, kinds[kind].magic, MAGIC_BYTES);
}

static bool cut_short(Source *source) {
    return source_damaged(source, "the file is cut short");
}

bool magic_read(Source *source, Reader *file, FileKind kind) {
    const size_t wrong = mismatches(*file, kind);
    const FileKind found = magic_kind(*file);
    if (wrong == 0) {
        return !read_bytes(file, MAGIC_BYTES).failed || cut_short(source);
    }
    if (found == kind) {
        return source_damaged(source, "its magic number is wrong");
    }
    if (found == FILE_OTHER) {
        return error_at(source->error, source->name, 0, "not %s", kinds[kind].name);
    }
    return error_at(source->error, source->name, 0, "this is %s, not %s", kinds[found].name,
                    kinds[kind].name);
}

void chunk_write_stored(Buffer *out, const Chunk *chunk) {
    const size_t start = out->size;
    buffer_append(out, chunk->id, CHUNK_ID_BYTES);
    write_fixed(out, (uint64_t)chunk->version, 2);
    write_fixed(out, chunk->is_packed, 2);
    write_fixed(out, chunk->stored.left, 4);
    if (!out->failed) {
        write_fixed(out, XXH32(out->bytes + start, CHECKED_HEAD_BYTES, 0), 4);
    }
    buffer_append(out, chunk->stored.at, chunk->stored.left);
    write_fixed(out, XXH64(chunk->stored.at, chunk->stored.left, 0), CHUNK_TAIL_BYTES);
}

void chunk_write(Buffer *out, ChunkType type, Buffer *contents) {
    Chunk chunk = {.version = type.version, .stored = reader_of(contents)};
    memcpy(chunk.id, type.id, CHUNK_ID_BYTES);
    Buffer packed = {0};
    if (contents->size > 0 && buffer_extend(&packed, contents->size) != NULL) {
        /* With no more room than the original, this fails where packing would not help. */
        const size_t size = ZSTD_compress(packed.bytes, packed.size, contents->bytes,
                                          contents->size, PACKING_LEVEL);
        chunk.is_packed = !ZSTD_isError(size);
        chunk.stored = chunk.is_packed ? (Reader){.at = packed.bytes, .left = size} : chunk.stored;
    }
    out->failed |= contents->failed;
    chunk_write_stored(out, &chunk);
    buffer_free(&packed);
    buffer_truncate(contents, 0);
}

void chunks_end(Buffer *out) {
    chunk_write(out, end_chunk, &(Buffer){0});
}

/* The head has a checksum of its own, to tell a wrong length from a file that is cut short. */
bool chunk_read(Source *source, Reader *file, Chunk *chunk) {
    Reader head = read_bytes(file, CHUNK_HEAD_BYTES);
    if (head.failed) {
        return cut_short(source);
    }
    const uint32_t head_sum = XXH32(head.at, CHECKED_HEAD_BYTES, 0);
    *chunk = (Chunk){0};
    memcpy(chunk->id, read_bytes(&head, CHUNK_ID_BYTES).at, CHUNK_ID_BYTES);
    chunk->version = (int32_t)read_fixed(&head, 2);
    const uint64_t packing = read_fixed(&head, 2);
    const size_t length = (size_t)read_fixed(&head, 4);
    if (read_fixed(&head, 4) != head_sum) {
        return source_damaged(source, "the checksum of a chunk's head is wrong");
    }
    chunk->is_packed = packing != 0;
    chunk->stored = read_bytes(file, length);
    const uint64_t sum = read_fixed(file, CHUNK_TAIL_BYTES);
    if (file->failed) {
        return cut_short(source);
    }
    if (sum != XXH64(chunk->stored.at, length, 0)) {
        return source_damaged(source, "the checksum of its %s chunk is wrong", chunk->id);
    }
    return packing <= 1 || source_newer(source);
}

bool chunk_is(const Chunk *chunk, ChunkType type) {
    return memcmp(chunk->id, type.id, CHUNK_ID_BYTES) == 0 && chunk->version <= type.version;
}

static bool is_understood(const Chunk *chunk, const ChunkType *const *known) {
    while (*known != NULL && !chunk_is(chunk, **known)) {
        known++;
    }
    return *known != NULL || (chunk->id[0] >= 'a' && chunk->id[0] <= 'z');
}

bool chunks_read(Source *source, Reader file, FileKind kind, const ChunkType *const *known,
                 Buffer *chunks) {
    if (!magic_read(source, &file, kind)) {
        return false;
    }
    for (Chunk chunk = {0}; chunk_read(source, &file, &chunk);) {
        if (chunk_is(&chunk, end_chunk)) {
            return file.left == 0 || source_damaged(source, "there are bytes after its end");
        }
        if (!is_understood(&chunk, known)) {
            return source_newer(source);
        }
        buffer_append(chunks, &chunk, sizeof chunk);
        if (chunks->failed) {
            return source_out_of_memory(source);
        }
    }
    return false;
}

bool chunk_open(Source *source, const Chunk *chunk, Buffer *room, Reader *contents) {
    const Reader stored = chunk->stored;
    *contents = stored;
    if (!chunk->is_packed) {
        return true;
    }
    const unsigned long long size = ZSTD_getFrameContentSize(stored.at, stored.left);
    buffer_truncate(room, 0);
    if (size <= UNPACKED_MAX_BYTES && buffer_extend(room, (size_t)size) == NULL) {
        return source_out_of_memory(source);
    }
    if (size > UNPACKED_MAX_BYTES ||
        ZSTD_decompress(room->bytes, room->size, stored.at, stored.left) != size) {
        return source_damaged(source, "its %s chunk cannot be unpacked", chunk->id);
    }
    *contents = reader_of(room);
    return true;
}

const Chunk *chunks_find(const Buffer *chunks, ChunkType type) {
    for (int32_t i = 0; i < ROW_COUNT(Chunk, *chunks); i++) {
        if (chunk_is(&ROWS(Chunk, *chunks)[i], type)) {
            return &ROWS(Chunk, *chunks)[i];
        }
    }
    return NULL;
}

bool chunks_open(Source *source, const Buffer *chunks, ChunkType type, Buffer *room,
                 Reader *contents) {
    const Chunk *chunk = chunks_find(chunks, type);
    return chunk != NULL ? chunk_open(source, chunk, room, contents)
                         : source_damaged(source, "it has no %s chunk", type.id);
}
