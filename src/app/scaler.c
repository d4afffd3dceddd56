#include "app/scaler.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "present/pixels.h"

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

/* The window's pixels are too many for the processor's cache, and are not read again. Where it can
 * be told so, they are written in half the time, and the canvas stays in the cache. */
static void store_for_good(Colour *to, Pixels pixels) {
#ifdef __SSE2__
    _mm_stream_si128((__m128i *)(void *)to, (__m128i)pixels);
#else
    pixels_store(to, pixels);
#endif
}

static void finish_storing(void) {
#ifdef __SSE2__
    _mm_sfence();
#endif
}

/* Such writes are slow unless they fill one line of the cache at a time. */
static bool is_aligned(const Colour *pixel) {
    return (uintptr_t)pixel % SCALER_ALIGNMENT == 0;
}

static void copy_row(Colour *out, const Colour *in, int32_t count) {
    int32_t x = 0;
    for (; x < count && !is_aligned(out + x); x++) {
        out[x] = in[x];
    }
    const int32_t end = count - (count - x) % (SCALER_ALIGNMENT / (int32_t)sizeof *out);
    for (; x + PIXEL_LANES <= end; x += PIXEL_LANES) {
        store_for_good(out + x, pixels_load(in + x));
    }
    memcpy(out + x, in + x, (size_t)(count - x) * sizeof *out);
}

/* Eight pixels make sixteen, which is a line of the cache. */
static inline void double_eight(Colour *out, const Colour *in) {
    const Pixels a = pixels_load(in);
    const Pixels b = pixels_load(in + 4);
    store_for_good(out, (Pixels){a[0], a[0], a[1], a[1]});
    store_for_good(out + 4, (Pixels){a[2], a[2], a[3], a[3]});
    store_for_good(out + 8, (Pixels){b[0], b[0], b[1], b[1]});
    store_for_good(out + 12, (Pixels){b[2], b[2], b[3], b[3]});
}

/* The usual window, in one pass. */
static void double_canvas(const Canvas *canvas, Colour *out, int64_t pitch) {
    const int64_t width = canvas->width;
    for (int32_t y = 0; y < canvas->height; y++) {
        const Colour *row = canvas_at(canvas, 0, y);
        Colour *upper = out + 2 * pitch * y;
        for (int64_t x = 0; x < width; x += 8) {
            double_eight(upper + 2 * x, row + x);
            double_eight(upper + pitch + 2 * x, row + x);
        }
    }
}

static void repeat_row(const Colour *row, int32_t width, Colour *out, int32_t factor) {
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

static bool scale_by_rows(const Canvas *canvas, Colour *out, int32_t pitch, Point size) {
    const bool is_whole = size.x % canvas->width == 0 && size.y % canvas->height == 0;
    Columns columns = {0};
    Colour *wide = calloc((size_t)size.x + 1, sizeof *wide);
    const bool ok = wide != NULL && (is_whole || columns_init(&columns, canvas->width, size.x));
    int32_t wide_shows = -1; /* a row of the canvas */
    for (int32_t y = 0; ok && y < size.y; y++) {
        const Tap tap = tap_at(y, canvas->height, size.y);
        const Colour *source = canvas_at(canvas, 0, tap.index);
        if (!is_whole && (tap.index != wide_shows || tap.next_share > 0)) {
            blend_row(columns, source, tap.next_share, wide);
        } else if (tap.index != wide_shows) {
            repeat_row(source, canvas->width, wide, size.x / canvas->width);
        }
        wide_shows = tap.index;
        copy_row(out + (ptrdiff_t)y * pitch, wide, size.x);
    }
    columns_free(&columns);
    free(wide);
    return ok;
}

bool scaler_copy(const Canvas *canvas, Colour *out, int32_t pitch, Point size) {
    bool ok = true;
    if (point_equals(size, (Point){2 * canvas->width, 2 * canvas->height}) &&
        canvas->width % 8 == 0 && is_aligned(out) && is_aligned(out + pitch)) {
        double_canvas(canvas, out, pitch);
    } else {
        ok = scale_by_rows(canvas, out, pitch, size);
    }
    finish_storing();
    return ok;
}
