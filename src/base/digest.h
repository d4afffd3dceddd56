/* A 64-bit fingerprint, the same on every machine. It tells things apart, and is no secret. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts as {0}, which stands for none. In halves, so that it can be stored as words. */
typedef struct Digest {
    uint32_t low, high;
} Digest;

void digest_add(Digest *digest, int64_t number);
void digest_add_text(Digest *digest, const char *text);

static inline uint64_t digest_value(Digest digest) {
    return (uint64_t)digest.high << 32 | digest.low;
}

static inline Digest digest_from(uint64_t value) {
    return (Digest){(uint32_t)value, (uint32_t)(value >> 32)};
}

static inline bool digest_equals(Digest a, Digest b) {
    return digest_value(a) == digest_value(b);
}
