#include "present/light.h"

#include <math.h>

#include "present/pixels.h"

enum {
    FAINTEST = 4, /* of OPAQUE */
    HAZE = 36, /* light is added as if to a pixel this much brighter, so that black shows it too */
};

typedef float Floats __attribute__((vector_size(16)));

static inline Pairs brightened(Pairs channels, Pairs lamp, Pairs weight) {
    const Pairs gain = lamp * weight >> 8;
    /* What is already bright gains little, so that a pale wall keeps its detail. */
    const Pairs most = (channels + HAZE) * (255 - channels) >> 7;
    const Pairs sum = channels + (most * gain >> 8);
    return (sum | -(sum >> 8)) & 255;
}

/* The falloff is (1 - d * d) squared, where d is the distance from the centre in radii. */
static inline Pixels glowing(Pixels pixels, Floats nearness, float strength, Pixels lamp) {
    const Integers level = __builtin_convertvector(nearness * nearness * strength, Integers);
    const Pixels weights = (Pixels)(level & (nearness > 0));
    const Pairs weight = (Pairs)(weights | weights << 16);
    return pixels_join(brightened(pixels_red_blue(pixels), pixels_red_blue(lamp), weight),
                       brightened(pixels_alpha_green(pixels), pixels_alpha_green(lamp), weight));
}

/* `first` is where the row starts, from the centre; `step` is one pixel, in radii. Counting in
 * whole pixels gives each the same light wherever the clip cuts its row. */
static void glow_row(Colour *row, int32_t count, Point first, float step, Colour colour) {
    const Pixels lamp = pixels_of(colour_with_alpha(colour, 0));
    const float strength = (float)colour_alpha(colour);
    const float scale = step * step;
    const float peak = 1 - (float)(first.y * first.y) * scale;
    Floats across = (float)first.x + (Floats){0, 1, 2, 3};
    for (; count >= PIXEL_LANES; count -= PIXEL_LANES, row += PIXEL_LANES) {
        pixels_store(row,
                     glowing(pixels_load(row), peak - across * across * scale, strength, lamp));
        across += (float)PIXEL_LANES;
    }
    for (int32_t x = 0; x < count; x++) {
        row[x] = glowing(pixels_of(row[x]), peak - across * across * scale, strength, lamp)[x];
    }
}

void light_glow(Canvas *canvas, Point centre, int32_t radius, Colour colour) {
    const float step = 1 / (float)int_max(radius, 1);
    /* The fringe, where it would add less than the eye can see, is left out. */
    const float faintest = sqrtf((float)FAINTEST / (float)int_max(colour_alpha(colour), FAINTEST));
    const int32_t reach = (int32_t)((float)radius * sqrtf(1 - faintest));
    for (int32_t y = 1 - reach; y < reach; y++) {
        /* Whole vectors, where the clip allows: those past the disc's edge add nothing. */
        const int32_t half = (int32_t)sqrtf((float)(reach * reach - y * y));
        const int32_t width = (2 * half + PIXEL_LANES) / PIXEL_LANES * PIXEL_LANES;
        const Rect span =
            rect_overlap((Rect){centre.x - half, centre.y + y, width, 1}, canvas->clip);
        if (span.width > 0) {
            glow_row(canvas_at(canvas, span.x, span.y), span.width, (Point){span.x - centre.x, y},
                     step, colour);
        }
    }
}

void light_duotone(Canvas *canvas, Colour dark, Colour bright, int32_t amount) {
    Colour ramp[OPAQUE + 1];
    for (int32_t luma = 0; luma <= OPAQUE; luma++) {
        ramp[luma] = colour_mix(dark, bright, luma);
    }
    const Rect clip = canvas->clip;
    for (int32_t y = clip.y; y < clip.y + clip.height; y++) {
        Colour *row = canvas_at(canvas, clip.x, y);
        for (int32_t x = 0; x < clip.width; x++) {
            row[x] = colour_mix(row[x], ramp[colour_luma(row[x])], amount);
        }
    }
}

void light_vignette(Canvas *canvas, int32_t depth, Colour colour) {
    for (int32_t inset = 0; inset < depth; inset++) {
        const int32_t nearness = depth - inset;
        const int32_t alpha = colour_alpha(colour) * nearness * nearness / (depth * depth);
        canvas_frame(canvas, rect_grown(canvas->clip, -inset), colour_with_alpha(colour, alpha));
    }
}
