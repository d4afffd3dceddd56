#include "present/terrain/space.h"

#include <math.h>

enum {
    HORIZON = 372,
    FAINT_STARS = 420,
    BRIGHT_STARS = 46,
    STARRY_HEIGHT = 290, /* bright stars keep above the hills */
    METEOR_PERIOD = 9 * TICKS_PER_SECOND,
    METEOR_TICKS = 36,
    METEOR_TAIL = 22,
    BLEND_STEPS = 16,
};

static const Point moon_place = {312, 92};
static const int32_t moon_halo = 66;

/* Rounds sixteenths up or down in an ordered pattern, as a pixel artist shades by hand. */
static int32_t dither(int32_t sixteenths, int32_t x, int32_t y) {
    static const int32_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return (sixteenths + bayer[y % 4][x % 4]) / BLEND_STEPS;
}

static void paint_sky(Canvas *canvas) {
    static const Colour bands[] = {0xff0b0a1c, 0xff0d0c22, 0xff0f0e28, 0xff12102e, 0xff151335,
                                   0xff19163c, 0xff1e1a46, 0xff251e50, 0xff2f245a, 0xff3c2c64,
                                   0xff4e366c, 0xff664270, 0xff845272, 0xffa46670};
    const int32_t last = (COUNT_OF(bands) - 1) * BLEND_STEPS;
    for (int32_t y = 0; y < SPACE_SIDE; y++) {
        const int32_t low = int_min(y, HORIZON);
        const int32_t glow = int_scale(last / 3, low, HORIZON) +
                             int_scale(last - last / 3, low * low / HORIZON * low / HORIZON * low,
                                       HORIZON * HORIZON);
        for (int32_t x = 0; x < SPACE_SIDE; x++) {
            *canvas_at(canvas, x, y) = bands[dither(glow, x, y)];
        }
    }
}

/* A river of glowing gas, violet on one bank and teal on the other, with dust down its middle. */
static void paint_nebula(Canvas *canvas) {
    const int32_t half_width = 96;
    Noise clouds;
    noise_init(&clouds, 32);
    for (int32_t x = 0; x < SPACE_SIDE; x++) {
        const int32_t middle = 60 + x / 2 + (int32_t)(18 * sinf((float)x / 70));
        for (int32_t y = int_max(0, middle - half_width); y < middle + half_width; y++) {
            const int32_t billow = noise_at(&clouds, (x + y) / 3, y - x / 2) +
                                   noise_at(&clouds, x * 2 - y, y * 2 + x) / 2 +
                                   noise_at(&clouds, x * 4 + y, y * 5) / 4;
            const int32_t off = y - middle;
            const int32_t dust = int_max(0, 14 - int_abs(off + billow / 6)) * 3;
            const int32_t density =
                (half_width - int_abs(off)) * (billow + 200) / 230 - dust - 18 - x / 24;
            const Colour gas = colour_mix(0xff6a44b4, 0xff2484b0,
                                          int_clamp(128 + off * 3 + billow / 2, 0, OPAQUE) & ~31);
            Colour *pixel = canvas_at(canvas, x, y);
            *pixel = colour_mix(*pixel, gas, dither(int_clamp(density, 0, 112), x, y) * 19);
        }
    }
}

static void paint_moon(Canvas *canvas, const Atlas *atlas) {
    for (int32_t radius = moon_halo; radius > 30; radius -= 9) {
        canvas_ellipse(canvas, moon_place, (Point){radius, radius},
                       colour_with_alpha(COLOUR_ICE_SHADE, 9));
    }
    canvas_blit(canvas, sprite_frame(atlas_find(atlas, "space.moon"), 0), moon_place, (Paint){0});
}

static Point star_place(int32_t star, int32_t height) {
    return (Point){noise_hash((Point){star, height}, 1) % SPACE_SIDE,
                   noise_hash((Point){star, height}, 2) % height};
}

static Colour star_colour(int32_t star, int32_t alpha) {
    static const Colour colours[] = {COLOUR_WHITE, COLOUR_ICE, COLOUR_LILAC, COLOUR_PALE_SAND};
    return colour_with_alpha(colours[star % COUNT_OF(colours)], alpha);
}

static void paint_still(Canvas *canvas, const Atlas *atlas) {
    paint_sky(canvas);
    paint_nebula(canvas);
    for (int32_t star = 0; star < FAINT_STARS; star++) {
        canvas_dot(canvas, star_place(star, HORIZON), star_colour(star, 24 + star * 7 % 90));
    }
    paint_moon(canvas, atlas);
    const Image skyline = sprite_frame(atlas_find(atlas, "space.skyline"), 0);
    canvas_blit(canvas, skyline, (Point){0, SPACE_SIDE - skyline.height}, (Paint){0});
}

static void draw_bright_stars(Canvas *canvas, Point corner, int32_t tick) {
    for (int32_t star = 0; star < BRIGHT_STARS; star++) {
        const Point place = star_place(star, STARRY_HEIGHT);
        if (point_is_within(place, moon_place, moon_halo)) {
            continue;
        }
        const int32_t period = 120 + star * 37 % 140;
        const int32_t phase = (int32_t)((uint32_t)tick % (uint32_t)period + (uint32_t)star * 53);
        const int32_t shine = int_abs(phase % period * 2 - period) * OPAQUE / period;
        const Point at = point_add(corner, place);
        canvas_dot(canvas, at, star_colour(star, 90 + shine * 2 / 3));
        for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
            for (int32_t reach = 1; reach <= 1 + (star % 4 == 0); reach++) {
                canvas_dot(canvas, point_add(at, point_times(direction_step(direction), reach)),
                           star_colour(star, shine / 2 - 30 * reach));
            }
        }
    }
}

/* It is thin, pale and nearly level, so as not to be taken for a laser. */
static void draw_meteor(Canvas *canvas, Point corner, int32_t tick) {
    const int32_t age = tick % METEOR_PERIOD - (METEOR_PERIOD - METEOR_TICKS);
    if (age < 0) {
        return;
    }
    const Point start = star_place(tick / METEOR_PERIOD, SPACE_SIDE / 3);
    const int32_t shine = 8 * int_min(age, METEOR_TICKS - age);
    for (int32_t back = 0; back < METEOR_TAIL; back++) {
        const int32_t flown = age * 3 - back;
        canvas_dot(canvas, (Point){corner.x + start.x - flown, corner.y + start.y + flown / 3},
                   colour_with_alpha(COLOUR_ICE, shine * (METEOR_TAIL - back) / METEOR_TAIL));
    }
}

void space_draw(Space *space, const Atlas *atlas, Canvas *canvas, int32_t tick) {
    Canvas still = {space->pixels, SPACE_SIDE, SPACE_SIDE, {0, 0, SPACE_SIDE, SPACE_SIDE}};
    if (!space->is_painted) {
        paint_still(&still, atlas);
        space->is_painted = true;
    }
    /* On a canvas of another size, the horizon stays at the bottom. */
    const Point corner = {(canvas->width - SPACE_SIDE) / 2, canvas->height - SPACE_SIDE};
    if (corner.x > 0 || corner.y > 0) {
        canvas_clear(canvas, COLOUR_INK);
    }
    canvas_copy(canvas, canvas_image(&still, still.clip), corner);
    draw_bright_stars(canvas, corner, tick);
    draw_meteor(canvas, corner, tick);
}
