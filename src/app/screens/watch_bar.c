/* A replay's controls: the timeline with its marks, and what the keys do. */
#include "app/screens/watch.h"
#include "app/ui/page.h"
#include "base/language.h"

enum {
    BAR_HEIGHT = 60,
    TRACK_Y = 12, /* these three from the bar's top */
    BUTTONS_Y = 23,
    HELP_Y = 42,
    BUTTON_HEIGHT = 16,
    PAUSED_Y = 5, /* from the top of the canvas */
};

static Rect bar_rect(const Watch *watch) {
    const Point canvas = replay_scene(watch->replay)->canvas;
    return (Rect){0, canvas.y - BAR_HEIGHT, canvas.x, BAR_HEIGHT};
}

static Rect track_rect(const Watch *watch) {
    const Rect bar = bar_rect(watch);
    return (Rect){bar.x + 10, bar.y + TRACK_Y, bar.width - 20, 5};
}

Rect watch_button_rect(const Watch *watch, WatchButton button) {
    const Rect bar = bar_rect(watch);
    const int32_t y = bar.y + BUTTONS_Y;
    const int32_t right = bar.x + bar.width - 8;
    const Rect rects[WATCH_BUTTON_COUNT] = {
        [WATCH_PAUSE] = {bar.x + 8, y, 20, BUTTON_HEIGHT},
        [WATCH_SLOWER] = {bar.x + 34, y, 16, BUTTON_HEIGHT},
        [WATCH_FASTER] = {bar.x + 82, y, 16, BUTTON_HEIGHT},
        [WATCH_TAKE_OVER] = {right - 180, y, 90, BUTTON_HEIGHT},
        [WATCH_BACK] = {right - 84, y, 84, BUTTON_HEIGHT},
        [WATCH_TIMELINE] = {bar.x, bar.y, bar.width, BUTTONS_Y - 1},
    };
    return rects[button];
}

int32_t watch_frame_at(const Watch *watch, int32_t x) {
    const Rect track = track_rect(watch);
    return int_scale(int_clamp(x - track.x, 0, track.width), replay_last_frame(watch->replay),
                     track.width);
}

static int32_t x_of(const Watch *watch, Rect track, int32_t frame) {
    return track.x + int_scale(track.width, frame, replay_last_frame(watch->replay));
}

/* Each has its own shape as well as its own colour. */
static void draw_mark(Canvas *canvas, Point foot, MomentType type) {
    static const struct {
        Colour colour;
        uint8_t rows[7]; /* a bit a pixel */
    } marks[MOMENT_COUNT] = {
        [MOMENT_DEATH] = {COLOUR_RED, {0x3e, 0x7f, 0x49, 0x49, 0x77, 0x3e, 0x2a}},
        [MOMENT_BOSS] = {COLOUR_ORANGE, {0x00, 0x49, 0x5d, 0x7f, 0x7f, 0x00, 0x7f}},
        [MOMENT_BOSS_DEFEATED] = {COLOUR_LIME, {0x08, 0x08, 0x7f, 0x3e, 0x1c, 0x36, 0x22}},
        [MOMENT_LEVEL] = {COLOUR_CYAN, {0x00, 0x00, 0x00, 0x3e, 0x1c, 0x08, 0x08}},
    };
    for (int32_t y = 0; y < 7; y++) {
        for (int32_t x = 0; x < 7; x++) {
            if ((marks[type].rows[y] >> x & 1) != 0) {
                canvas_dot(canvas, (Point){foot.x - 3 + x, foot.y - 8 + y}, marks[type].colour);
            }
        }
    }
    canvas_fill(canvas, (Rect){foot.x, foot.y, 1, 5}, marks[type].colour);
}

static void draw_timeline(const Watch *watch, Canvas *canvas) {
    const Rect track = track_rect(watch);
    const int32_t x = x_of(watch, track, watch->frame);
    canvas_fill(canvas, track, COLOUR_SLATE);
    canvas_fill(canvas, (Rect){track.x, track.y, x - track.x, track.height}, COLOUR_GOLD);
    canvas_fill(canvas, (Rect){track.x, track.y + 3, x - track.x, 2}, COLOUR_ORANGE);
    int32_t count = 0;
    const Moment *moments = replay_moments(watch->replay, &count);
    for (int32_t i = 0; i < count; i++) {
        draw_mark(canvas, (Point){x_of(watch, track, moments[i].frame), track.y},
                  (MomentType)moments[i].type);
    }
    canvas_fill(canvas, (Rect){x - 2, track.y - 2, 5, track.height + 5}, COLOUR_INK);
    canvas_fill(canvas, (Rect){x - 1, track.y - 1, 3, track.height + 3}, COLOUR_WHITE);
}

