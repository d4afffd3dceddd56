#include "present/canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "present/pixels.h"

bool canvas_init(Canvas *canvas, int32_t width, int32_t height, Error *error) {
    *canvas = (Canvas){0};
    if (width <= 0 || height <= 0) {
        return error_set(error, "a picture cannot be %d x %d", width, height);
    }
    Colour *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!pixels) {
        return error_set(error, "out of memory for a picture of %d x %d", width, height);
    }
    *canvas = (Canvas){pixels, width, height, {0, 0, width, height}};
    return true;
}

void canvas_free(Canvas *canvas) {
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

Image canvas_image(const Canvas *canvas, Rect part) {
    const Image whole = {canvas->pixels, canvas->width, canvas->height, canvas->width, {0, 0}};
    return image_part(whole, part);
}

Image image_part(Image image, Rect part) {
    part = rect_overlap(part, (Rect){0, 0, image.width, image.height});
    if (part.width == 0) {
        return (Image){0};
    }
    const Colour *first = image.pixels + (int64_t)part.y * image.pitch + part.x;
    return (Image){first, part.width, part.height, image.pitch, {0, 0}};
}

static void set_rect(Canvas *canvas, Rect rect, Colour colour) {
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        Colour *row = canvas_at(canvas, rect.x, y);
        for (int32_t x = 0; x < rect.width; x++) {
            row[x] = colour;
        }
    }
}

void canvas_clear(Canvas *canvas, Colour colour) {
    set_rect(canvas, canvas->clip, colour);
}

/* `wash` mixes in the same colour. */
static inline void fill_row(Colour *row, int32_t count, Colour colour, const Wash *wash) {
    if (count >= PIXEL_LANES && colour_alpha(colour) != OPAQUE) {
        pixels_wash_row(row, count, wash);
        return;
    }
    for (int32_t x = 0; x < count; x++) {
        row[x] = colour_over(row[x], colour);
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    rect = rect_overlap(rect, canvas->clip);
    if (colour_alpha(colour) == OPAQUE) {
        set_rect(canvas, rect, colour);
        return;
    }
    const Wash wash = wash_mixing(colour);
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        fill_row(canvas_at(canvas, rect.x, y), rect.width, colour, &wash);
    }
}

void canvas_frame(Canvas *canvas, Rect rect, Colour colour) {
    const int32_t right = rect.x + rect.width - 1;
    const int32_t bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, bottom, rect.width, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, 1, rect.height - 2}, colour);
    canvas_fill(canvas, (Rect){right, rect.y + 1, 1, rect.height - 2}, colour);
}

void canvas_line(Canvas *canvas, Point from, Point to, Colour colour) {
    const Point span = point_sub(to, from);
    const int32_t steps = point_steps(from, to);
    for (int32_t i = 0; i <= steps; i++) {
        /* In half pixels, so that halving rounds to the nearest. */
        const Point halves = {int_scale(2 * span.x, i, steps), int_scale(2 * span.y, i, steps)};
        const Point offset = {(halves.x + int_sign(span.x)) / 2, (halves.y + int_sign(span.y)) / 2};
        canvas_dot(canvas, point_add(from, offset), colour);
    }
}

void canvas_ellipse(Canvas *canvas, Point centre, Point radii, Colour colour) {
    const Rect clip = canvas->clip;
    const Wash wash = wash_mixing(colour);
    const int32_t first = int_max(-radii.y, clip.y - centre.y);
    const int32_t last = int_min(radii.y, clip.y + clip.height - 1 - centre.y);
    for (int32_t y = first; y <= last; y++) {
        const float height = (float)y / ((float)radii.y + 0.5F);
        const int32_t half = (int32_t)(((float)radii.x + 0.5F) * sqrtf(1 - height * height));
        const int32_t left = int_max(centre.x - half, clip.x);
        const int32_t right = int_min(centre.x + half + 1, clip.x + clip.width);
        if (left < right) {
            fill_row(canvas_at(canvas, left, centre.y + y), right - left, colour, &wash);
        }
    }
}

Rect image_place(Image image, Point at, const Paint *paint) {
    const int32_t left = paint->flip_x ? image.width - 1 - image.origin.x : image.origin.x;
    const int32_t top = paint->flip_y ? image.height - 1 - image.origin.y : image.origin.y;
    return (Rect){at.x - left * paint->scale, at.y - top * paint->scale, image.width * paint->scale,
                  image.height * paint->scale};
}

