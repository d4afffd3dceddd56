#include "app/ui/backdrop.h"

#include "app/game/game.h"
#include "app/scaler.h"
#include "app/ui/page.h"
#include "base/rng.h"
#include "present/widgets.h"

enum {
    HORIZON = 300,
    STAR_COUNT = 150,
    TWINKLE_COUNT = 14,
    GAME_DIMMING = 140,
    GAME_BLUR = 130,
};

/* Bands of the palette, dithered into one another. */
static void draw_sky(Canvas *canvas) {
    static const Colour bands[] = {COLOUR_INK,  COLOUR_NIGHT,  COLOUR_NIGHT,
                                   COLOUR_DUSK, COLOUR_VIOLET, COLOUR_WINE};
    static const int32_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const int32_t last = COUNT_OF(bands) - 1;
    for (int32_t y = 0; y < canvas->height; y++) {
        for (int32_t x = 0; x < canvas->width; x++) {
            const int32_t third = (y * last * 48 / (HORIZON + 20) + bayer[y % 4][x % 4]) / 16;
            const int32_t band = int_min(third / 3, last);
            *canvas_at(canvas, x, y) =
                colour_mix(bands[band], bands[int_min(band + 1, last)], third % 3 * OPAQUE / 3);
        }
    }
}

static Point star_at(Rng *rng) {
    const int32_t x = rng_below(rng, CANVAS_WIDTH);
    return (Point){x, rng_below(rng, HORIZON * 3 / 4)};
}

static void draw_stars(Canvas *canvas) {
    Rng rng = rng_seeded(1);
    for (int32_t star = 0; star < STAR_COUNT; star++) {
        const Point at = star_at(&rng);
        canvas_dot(canvas, at, colour_with_alpha(COLOUR_SILVER, rng_between(&rng, 40, 190)));
    }
}

static void draw_moon(Canvas *canvas) {
    static const Rect craters[] = {{-6, -5, 3, 3}, {4, 4, 4, 3}, {-4, 8, 2, 2}, {7, -7, 2, 1}};
    const Point centre = {590, 30};
    for (int32_t radius = 38; radius > 16; radius -= 7) {
        canvas_ellipse(canvas, centre, (Point){radius, radius}, colour_with_alpha(COLOUR_LILAC, 9));
    }
    canvas_ellipse(canvas, centre, (Point){15, 15}, COLOUR_MIST);
    canvas_ellipse(canvas, point_add(centre, (Point){-1, -1}), (Point){13, 13}, COLOUR_SILVER);
    for (int32_t index = 0; index < COUNT_OF(craters); index++) {
        const Rect crater = craters[index];
        canvas_ellipse(canvas, point_add(centre, (Point){crater.x, crater.y}),
                       (Point){crater.width, crater.height}, COLOUR_MIST);
    }
}

static void draw_ridge(Canvas *canvas, uint64_t seed, int32_t base, int32_t rise, Colour colour) {
    Rng rng = rng_seeded(seed);
    int32_t height = rise * 2; /* in quarters of a pixel, as is the slope */
    int32_t slope = 0;
    for (int32_t x = 0; x < canvas->width; x++) {
        if (x % 9 == 0) {
            slope = rng_between(&rng, -3, 3) + (rise * 2 - height) / rise;
        }
        height += slope;
        canvas_fill(canvas, (Rect){x, base - height / 4, 1, canvas->height}, colour);
    }
}

/* A wall of pointed arches whose top has crumbled from one end. */
static void draw_arcade(Canvas *canvas, Rect wall, int32_t crumble, Rng *rng) {
    int32_t top = 0;
    for (int32_t x = 0; x < wall.width; x++) {
        if (x % 4 == 0) {
            const int32_t along = crumble > 0 ? x : wall.width - x;
            top = along * along * int_abs(crumble) / wall.width / wall.width + rng_below(rng, 5);
        }
        const int32_t off_centre = int_abs(x % 20 - 10);
        const int32_t arch_top = 16 + off_centre * off_centre / 3;
        const bool is_open = off_centre < 6 && x / 20 < wall.width / 20;
        const int32_t lintel = (is_open ? arch_top : wall.height) - top;
        canvas_fill(canvas, (Rect){wall.x + x, wall.y + top, 1, int_max(lintel, 0)}, COLOUR_INK);
        canvas_fill(canvas, (Rect){wall.x + x, wall.y + wall.height - 22, 1, 22}, COLOUR_INK);
    }
}

