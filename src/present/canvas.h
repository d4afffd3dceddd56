/* A picture in memory, drawn on by the CPU. Lengths are art pixels. Every call is clipped, and a
 * colour whose alpha is below OPAQUE is blended. */
#pragma once

#include "base/error.h"
#include "base/geometry.h"
#include "present/palette.h"

enum {
    CANVAS_WIDTH = 640,
    CANVAS_HEIGHT = 360,
    TILE_ART = 16, /* a square of the map */
};

/* A copy shares the pixels, so the way to clip for a while is to draw on a canvas_clipped(). */
typedef struct Canvas {
    Colour *pixels; /* rows of `width`, with no gaps */
    int32_t width, height;
    Rect clip;
} Canvas;

/* Borrowed pixels: a frame of a sprite, or part of a canvas. One that is all zero draws nothing. */
typedef struct Image {
    const Colour *pixels;
    int32_t width, height;
    int32_t pitch; /* pixels from one row to the next */
    Point origin;  /* the pixel that is put on the given position */
} Image;

/* How to draw an image; (Paint){0} draws it as it is. */
typedef struct Paint {
    bool flip_x, flip_y; /* about the image's origin */
    int32_t scale;       /* a whole number; 0 is 1 */
    Colour tint;         /* multiplies, unless it is 0 */
    Colour flash;        /* is mixed in by its alpha: an opaque one gives a silhouette */
    int32_t fade;        /* from 0, solid, to OPAQUE, unseen */
} Paint;

/* The pixels start clear (0). */
bool canvas_init(Canvas *canvas, int32_t width, int32_t height, Error *error);
void canvas_free(Canvas *canvas); /* safe on a Canvas that is all zero */

/* What two rectangles share; its width and height are 0 if that is nothing. */
static inline Rect rect_overlap(Rect a, Rect b) {
    const int32_t left = int_max(a.x, b.x);
    const int32_t top = int_max(a.y, b.y);
    const int32_t right = int_min(a.x + a.width, b.x + b.width);
    const int32_t bottom = int_min(a.y + a.height, b.y + b.height);
    if (right <= left || bottom <= top) {
        return (Rect){0};
    }
    return (Rect){left, top, right - left, bottom - top};
}

static inline Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, canvas->width, canvas->height};
}

static inline Canvas canvas_clipped(const Canvas *canvas, Rect clip) {
    return (Canvas){canvas->pixels, canvas->width, canvas->height,
                    rect_overlap(canvas->clip, clip)};
}

/* Not clipped: the point is on the canvas. */
static inline Colour *canvas_at(const Canvas *canvas, int32_t x, int32_t y) {
    return canvas->pixels + (int64_t)y * canvas->width + x;
}

/* Part of a canvas or of an image, with its origin at its top left. */
Image canvas_image(const Canvas *canvas, Rect part);
Image image_part(Image image, Rect part);

/* Where the whole image would lie, were there no clip. The paint's scale is at least 1. */
Rect image_place(Image image, Point at, const Paint *paint);

/* The pixel that lands at an offset from the top left of that place. */
static inline const Colour *image_pixel(const Image *image, Point offset, const Paint *paint) {
    const int32_t x = offset.x / paint->scale;
    const int64_t y = offset.y / paint->scale;
    return image->pixels + (paint->flip_y ? image->height - 1 - y : y) * image->pitch +
           (paint->flip_x ? image->width - 1 - x : x);
}

static inline void canvas_dot(Canvas *canvas, Point at, Colour colour) {
    if (rect_contains(canvas->clip, at)) {
        Colour *pixel = canvas_at(canvas, at.x, at.y);
        *pixel = colour_over(*pixel, colour);
    }
}

void canvas_clear(Canvas *canvas, Colour colour); /* sets, and never blends */
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_frame(Canvas *canvas, Rect rect, Colour colour); /* 1 px, inside the rectangle */
void canvas_line(Canvas *canvas, Point from, Point to, Colour colour);
void canvas_ellipse(Canvas *canvas, Point centre, Point radii, Colour colour); /* filled */

void canvas_blit(Canvas *canvas, Image image, Point at, Paint paint);

/* The fast way for an opaque image: rows are copied, alpha and all. */
void canvas_copy(Canvas *canvas, Image image, Point at);

bool canvas_save_png(const Canvas *canvas, const char *path, Error *error);