static void draw_buttons(const Watch *watch, Canvas *canvas) {
    Point centres[WATCH_FASTER + 1];
    for (WatchButton button = 0; button <= WATCH_FASTER; button++) {
        widget_panel(canvas, watch_button_rect(watch, button), COLOUR_STONE);
        centres[button] = rect_centre(watch_button_rect(watch, button));
    }
    const Point pause = centres[WATCH_PAUSE];
    for (int32_t x = 0; x < 8; x++) {
        const int32_t half = watch->is_paused ? 4 - x / 2 : (x < 3 || x > 4) * 4;
        canvas_fill(canvas, (Rect){pause.x - 4 + x, pause.y - half, 1, 2 * half}, COLOUR_WHITE);
    }
    for (WatchButton button = WATCH_SLOWER; button <= WATCH_FASTER; button++) {
        canvas_fill(canvas, (Rect){centres[button].x - 3, centres[button].y - 1, 6, 2},
                    COLOUR_WHITE);
    }
    const Point plus = centres[WATCH_FASTER];
    canvas_fill(canvas, (Rect){plus.x - 1, plus.y - 3, 2, 6}, COLOUR_WHITE);
}

static void draw_readings(const Watch *watch, App *app, Canvas *canvas) {
    static const char *const speeds[WATCH_SPEEDS] = {"1/4x", "1/2x", "1x", "2x", "4x", "8x", "16x"};
    const Rect slower = watch_button_rect(watch, WATCH_SLOWER);
    const ReplayInfo *info = replay_info(watch->replay);
    const int32_t tick = info->first_tick + watch->frame;
    font_draw(app->font, canvas, (Point){slower.x + 32, slower.y + 2},
              page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_GOLD), speeds[watch->speed]);
    font_printf(app->font, canvas, (Point){slower.x + 74, slower.y + 2},
                page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_WHITE), "%s.%02d / %s",
                page_time(tick).text, tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND,
                page_time(info->last_tick).text);
}

static void draw_deed(App *app, Canvas *canvas, Rect rect, const char *key, const char *deed,
                      Colour colour) {
    const ShortText line = short_text("{%s} %s", key, deed);
    widget_key_line(app->font, canvas, (Point){rect.x + rect.width, rect.y + 1},
                    page_style(FONT_SMALL, ALIGN_RIGHT, colour), line.text);
}

static void draw_keys(const Watch *watch, App *app, Canvas *canvas) {
    const bool is_pad = app->last_device != DEVICE_KEYBOARD;
    const bool steps = watch->is_paused && !watch_is_at_end(watch);
    const Rect bar = bar_rect(watch);
    draw_deed(app, canvas, watch_button_rect(watch, WATCH_TAKE_OVER),
              is_pad ? "Y" : code_label(SCHEME_KEYS, WATCH_TAKE_OVER_KEY).text, _("Take over"),
              watch_can_take_over(watch) ? COLOUR_WHITE : COLOUR_STONE);
    draw_deed(app, canvas, watch_button_rect(watch, WATCH_BACK), page_key(app, COMMAND_BACK),
              _("Back"), COLOUR_WHITE);
    const ShortText keys =
        short_text("{%s} %s  {←}{→} %s  %s %s", is_pad ? "A" : C_("key", "Space"),
                   watch->is_paused ? C_("a replay", "Play") : _("Pause"),
                   steps ? C_("a replay", "Step") : C_("a replay", "Skip"),
                   is_pad ? "{LB}{RB}" : "{PgUp}{PgDn}", C_("a replay", "Marks"));
    /* Speed has buttons too, so it gives way on a narrow canvas. */
    const ShortText all = short_text("%s  {↑}{↓} %s", keys.text, C_("a replay", "Speed"));
    const TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_MIST);
    const Point at = {rect_centre(bar).x, bar.y + HELP_Y};
    const bool has_room = widget_key_line(app->font, NULL, at, style, all.text) < bar.width - 8;
    widget_key_line(app->font, canvas, at, style, has_room ? all.text : keys.text);
}

int32_t watch_covered_top(const Watch *watch) {
    return watch->is_paused && !watch_shows_bar(watch) ? PAUSED_Y + font_height(FONT_SMALL) + 2 : 0;
}

static void draw_reminder(const Watch *watch, App *app, Canvas *canvas) {
    const Rect edge = {0, 0, canvas->width, 2};
    canvas_fill(canvas, edge, COLOUR_INK);
    canvas_fill(canvas, (Rect){0, 0, x_of(watch, edge, watch->frame), 2}, COLOUR_GOLD);
    if (watch->is_paused) {
        TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_WHITE);
        style.outline = COLOUR_INK;
        font_printf(app->font, canvas, (Point){canvas->width / 2, PAUSED_Y}, style,
                    _("Paused at tick %d"), replay_scene(watch->replay)->tick);
    }
}

void watch_draw_bar(const Watch *watch, App *app, Canvas *canvas) {
    if (!watch_shows_bar(watch)) {
        draw_reminder(watch, app, canvas);
        return;
    }
    canvas_fill(canvas, bar_rect(watch), COLOUR_INK);
    widget_panel(canvas, bar_rect(watch), COLOUR_STONE);
    draw_timeline(watch, canvas);
    draw_buttons(watch, canvas);
    draw_readings(watch, app, canvas);
    draw_keys(watch, app, canvas);
}
