#include "app/scaler.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

Rect scaler_place(Point canvas, Point window) {
    const int32_t full_height_width = int_scale(window.y, canvas.x, canvas.y);
    const Point size = full_height_width < window.x
                           ? (Point){full_height_width, window.y}
                           : (Point){window.x, int_scale(window.x, canvas.y, canvas.x)};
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

/* Every row is widened alike, so the columns are worked out once for a frame. */
typedef struct Columns {
    int32_t from, to;
    Colour *colours;      /* a row's `from` pixels, then the blend of each with the next */
    int32_t *seam_shares; /* for each of those blends */
    int32_t *picks;       /* for each target pixel, its place in `colours` */
} Columns;

static bool columns_init(Columns *columns, int32_t from, int32_t to) {
    *columns =
        (Columns){from, to, calloc(2 * (size_t)from, sizeof(Colour)),
                  calloc((size_t)from, sizeof(int32_t)), calloc((size_t)to + 1, sizeof(int32_t))};
    if (columns->colours == NULL || columns->seam_shares == NULL || columns->picks == NULL) {
        return false;
    }
    for (int32_t x = 0; x < to; x++) {
        const Tap tap = tap_at(x, from, to);
        columns->seam_shares[tap.index] = tap.next_share;
        columns->picks[x] = tap.next_share > 0 ? from + tap.index : tap.index;
    }
    return true;
}

static void columns_free(Columns *columns) {
    free(columns->colours);
    free(columns->seam_shares);
    free(columns->picks);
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

/* Rows are blended before they are widened, while they have fewer pixels. */
static void blend_row(Columns columns, const Colour *row, int32_t share_of_next, Colour *out) {
    const Colour *next = share_of_next > 0 ? row + columns.from : row;
    Colour *seams = columns.colours + columns.from;
    for (int32_t x = 0; x < columns.from; x++) {
        columns.colours[x] = colour_mix(row[x], next[x], share_of_next);
    }
    for (int32_t x = 0; x + 1 < columns.from; x++) {
        seams[x] = colour_mix(columns.colours[x], columns.colours[x + 1], columns.seam_shares[x]);
    }
    for (int32_t x = 0; x < columns.to; x++) {
        out[x] = columns.colours[columns.picks[x]];
    }
}

bool scaler_copy(const Canvas *canvas, Colour *out, int32_t pitch, Point size) {
    const bool is_whole = size.x % canvas->width == 0 && size.y % canvas->height == 0;
    Columns columns = {0};
    const bool ok = is_whole || columns_init(&columns, canvas->width, size.x);
    int32_t above_shows = -1; /* the source row that is in the target row above */
    for (int32_t y = 0; ok && y < size.y; y++) {
        const Tap tap = tap_at(y, canvas->height, size.y);
        const Colour *source = canvas_at(canvas, 0, tap.index);
        Colour *row = out + (ptrdiff_t)y * pitch;
        if (tap.index == above_shows && tap.next_share == 0) {
            memcpy(row, row - pitch, (size_t)size.x * sizeof *row);
        } else if (is_whole) {
            repeat_row(source, canvas->width, row, size.x / canvas->width);
        } else {
            blend_row(columns, source, tap.next_share, row);
        }
        above_shows = tap.index;
    }
    columns_free(&columns);
    return ok;
}
