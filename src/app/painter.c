#include "app/painter.h"

#include "app/screen.h"
#include "app/ui/backdrop.h"
#include "present/widgets.h"

enum {
    DISSOLVE_TICKS = 7,
    CUT_TICKS = 22,
    LIVELY_GAP_TICKS = 8, /* between the frames of a calm screen that is in use */
    IDLE_GAP_TICKS = 12,
    IDLE_TICKS = 2 * TICKS_PER_SECOND,
    DOZE_TICKS = 10 * TICKS_PER_SECOND, /* after which even those frames stop */
    NOTICE_TICKS = 3 * TICKS_PER_SECOND,
    WARNING_TICKS = 8 * TICKS_PER_SECOND,
    NOTICE_PADDING = 5,
    NOTICE_LINES = 5,
};

static const Point menu_size = {CANVAS_WIDTH, CANVAS_HEIGHT};

static bool resize(Canvas *canvas, Point size, Error *error) {
    if (canvas->width == size.x && canvas->height == size.y) {
        return true;
    }
    canvas_free(canvas);
    return canvas_init(canvas, size.x, size.y, error);
}

static Image whole(const Canvas *canvas) {
    return canvas_image(canvas, canvas_bounds(canvas));
}

void painter_wake(Painter *painter) {
    painter->is_dirty = true;
    painter->idle_ticks = 0;
}

void painter_begin_transition(Painter *painter, bool is_cut) {
    painter_wake(painter);
    painter->backdrop_is_stale = true;
    painter->shows_back = false;
    if (painter->canvas.pixels != NULL) {
        canvas_free(&painter->previous);
        painter->previous = painter->canvas;
        painter->canvas = (Canvas){0};
        painter->is_cut = is_cut;
        painter->transition_ticks = is_cut ? CUT_TICKS : DISSOLVE_TICKS;
    }
}

void painter_show_notice(Painter *painter, const char *text, bool is_warning) {
    if (!is_warning && painter->notice_is_warning && painter->notice_ticks > NOTICE_TICKS) {
        return; /* a warning is given time to be read */
    }
    painter->notice = short_text_of_message(text);
    painter->notice_is_warning = is_warning;
    painter->notice_ticks = is_warning ? WARNING_TICKS : NOTICE_TICKS;
    painter->is_dirty = true;
}

void painter_tick(App *app) {
    Painter *painter = &app->painter;
    painter->idle_ticks = int_min(painter->idle_ticks + 1, DOZE_TICKS);
    if (painter->transition_ticks > 0) {
        painter->transition_ticks--;
        painter->is_dirty = true;
    }
    if (painter->notice_ticks > 0 && --painter->notice_ticks == 0) {
        painter->is_dirty = true;
    }
    const int32_t gap = painter->idle_ticks < IDLE_TICKS ? LIVELY_GAP_TICKS : IDLE_GAP_TICKS;
    if (app->screens.top != NULL && app->screens.top->class->pace == PACE_CALM &&
        painter->idle_ticks < DOZE_TICKS && app->ticks % gap == 0) {
        painter->is_dirty = true;
    }
}

static bool draw_backdrop(App *app, Canvas *canvas, Error *error) {
    Painter *painter = &app->painter;
    if (painter->backdrop_is_stale || painter->backdrop.pixels == NULL) {
        if (!resize(&painter->backdrop, menu_size, error)) {
            return false;
        }
        if (app->game == NULL) {
            backdrop_draw_night(&painter->backdrop);
        } else if (!backdrop_draw_game(app, &painter->backdrop, error)) {
            return false;
        }
        painter->backdrop_is_stale = false;
    }
    canvas_copy(canvas, whole(&painter->backdrop), (Point){0, 0});
    if (app->game == NULL) {
        backdrop_draw_life(app, canvas);
    }
    return true;
}

static void draw_transition(Painter *painter, Canvas *canvas) {
    const Canvas *previous = &painter->previous;
    const bool fits = previous->width == canvas->width && previous->height == canvas->height;
    const int32_t left = painter->transition_ticks;
    if (left == 0) {
        canvas_free(&painter->previous);
    } else if (painter->is_cut) {
        const int32_t half = CUT_TICKS / 2;
        if (left > half && fits) {
            canvas_copy(canvas, whole(previous), (Point){0, 0});
        }
        const int32_t percent =
            left > half && !fits ? 100 : 100 - int_abs(left - half) * 100 / half;
        widget_transition(canvas, TRANSITION_DIAMONDS, percent, (Point){0, 0});
    } else if (fits) {
        const int32_t share = OPAQUE * left / (DISSOLVE_TICKS + 1);
        for (int32_t index = 0; index < canvas->width * canvas->height; index++) {
            canvas->pixels[index] =
                colour_mix(canvas->pixels[index], previous->pixels[index], share);
        }
    }
}

int32_t painter_notice_height(const App *app, const Canvas *canvas) {
    const Rect room = {0, 0, canvas->width - 2 * NOTICE_PADDING,
                       NOTICE_LINES * font_height(FONT_SMALL)};
    if (app->painter.notice_ticks == 0) {
        return 0;
    }
    return font_draw_wrapped(app->font, NULL, room, (TextStyle){0}, app->painter.notice.text) +
           2 * NOTICE_PADDING;
}

/* In play it is at the top, clear of the HUD. On a menu it takes the footer's place. */
static void draw_notice(App *app, Canvas *canvas) {
    const Painter *painter = &app->painter;
    const TextStyle style = {.align = ALIGN_CENTRE, .colour = COLOUR_WHITE};
    Rect bar = {0, 0, canvas->width, painter_notice_height(app, canvas)};
    if (app->screens.top->class->pace != PACE_GAME) {
        bar.y = canvas->height - bar.height;
    }
    const Rect box = rect_grown(bar, -NOTICE_PADDING);
    canvas_fill(canvas, bar, painter->notice_is_warning ? COLOUR_WINE : COLOUR_DEEP_TEAL);
    canvas_frame(canvas, bar, painter->notice_is_warning ? COLOUR_RED : COLOUR_TEAL);
    font_draw_wrapped(app->font, canvas, box, style, painter->notice.text);
}

bool painter_draw(App *app, Error *error) {
    Painter *painter = &app->painter;
    Screen *screen = app->screens.top;
    const ScreenClass *class = screen->class;
    Canvas *canvas = &painter->canvas;
    if (!resize(canvas, class->canvas_size ? class->canvas_size(screen, app) : menu_size, error) ||
        (!class->is_opaque && !draw_backdrop(app, canvas, error))) {
        return false;
    }
    class->draw(screen, app, canvas);
    draw_transition(painter, canvas);
    if (painter->notice_ticks > 0) {
        draw_notice(app, canvas);
    }
    return true;
}

static bool is_moving(const Screen *screen) {
    return !screen->is_resting &&
           (screen->class->pace == PACE_LIVE || screen->class->pace == PACE_GAME);
}

bool painter_is_idle(const App *app) {
    return app->screens.top == NULL ||
           (!is_moving(app->screens.top) && app->painter.idle_ticks >= IDLE_TICKS);
}

bool painter_refresh(App *app, Error *error) {
    Painter *painter = &app->painter;
    if ((!is_moving(app->screens.top) && !painter->is_dirty) || display_is_hidden(&app->display)) {
        return true;
    }
    painter->is_dirty = false;
    painter->frames++;
    return painter_draw(app, error) && display_show(&app->display, &painter->canvas, error);
}

void painter_free(Painter *painter) {
    canvas_free(&painter->canvas);
    canvas_free(&painter->backdrop);
    canvas_free(&painter->court);
    canvas_free(&painter->previous);
}
