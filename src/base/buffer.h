/* A growing run of bytes, always followed by a terminator so that it also serves as a string. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Starts as {0}. When memory runs out, `failed` is set and later appends do nothing, so a writer
 * checks once, at its end. */
typedef struct Buffer {
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} Buffer;

/* Adds `count` bytes for the caller to fill. Returns them, or null on failure. */
uint8_t *buffer_extend(Buffer *buffer, size_t count);

void buffer_append(Buffer *buffer, const void *bytes, size_t count);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_truncate(Buffer *buffer, size_t size);

/* The contents as a string; never null. */
const char *buffer_text(const Buffer *buffer);

void buffer_free(Buffer *buffer);

/* A Buffer as a growing array of structs. */
#define ROWS(Type, buffer) ((Type *)(void *)(buffer).bytes)
#define ROW_COUNT(Type, buffer) ((int32_t)((buffer).size / sizeof(Type)))
#define KEEP_ROWS(Type, buffer, count) buffer_truncate(&(buffer), (size_t)(count) * sizeof(Type))
