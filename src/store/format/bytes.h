/* Numbers as bytes, the least significant first, whatever the machine. */
#pragma once

#include "base/buffer.h"

enum {
    VARINT_MAX_BYTES = 5
};

/* Bytes that are being read. Past their end `failed` is set and reads give 0, so a reader checks
 * once, when it has finished. */
typedef struct Reader {
    const uint8_t *at;
    size_t left;
    bool failed;
} Reader;

static inline Reader reader_of(const Buffer *buffer) {
    return (Reader){.at = (const uint8_t *)buffer_text(buffer), .left = buffer->size};
}

static inline bool reader_has_more(const Reader *reader) {
    return !reader->failed && reader->left > 0;
}

/* The next `count` bytes, as a reader of their own. */
Reader read_bytes(Reader *reader, size_t count);

uint64_t read_fixed(Reader *reader, int width);
void write_fixed(Buffer *out, uint64_t value, int width);

/* A varint has seven bits a byte, and the top bit set on all but the last. It holds 35 bits. */
uint64_t read_varint(Reader *reader);
void write_varint(Buffer *out, uint64_t value);

/* Into room that the caller has made. Returns the end. */
static inline uint8_t *put_varint(uint8_t *room, uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        *room++ = (uint8_t)(value | 0x80);
    }
    *room++ = (uint8_t)value;
    return room;
}

/* A span is a varint length, and so many bytes. */
Reader read_span(Reader *reader);

/* Makes a span of all that was written from `start` on. */
void close_span(Buffer *out, size_t start);

/* 0, -1, 1, -2 become 0, 1, 2, 3, so that a small number of either sign is a short varint. */
static inline uint32_t zigzag(uint32_t word) {
    return word << 1 ^ (0U - (word >> 31));
}

static inline uint32_t unzigzag(uint32_t code) {
    return code >> 1 ^ (0U - (code & 1));
}
