/* Variety that depends on the place alone, so that the land is always painted the same. */
#pragma once

#include "base/geometry.h"

enum {
    NOISE_SIDE = 128,
    NOISE_PEAK = 127,
};

/* Smooth hills and hollows, which repeat every NOISE_SIDE. */
typedef struct Noise {
    int16_t heights[NOISE_SIDE][NOISE_SIDE];
} Noise;

/* `wavelength` is a power of two, from 2 to NOISE_SIDE. */
void noise_init(Noise *noise, int32_t wavelength);

/* From -NOISE_PEAK to NOISE_PEAK. */
static inline int32_t noise_at(const Noise *noise, int32_t x, int32_t y) {
    return noise->heights[(uint32_t)y % NOISE_SIDE][(uint32_t)x % NOISE_SIDE];
}

/* A throw of the dice, never negative. Each use has its own `salt`. */
static inline int32_t noise_hash(Point place, int32_t salt) {
    uint32_t hash = (uint32_t)place.x * 0x9e3779b1U + (uint32_t)place.y * 0x85ebca77U +
                    (uint32_t)salt * 0xc2b2ae3dU;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 13) * 0x297a2d39U;
    return (int32_t)((hash ^ hash >> 16) >> 1);
}