static void draw_pine(Canvas *canvas, Point foot, int32_t height, Colour colour) {
    for (int32_t y = 0; y < height; y++) {
        const int32_t half = y / 6 + y % 6 * y / 40 + y % 6 / 3;
        canvas_fill(canvas, (Rect){foot.x - half, foot.y - height + y, 2 * half + 1, 1}, colour);
    }
}

void backdrop_draw_night(Canvas *canvas) {
    draw_sky(canvas);
    draw_stars(canvas);
    draw_moon(canvas);
    draw_ridge(canvas, 3, HORIZON + 4, 50, colour_mix(COLOUR_DUSK, COLOUR_VIOLET, 90));
    draw_ridge(canvas, 8, HORIZON + 20, 26, COLOUR_NIGHT);
    Rng rng = rng_seeded(5);
    for (int32_t x = 0; x < canvas->width; x += rng_between(&rng, 5, 22)) {
        draw_pine(canvas, (Point){x, HORIZON + 22}, rng_between(&rng, 16, 34), COLOUR_NIGHT);
    }
    draw_arcade(canvas, (Rect){0, HORIZON - 52, 124, 90}, 52, &rng);
    draw_arcade(canvas, (Rect){540, HORIZON - 40, 100, 78}, -44, &rng);
    for (int32_t x = 120; x < 545; x += rng_between(&rng, 9, 60)) {
        draw_pine(canvas, (Point){x, HORIZON + 38}, rng_between(&rng, 18, 40), COLOUR_INK);
    }
    draw_ridge(canvas, 2, HORIZON + 38, 10, COLOUR_INK);
}

/* A Content always has one. */
static Kind first_ufo(const Content *content) {
    Kind kind = KIND_NONE;
    while (content->kinds[kind].family != FAMILY_UFO) {
        kind++;
    }
    return kind;
}

void backdrop_draw_life(const App *app, Canvas *canvas) {
    const int32_t ticks = app->ticks;
    Rng rng = rng_seeded(2);
    for (int32_t star = 0; star < TWINKLE_COUNT; star++) {
        const Point at = star_at(&rng);
        const int32_t reach = 2 - int_abs((ticks / 8 + star * 5) % 23 - 2);
        if (reach > 0) {
            canvas_line(canvas, (Point){at.x - reach, at.y}, (Point){at.x + reach, at.y},
                        COLOUR_MIST);
            canvas_line(canvas, (Point){at.x, at.y - reach}, (Point){at.x, at.y + reach},
                        COLOUR_MIST);
        }
        canvas_dot(canvas, at, COLOUR_WHITE);
    }
    const Image saucer = page_kind_image(app, first_ufo(app->content), POSE_IDLE, EAST, ticks);
    for (int32_t index = 0; index < 3; index++) {
        const int32_t x = (ticks / 8 + index * 250) % (CANVAS_WIDTH + 80) - 40;
        widget_icon(canvas, saucer, (Point){x, 215 + index * 17},
                    (Paint){.flash = colour_with_alpha(COLOUR_NIGHT, 190)});
    }
}

/* Each pixel takes on some of the one before it, along the line and back. */
static void smear(Colour *pixel, int32_t count, int32_t stride) {
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t index = 1; index < count; index++) {
            pixel += stride;
            *pixel = colour_mix(*pixel, pixel[-stride], GAME_BLUR);
        }
        stride = -stride;
    }
}

/* Out of focus, the game does not compete with the text in front of it. */
static void blur(Canvas *canvas) {
    for (int32_t y = 0; y < canvas->height; y++) {
        smear(canvas_at(canvas, 0, y), canvas->width, 1);
    }
    for (int32_t x = 0; x < canvas->width; x++) {
        smear(canvas_at(canvas, x, 0), canvas->height, canvas->width);
    }
}

bool backdrop_draw_game(App *app, Canvas *canvas, Error *error) {
    const Point size = app->game->scene->canvas;
    Canvas frame;
    if (!canvas_init(&frame, size.x, size.y, error)) {
        return false;
    }
    PresentOptions options = app_present_options(app);
    options.hud = false;
    presenter_draw(app->game->presenter, &frame, &options, 1);
    const Rect place = scaler_place(size, (Point){canvas->width, canvas->height});
    canvas_clear(canvas, COLOUR_INK);
    scaler_copy(&frame, canvas_at(canvas, place.x, place.y), canvas->width,
                (Point){place.width, place.height});
    blur(canvas);
    canvas_fill(canvas, canvas->clip, colour_with_alpha(COLOUR_INK, GAME_DIMMING));
    canvas_free(&frame);
    return true;
}
