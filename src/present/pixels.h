/* Four pixels at a time, with the vector types that gcc and clang offer on every processor. A pixel
 * is split into two pairs of channels, red with blue and alpha with green, which leaves each
 * channel 16 bits to be multiplied in. The results are exactly those of palette.h. */
#pragma once

#include <string.h>

#include "present/palette.h"

enum {
    PIXEL_LANES = 4
};

typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef int32_t Integers __attribute__((vector_size(16)));
typedef uint16_t Pairs __attribute__((vector_size(16)));

static inline Pixels pixels_load(const Colour *from) {
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void pixels_store(Colour *to, Pixels pixels) {
    memcpy(to, &pixels, sizeof pixels);
}

static inline Pixels pixels_of(Colour colour) {
    return (Pixels){colour, colour, colour, colour};
}

static inline Pairs pixels_red_blue(Pixels pixels) {
    return (Pairs)pixels & 0xff;
}

static inline Pairs pixels_alpha_green(Pixels pixels) {
    return (Pairs)pixels >> 8;
}

static inline Pixels pixels_join(Pairs red_blue, Pairs alpha_green) {
    return (Pixels)(red_blue | alpha_green << 8);
}

/* The same for pairs that are still 256 times too large. */
static inline Pixels pixels_join_products(Pairs red_blue, Pairs alpha_green) {
    return (Pixels)(red_blue >> 8 | (alpha_green & 0xff00));
}

/* What is done alike to many pixels: each channel is multiplied, added to, and divided by 256. */
typedef struct Wash {
    Pairs red_blue_factor, alpha_green_factor;
    Pairs red_blue_addend, alpha_green_addend;
} Wash;

static inline Pixels pixels_washed(Pixels pixels, const Wash *wash) {
    return pixels_join_products(
        pixels_red_blue(pixels) * wash->red_blue_factor + wash->red_blue_addend,
        pixels_alpha_green(pixels) * wash->alpha_green_factor + wash->alpha_green_addend);
}

/* As colour_multiply, but the lamp's alpha multiplies too. */
static inline Wash wash_multiplying(Pixels lamp) {
    return (Wash){.red_blue_factor = pixels_red_blue(lamp) + 1,
                  .alpha_green_factor = pixels_alpha_green(lamp) + 1};
}

/* As colour_mix, by the colour's alpha. */
static inline Wash wash_mixing(Colour colour) {
    const uint32_t share = (colour >> 24) + (colour >> 31);
    const Pairs both = (Pairs)pixels_of(share << 16 | share);
    const Pairs green = (Pairs)pixels_of(share);
    return (Wash){256 - both, 256 - green, pixels_red_blue(pixels_of(colour)) * both,
                  pixels_alpha_green(pixels_of(colour)) * green};
}

/* As colour_over. */
static inline Pixels pixels_over(Pixels under, Pixels top) {
    const Pixels shares = (top >> 24) + (top >> 31);
    const Pairs both = (Pairs)(shares << 16 | shares);
    const Pairs green = (Pairs)shares;
    const Pixels opaque = (Pixels)(shares == 256) << 24;
    return opaque |
           pixels_join_products(pixels_red_blue(under) * (256 - both) + pixels_red_blue(top) * both,
                                pixels_alpha_green(under) * (256 - green) +
                                    pixels_alpha_green(top) * green);
}

/* Washes a row of at least PIXEL_LANES. The last four overlap those before them, so they are read
 * before anything is written. */
static inline void pixels_wash_row(Colour *row, int32_t count, const Wash *wash) {
    const int32_t end = count - PIXEL_LANES;
    const Pixels last = pixels_washed(pixels_load(row + end), wash);
    for (int32_t x = 0; x < end; x += PIXEL_LANES) {
        pixels_store(row + x, pixels_washed(pixels_load(row + x), wash));
    }
    pixels_store(row + end, last);
}
