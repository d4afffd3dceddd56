#include "store/format/bytes.h"

#include <string.h>

Reader read_bytes(Reader *reader, size_t count) {
    if (reader->failed || count > reader->left) {
        reader->failed = true;
        return (Reader){.at = reader->at, .failed = true};
    }
    const Reader part = {.at = reader->at, .left = count};
    reader->at += count;
    reader->left -= count;
    return part;
}

uint64_t read_fixed(Reader *reader, int width) {
    const Reader part = read_bytes(reader, (size_t)width);
    uint64_t value = 0;
    for (size_t i = 0; i < part.left; i++) {
        value |= (uint64_t)part.at[i] << 8 * i;
    }
    return value;
}

void write_fixed(Buffer *out, uint64_t value, int width) {
    uint8_t *room = buffer_extend(out, (size_t)width);
    for (int i = 0; room != NULL && i < width; i++) {
        room[i] = (uint8_t)(value >> 8 * i);
    }
}

uint64_t read_varint(Reader *reader) {
    uint64_t value = 0;
    for (int i = 0; i < VARINT_MAX_BYTES && reader_has_more(reader); i++) {
        const uint8_t byte = *reader->at++;
        reader->left--;
        value |= (uint64_t)(byte & 0x7f) << 7 * i;
        if (byte < 0x80) {
            return value;
        }
    }
    reader->failed = true;
    return 0;
}

void write_varint(Buffer *out, uint64_t value) {
    uint8_t bytes[2 * VARINT_MAX_BYTES];
    buffer_append(out, bytes, (size_t)(put_varint(bytes, value) - bytes));
}

Reader read_span(Reader *reader) {
    const uint64_t length = read_varint(reader);
    reader->failed |= length > reader->left;
    return read_bytes(reader, (size_t)length);
}

void close_span(Buffer *out, size_t start) {
    const size_t length = out->size - start;
    uint8_t prefix[2 * VARINT_MAX_BYTES];
    const size_t width = (size_t)(put_varint(prefix, length) - prefix);
    if (buffer_extend(out, width) != NULL) {
        memmove(out->bytes + start + width, out->bytes + start, length);
        memcpy(out->bytes + start, prefix, width);
    }
}