typedef uint64_t Halves __attribute__((vector_size(16)));

/* A Paint, made ready for many pixels. */
typedef struct Ink {
    bool is_plain;
    Wash tint, flash; /* the first also fades */
} Ink;

static inline Ink ink_of(const Paint *paint) {
    const Colour tint = paint->tint != 0 ? paint->tint : NO_TINT;
    return (Ink){!paint->tint && !paint->flash && !paint->fade,
                 wash_multiplying(pixels_of(colour_with_alpha(tint, OPAQUE - paint->fade))),
                 wash_mixing(paint->flash)};
}

static inline Pixels inked(Pixels under, Pixels top, const Ink *ink) {
    if (!ink->is_plain) {
        return pixels_over(under, pixels_washed(pixels_washed(top, &ink->tint), &ink->flash));
    }
    /* A sprite's pixels are nearly always either opaque or clear, and then need no mixing. */
    const Pixels is_opaque = (Pixels)((Integers)top >> 31);
    const Halves between = (Halves)((top ^ is_opaque) >> 24);
    return (between[0] | between[1]) == 0 ? (top & is_opaque) | (under & ~is_opaque)
                                          : pixels_over(under, top);
}

/* The pixels from `x` on, of a row that runs to the right or, if it is flipped, to the left. */
static inline Pixels read_row(const Colour *row, int32_t x, bool is_flipped) {
    if (!is_flipped) {
        return pixels_load(row + x);
    }
    const Pixels back = pixels_load(row - x - (PIXEL_LANES - 1));
    return (Pixels){back[3], back[2], back[1], back[0]};
}

/* `seen` is at least PIXEL_LANES wide; its rows end as in pixels_wash_row. */
static void blit_wide(Canvas *canvas, Rect seen, const Colour *first, int32_t pitch,
                      const Paint *paint) {
    const Ink ink = ink_of(paint);
    const bool is_flipped = paint->flip_x;
    const int32_t end = seen.width - PIXEL_LANES;
    for (int32_t y = 0; y < seen.height; y++) {
        const Colour *in = first + (int64_t)y * pitch;
        Colour *out = canvas_at(canvas, seen.x, seen.y + y);
        const Pixels last = inked(pixels_load(out + end), read_row(in, end, is_flipped), &ink);
        for (int32_t x = 0; x < end; x += PIXEL_LANES) {
            pixels_store(out + x, inked(pixels_load(out + x), read_row(in, x, is_flipped), &ink));
        }
        pixels_store(out + end, last);
    }
}

static void blit_by_pixel(Canvas *canvas, Rect seen, const Image *image, Point skipped,
                          const Paint *paint) {
    const Ink ink = ink_of(paint);
    for (int32_t y = 0; y < seen.height; y++) {
        Colour *out = canvas_at(canvas, seen.x, seen.y + y);
        for (int32_t x = 0; x < seen.width; x++) {
            const Colour colour = *image_pixel(image, point_add(skipped, (Point){x, y}), paint);
            if (colour_alpha(colour) != 0) {
                out[x] = inked(pixels_of(out[x]), pixels_of(colour), &ink)[0];
            }
        }
    }
}

void canvas_blit(Canvas *canvas, Image image, Point at, Paint paint) {
    paint.scale = int_max(paint.scale, 1);
    paint.fade = int_clamp(paint.fade, 0, OPAQUE);
    const Rect whole = image_place(image, at, &paint);
    const Rect seen = rect_overlap(whole, canvas->clip);
    const Point skipped = {seen.x - whole.x, seen.y - whole.y};
    if (paint.scale == 1 && seen.width >= PIXEL_LANES) {
        blit_wide(canvas, seen, image_pixel(&image, skipped, &paint),
                  paint.flip_y ? -image.pitch : image.pitch, &paint);
    } else if (seen.width > 0) {
        blit_by_pixel(canvas, seen, &image, skipped, &paint);
    }
}

void canvas_copy(Canvas *canvas, Image image, Point at) {
    const Rect whole = image_place(image, at, &(Paint){.scale = 1});
    const Rect seen = rect_overlap(whole, canvas->clip);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const Colour *in = image.pixels + (int64_t)(y - whole.y) * image.pitch + (seen.x - whole.x);
        memmove(canvas_at(canvas, seen.x, y), in, (size_t)seen.width * sizeof *in);
    }
}
