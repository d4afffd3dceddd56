/* Random numbers that are the same on every machine. Make one call a statement: C leaves the
 * order of two calls in one expression to the compiler. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A 64-bit counter, in halves so that a World is made of 32-bit words alone. Any value is valid. */
typedef struct Rng {
    uint32_t low, high;
} Rng;

Rng rng_seeded(uint64_t seed);
uint32_t rng_next(Rng *rng);

/* From 0 to bound - 1; 0 if the bound is not positive. */
int32_t rng_below(Rng *rng, int32_t bound);

/* From low to high, both included. */
int32_t rng_between(Rng *rng, int32_t low, int32_t high);

bool rng_percent(Rng *rng, int32_t chance);
bool rng_coin(Rng *rng);

/* Stirs a number so that every bit of it affects every bit of the result. */
uint64_t scramble(uint64_t value);
