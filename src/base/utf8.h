/* One character of UTF-8 at a time. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4
};

/* Reads one code point and returns its length in bytes: 0 at the end, or if it is malformed. */
size_t utf8_decode(const char *text, uint32_t *code_point);

/* Writes one code point and a terminator, and returns its length in bytes. */
size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_BYTES + 1]);
