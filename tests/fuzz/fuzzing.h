/* What every fuzz target has in common. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A fuzzer only notices a crash. */
static inline void fuzz_require(bool holds, const char *law) {
    if (!holds) {
        (void)fprintf(stderr, "broken: %s\n", law);
        abort();
    }
}
