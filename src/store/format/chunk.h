/* Every file is a magic number, checksummed chunks, and an END chunk. See docs/formats.md. */
#pragma once

#include "store/format/bytes.h"
#include "store/format/source.h"
#include "store/save.h"

enum {
    MAGIC_BYTES = 8,
    CHUNK_HEAD_BYTES = 16,
    CHUNK_TAIL_BYTES = 8,
    FILE_MAX_BYTES = 1 << 30,
};

/* An id that starts with a small letter is optional: a release that does not know it skips it. */
typedef struct ChunkType {
    const char *id; /* four characters */
    int32_t version;
} ChunkType;

typedef struct Chunk {
    char id[5];
    int32_t version;
    bool is_packed;
    Reader stored;
} Chunk;

/* Going by the first bytes, of which one may be wrong. */
FileKind magic_kind(Reader start);
void magic_write(Buffer *out, FileKind kind);
bool magic_read(Source *source, Reader *file, FileKind kind);

/* Appends the contents as a chunk, compressed if that helps, and empties them for the next. */
void chunk_write(Buffer *out, ChunkType type, Buffer *contents);

/* The same for bytes that are to be stored just as they are. */
void chunk_write_stored(Buffer *out, const Chunk *chunk);

void chunks_end(Buffer *out);

/* The next chunk, if its checksums hold. */
bool chunk_read(Source *source, Reader *file, Chunk *chunk);

bool chunk_is(const Chunk *chunk, ChunkType type);

/* Checks a whole file: that it is sound, and needs no more than the types that are known.
 * Fills an empty buffer with its Chunks, which borrow the file's bytes. */
bool chunks_read(Source *source, Reader file, FileKind kind, const ChunkType *const *known,
                 Buffer *chunks);

/* The first of that type, or null. */
const Chunk *chunks_find(const Buffer *chunks, ChunkType type);

/* The contents are borrowed from the file or from `room`, until that is next used. */
bool chunk_open(Source *source, const Chunk *chunk, Buffer *room, Reader *contents);

/* The same for the first chunk of a type, which must be there. */
bool chunks_open(Source *source, const Buffer *chunks, ChunkType type, Buffer *room,
                 Reader *contents);
