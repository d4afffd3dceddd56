#include "app/scaler.h"

#include <stddef.h>
#include <string.h>

Rect scaler_place(Point canvas, Point window) {
    const int32_t factor = int_min(window.x / canvas.x, window.y / canvas.y);
    Point size = point_times(canvas, factor);
    if (factor == 0 || canvas.x == canvas.y) {
        size.y = int_min(window.y, int_scale(window.x, canvas.y, canvas.x));
        size.x = int_scale(size.y, canvas.x, canvas.y);
    }
    return (Rect){(window.x - size.x) / 2, (window.y - size.y) / 2, size.x, size.y};
}

/* The source pixel under a target pixel, and how much of the next one shows in it. */
typedef struct Tap {
    int32_t index, next_share;
} Tap;

static Tap tap_at(int32_t at, int32_t from, int32_t to) {
    const int32_t index = at * from / to;
    const int32_t overhang = (at + 1) * from - (index + 1) * to;
    return (Tap){index, overhang > 0 ? overhang * OPAQUE / from : 0};
}

static void repeat_row(const Colour *row, int32_t width, Colour *out, int32_t factor) {
    if (factor == 2) {
        /* The usual window. Spelled out, the compiler does several pixels at once. */
        for (int32_t x = 0; x < width; x++) {
            const uint64_t pair = row[x] * 0x100000001ULL;
            memcpy(out + (ptrdiff_t)2 * x, &pair, sizeof pair);
        }
        return;
    }
    for (int32_t x = 0; x < width; x++) {
        for (int32_t copy = 0; copy < factor; copy++) {
            *out++ = row[x];
        }
    }
}

static void stretch_row(const Colour *row, int32_t from, Colour *out, int32_t to) {
    if (to % from == 0) {
        repeat_row(row, from, out, to / from);
        return;
    }
    const int32_t share_scale = (OPAQUE << 16) / from;
    int32_t left = to; /* of the source pixel, where a target pixel uses up `from` */
    for (int32_t x = 0; x < to; x++) {
        left -= from;
        out[x] = left >= 0 ? *row : colour_mix(row[0], row[1], -left * share_scale >> 16);
        while (left <= 0 && x + 1 < to) {
            left += to;
            row++;
        }
    }
}

void scaler_copy(const Canvas *canvas, Colour *out, int32_t pitch, Point size) {
    int32_t above_shows = -1; /* the source row that is in the target row above, unmixed */
    for (int32_t y = 0; y < size.y; y++) {
        const Tap tap = tap_at(y, canvas->height, size.y);
        Colour *row = out + (ptrdiff_t)y * pitch;
        if (tap.index != above_shows) {
            stretch_row(canvas_at(canvas, 0, tap.index), canvas->width, row, size.x);
        } else if (tap.next_share == 0) {
            memcpy(row, row - pitch, (size_t)size.x * sizeof *row);
        } else {
            stretch_row(canvas_at(canvas, 0, tap.index + 1), canvas->width, row, size.x);
            for (int32_t x = 0; x < size.x; x++) {
                row[x] = colour_mix(row[x - pitch], row[x], tap.next_share);
            }
        }
        above_shows = tap.index;
    }
}
