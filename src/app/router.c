#include "app/router.h"

#include <stdlib.h>

#include "app/game/game.h"
#include "app/mashing.h"

#define DECLARE(id, class) extern const ScreenClass class;
EACH_SCREEN(DECLARE)

#define LIST(id, class) [id] = &(class),
static const ScreenClass *const classes[] = {EACH_SCREEN(LIST)};

static void close_top(App *app) {
    Screen *screen = app->screens.top;
    app->screens.top = screen->below;
    if (screen->class->close != NULL) {
        screen->class->close(screen, app);
    }
    menu_free(&screen->menu);
    free(screen);
}

void router_close_all(App *app) {
    while (app->screens.top != NULL) {
        close_top(app);
    }
}

static void open_screen(App *app, ScreenId id, const Next *next) {
    const ScreenClass *class = classes[id];
    Screen *screen = calloc(1, class->size);
    if (screen == NULL) {
        app_fail(app, &(Error){"out of memory"});
        return;
    }
    if (class->is_root) {
        router_close_all(app);
    }
    *screen = (Screen){.id = id, .class = class, .below = app->screens.top};
    screen->content =
        screen->below != NULL ? screen->below->content : catalogue_base(app_catalogue(app));
    app->screens.top = screen;
    if (class->open != NULL) {
        class->open(screen, app, next);
    }
}

static bool moves(const Next *next) {
    return next->closes || next->opens[0] != SCREEN_NONE;
}

static Next enter_top(App *app, bool is_cut, bool was_asked_for) {
    Screen *screen = app->screens.top;
    if (app->game != NULL) {
        recorder_settle(app->game->recorder); /* a menu may open in the middle of a rewind */
    }
    packs_use(app, screen->content);
    painter_begin_transition(&app->painter, is_cut);
    app->screens.has_refused_close = false;
    devices_forget_presses(&app->devices);
    if (!was_asked_for && screen->class->pace != PACE_GAME) {
        mashing_assume(app);
    }
    app_trace(app, "screen %s", screen->class->name);
    const Next next = screen->class->enter != NULL ? screen->class->enter(screen, app) : NEXT_STAY;
    if (!next.closes) {
        screen_lay_out(screen, app);
    }
    return next;
}

static void go(App *app, Next next, bool was_asked_for) {
    while (moves(&next)) {
        bool is_cut = false;
        if (next.closes) {
            close_top(app);
        }
        for (int32_t i = 0; i < NEXT_MAX_SCREENS && next.opens[i] != SCREEN_NONE; i++) {
            is_cut |= classes[next.opens[i]]->is_root;
            open_screen(app, next.opens[i], &next);
        }
        if (app->screens.top == NULL || app->failed) {
            app->quitting = true;
            return;
        }
        next = enter_top(app, is_cut, was_asked_for);
    }
}

void router_go(App *app, Next next) {
    go(app, next, false);
}

void router_handle(App *app, const Gesture *gesture) {
    Screen *screen = app->screens.top;
    if (screen == NULL || mashing_absorbs(app, gesture)) {
        return;
    }
    const Next next = screen_handle(screen, app, gesture);
    if (!moves(&next)) {
        screen_lay_out(screen, app);
    } else if (gesture->command == COMMAND_CONFIRM || gesture->command == COMMAND_BACK) {
        /* The button is still down, and must not also act in the game that it resumes. */
        devices_swallow(&app->devices, gesture->device, gesture->code);
    }
    go(app, next, true);
}

void router_interrupt(App *app) {
    Screen *screen = app->screens.top;
    if (screen != NULL && screen->class->interrupt != NULL) {
        router_go(app, screen->class->interrupt(screen, app));
    }
}

void router_tick(App *app) {
    Screen *screen = app->screens.top;
    screen->ticks += screen->ticks < INT32_MAX;
    if (screen->class->tick != NULL) {
        router_go(app, screen->class->tick(screen, app));
    }
}
