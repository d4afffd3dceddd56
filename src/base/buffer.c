#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool reserve(Buffer *buffer, size_t count) {
    if (count > SIZE_MAX / 4 - buffer->size) {
        return false;
    }
    const size_t needed = buffer->size + count + 1;
    if (needed <= buffer->capacity) {
        return true;
    }
    const size_t doubled = buffer->capacity * 2 + 64;
    const size_t capacity = needed > doubled ? needed : doubled;
    uint8_t *bytes = realloc(buffer->bytes, capacity);
    if (bytes == NULL) {
        return false;
    }
    buffer->bytes = bytes;
    buffer->capacity = capacity;
    return true;
}

uint8_t *buffer_extend(Buffer *buffer, size_t count) {
    if (buffer->failed || !reserve(buffer, count)) {
        buffer->failed = true;
        return NULL;
    }
    uint8_t *room = buffer->bytes + buffer->size;
    buffer->size += count;
    buffer->bytes[buffer->size] = 0;
    return room;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t count) {
    uint8_t *room = buffer_extend(buffer, count);
    if (room != NULL && count > 0) {
        memcpy(room, bytes, count);
    }
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    uint8_t *room = length < 0 ? NULL : buffer_extend(buffer, (size_t)length);
    if (room == NULL) {
        buffer->failed = true;
        return;
    }
    va_start(arguments, format);
    buffer->failed = vsnprintf((char *)room, (size_t)length + 1, format, arguments) != length;
    va_end(arguments);
}

void buffer_truncate(Buffer *buffer, size_t size) {
    if (size < buffer->size) {
        buffer->size = size;
        buffer->bytes[size] = 0;
    }
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes == NULL ? "" : (const char *)buffer->bytes;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
