#include "present/terrain/noise.h"

static int32_t knot(int32_t x, int32_t y, int32_t wavelength) {
    const int32_t knots = NOISE_SIDE / wavelength;
    return noise_hash((Point){x % knots, y % knots}, wavelength) % (2 * NOISE_PEAK + 1) -
           NOISE_PEAK;
}

/* Fills the cell between four knots. */
static void fill_cell(Noise *noise, Point cell, int32_t wavelength) {
    const int32_t north_west = knot(cell.x, cell.y, wavelength);
    const int32_t north_east = knot(cell.x + 1, cell.y, wavelength);
    const int32_t south_west = knot(cell.x, cell.y + 1, wavelength);
    const int32_t south_east = knot(cell.x + 1, cell.y + 1, wavelength);
    const int32_t one = 256;
    const int32_t step = one / wavelength;
    for (int32_t y = 0; y < wavelength; y++) {
        const int32_t west = north_west * one + (south_west - north_west) * y * step;
        const int32_t east = north_east * one + (south_east - north_east) * y * step;
        for (int32_t x = 0; x < wavelength; x++) {
            noise->heights[cell.y * wavelength + y][cell.x * wavelength + x] =
                (int16_t)((west * one + (east - west) * x * step) / (one * one));
        }
    }
}

void noise_init(Noise *noise, int32_t wavelength) {
    for (int32_t y = 0; y < NOISE_SIDE / wavelength; y++) {
        for (int32_t x = 0; x < NOISE_SIDE / wavelength; x++) {
            fill_cell(noise, (Point){x, y}, wavelength);
        }
    }
}
