#include "present/canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

Rect rect_overlap(Rect a, Rect b) {
    const int32_t left = int_max(a.x, b.x);
    const int32_t top = int_max(a.y, b.y);
    const int32_t right = int_min(a.x + a.width, b.x + b.width);
    const int32_t bottom = int_min(a.y + a.height, b.y + b.height);
    if (right <= left || bottom <= top) {
        return (Rect){0};
    }
    return (Rect){left, top, right - left, bottom - top};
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

void canvas_dot(Canvas *canvas, Point at, Colour colour) {
    if (rect_contains(canvas->clip, at)) {
        Colour *pixel = canvas_at(canvas, at.x, at.y);
        *pixel = colour_over(*pixel, colour);
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    rect = rect_overlap(rect, canvas->clip);
    if (colour_alpha(colour) == OPAQUE) {
        set_rect(canvas, rect, colour);
        return;
    }
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        Colour *row = canvas_at(canvas, rect.x, y);
        for (int32_t x = 0; x < rect.width; x++) {
            row[x] = colour_mix(row[x], colour, colour_alpha(colour));
        }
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
    const int32_t first = int_max(-radii.y, canvas->clip.y - centre.y);
    const int32_t last = int_min(radii.y, canvas->clip.y + canvas->clip.height - centre.y);
    for (int32_t y = first; y <= last; y++) {
        const float height = (float)y / ((float)radii.y + 0.5F);
        const int32_t half = (int32_t)(((float)radii.x + 0.5F) * sqrtf(1 - height * height));
        canvas_fill(canvas, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1}, colour);
    }
}

static Colour painted(Colour colour, const Paint *paint) {
    if (paint->tint) {
        colour = colour_multiply(colour, paint->tint);
    }
    colour = colour_mix(colour, paint->flash, colour_alpha(paint->flash));
    return colour_with_alpha(colour, colour_alpha(colour) * (OPAQUE + 1 - paint->fade) >> 8);
}

/* Where the whole image would lie, were there no clip. */
static Rect placed(Image image, Point at, const Paint *paint) {
    const int32_t left = paint->flip_x ? image.width - 1 - image.origin.x : image.origin.x;
    const int32_t top = paint->flip_y ? image.height - 1 - image.origin.y : image.origin.y;
    return (Rect){at.x - left * paint->scale, at.y - top * paint->scale, image.width * paint->scale,
                  image.height * paint->scale};
}

static void blit_row(Colour *out, const Colour *in, int32_t step, int32_t count, Paint paint) {
    const bool is_plain = !paint.tint && !paint.flash && !paint.fade;
    for (int32_t x = 0; x < count; x++) {
        const Colour colour = in[(int64_t)x * step];
        if (colour_alpha(colour) != 0) {
            out[x] = colour_over(out[x], is_plain ? colour : painted(colour, &paint));
        }
    }
}

void canvas_blit(Canvas *canvas, Image image, Point at, Paint paint) {
    paint.scale = int_max(paint.scale, 1);
    paint.fade = int_clamp(paint.fade, 0, OPAQUE);
    const Rect whole = placed(image, at, &paint);
    const Rect seen = rect_overlap(whole, canvas->clip);
    const int32_t step = paint.flip_x ? -1 : 1;
    const int32_t skipped = seen.x - whole.x;
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const int32_t down = (y - whole.y) / paint.scale;
        const int64_t row = paint.flip_y ? image.height - 1 - down : down;
        const Colour *in = image.pixels + row * image.pitch + (paint.flip_x ? image.width - 1 : 0);
        Colour *out = canvas_at(canvas, seen.x, y);
        if (paint.scale == 1) {
            blit_row(out, in + (int64_t)skipped * step, step, seen.width, paint);
            continue;
        }
        for (int32_t x = 0; x < seen.width; x++) {
            blit_row(out + x, in + (int64_t)(skipped + x) / paint.scale * step, 0, 1, paint);
        }
    }
}

void canvas_copy(Canvas *canvas, Image image, Point at) {
    const Rect whole = placed(image, at, &(Paint){.scale = 1});
    const Rect seen = rect_overlap(whole, canvas->clip);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const Colour *in = image.pixels + (int64_t)(y - whole.y) * image.pitch + (seen.x - whole.x);
        memmove(canvas_at(canvas, seen.x, y), in, (size_t)seen.width * sizeof *in);
    }
}
