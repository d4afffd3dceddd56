#include "present/stage/weather.h"

#include "base/rng.h"
#include "present/shapes.h"

/* The specks repeat over the map in fields of this size, which is more than a view. */
enum {
    FIELD_WIDTH = CANVAS_WIDTH + 32,
    FIELD_HEIGHT = CANVAS_HEIGHT + 32,
};

static int32_t wrapped(int64_t value, int32_t size) {
    return (int32_t)((value % size + size) % size);
}

static void draw_speck(const Frame *frame, const Weather *weather, uint64_t luck) {
    const int32_t nearness = 2 + (int32_t)(luck % 3); /* in quarters */
    const int32_t ticks = frame->tick + (int32_t)(luck >> 8 & 0xfff);
    const int64_t flown = (int64_t)ticks * nearness;
    const int64_t x = (int64_t)(luck >> 24 & 0xffff) + flown * weather->east / 4 / TICKS_PER_SECOND;
    const int64_t y =
        (int64_t)(luck >> 40 & 0xffff) + flown * weather->south / 4 / TICKS_PER_SECOND;
    const Point at = {
        wrapped(x + shape_wave(ticks, 170, weather->sway) - frame->camera.x, FIELD_WIDTH),
        wrapped(y + shape_wave(ticks, 230, weather->sway) - frame->camera.y, FIELD_HEIGHT)};
    const Point size = nearness == 4 ? (Point){weather->width, weather->height} : (Point){1, 1};
    const int32_t alpha = weather->twinkle ? 70 + shape_wave(ticks, 200, 150) : 40 * nearness;
    canvas_fill(frame->canvas, (Rect){at.x - 4, at.y - 4, size.x, size.y},
                colour_with_alpha(weather->colour, alpha));
}

void weather_draw(const Frame *frame) {
    const Weather *weather =
        &theme_style(frame->scene->content, frame->scene->terrain.theme)->weather;
    for (int32_t i = 0; i < weather->count; i++) {
        draw_speck(frame, weather, scramble((uint64_t)i + 1));
    }
}
