/* The SplitMix64 algorithm: a counter that steps by an odd constant, scrambled. */
#include "base/rng.h"

uint64_t scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static Rng from_counter(uint64_t counter) {
    return (Rng){(uint32_t)counter, (uint32_t)(counter >> 32)};
}

Rng rng_seeded(uint64_t seed) {
    return from_counter(scramble(seed));
}

uint32_t rng_next(Rng *rng) {
    const uint64_t counter = ((uint64_t)rng->high << 32 | rng->low) + UINT64_C(0x9e3779b97f4a7c15);
    *rng = from_counter(counter);
    return (uint32_t)(scramble(counter) >> 32);
}

int32_t rng_below(Rng *rng, int32_t bound) {
    return bound <= 0 ? 0 : (int32_t)((uint64_t)rng_next(rng) * (uint32_t)bound >> 32);
}

int32_t rng_between(Rng *rng, int32_t low, int32_t high) {
    return low + rng_below(rng, high - low + 1);
}

bool rng_percent(Rng *rng, int32_t chance) {
    return rng_below(rng, 100) < chance;
}

bool rng_coin(Rng *rng) {
    return rng_below(rng, 2) == 1;
}
