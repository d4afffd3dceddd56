#include "app/screen.h"

#include <stdlib.h>

#include "app/clipboard.h"
#include "app/context.h"
#include "app/mashing.h"
#include "app/ui/page.h"

void *screen_push(App *app, const ScreenClass *class) {
    Screen *screen = calloc(1, class->size);
    if (screen == NULL) {
        Error error;
        error_set(&error, "out of memory");
        app_fail(app, &error);
        return NULL;
    }
    screen->class = class;
    screen->below = app->screens.top;
    app->screens.top = screen;
    app->screens.changed = true;
    return screen;
}

void screen_pop(App *app) {
    Screens *screens = &app->screens;
    Screen *screen = screens->top;
    if (screen != NULL) {
        screens->top = screen->below;
        screen->below = screens->popped;
        screens->popped = screen;
        screens->changed = true;
    }
}

void screen_pop_all(App *app) {
    while (app->screens.top != NULL) {
        screen_pop(app);
    }
    app->screens.cut = true;
}

static void lay_out(Screen *screen, App *app) {
    if (screen->class->layout != NULL) {
        menu_clear(&screen->menu);
        screen->class->layout(screen, app);
        menu_settle(&screen->menu);
    }
}

static void free_popped(App *app) {
    while (app->screens.popped != NULL) {
        Screen *screen = app->screens.popped;
        app->screens.popped = screen->below;
        if (screen->class->close != NULL) {
            screen->class->close(screen, app);
        }
        free(screen);
    }
}

static void settle(App *app, bool was_asked_for) {
    Screens *screens = &app->screens;
    free_popped(app);
    while (screens->changed && screens->top != NULL) {
        Screen *screen = screens->top;
        painter_begin_transition(&app->painter, screens->cut);
        screens->changed = false;
        screens->cut = false;
        screens->has_refused_close = false;
        devices_forget_presses(&app->devices);
        if (!was_asked_for && screen->class->pace != PACE_GAME) {
            mashing_assume(app);
        }
        app_trace(app, "screen %s", screen->class->name);
        if (screen->class->enter != NULL) {
            screen->class->enter(screen, app);
        }
        lay_out(screen, app);
        free_popped(app);
    }
    app->quitting |= screens->top == NULL;
}

void screens_settle(App *app) {
    settle(app, false);
}

static void go_back(Screen *screen, App *app) {
    sound_play_ui(app->sound, UI_SOUND_BACK);
    if (screen->class->back != NULL) {
        screen->class->back(screen, app);
    } else {
        screen_pop(app);
    }
}

static void use_menu(Screen *screen, App *app, const Gesture *gesture) {
    const MenuEvent event = menu_handle(&screen->menu, gesture);
    switch (event.type) {
    case MENU_NOTHING:
        break;
    case MENU_MOVED:
        sound_play_ui(app->sound, UI_SOUND_MOVE);
        break;
    case MENU_REFUSED:
        sound_play_ui(app->sound, UI_SOUND_ERROR);
        break;
    case MENU_CHOSEN:
        if (screen->class->choose != NULL) {
            sound_play_ui(app->sound, UI_SOUND_CONFIRM);
            screen->class->choose(screen, app, event.id);
        }
        break;
    case MENU_STEPPED:
    case MENU_SLID:
        screen->class->adjust(screen, app, event);
        sound_play_ui(app->sound, UI_SOUND_MOVE);
        break;
    }
}

void screens_handle(App *app, const Gesture *gesture) {
    Screen *screen = app->screens.top;
    if (screen == NULL || mashing_absorbs(app, gesture)) {
        return;
    }
    if (screen->class->handle == NULL || !screen->class->handle(screen, app, gesture)) {
        const bool clicked_back = gesture->command == COMMAND_CLICK && app->painter.shows_back &&
                                  rect_contains(page_back_button, gesture->pointer);
        if (gesture->command == COMMAND_BACK || clicked_back) {
            go_back(screen, app);
        } else if (gesture->command == COMMAND_COPY) {
            clipboard_copy_seed(app);
        } else {
            use_menu(screen, app, gesture);
        }
    }
    if (!app->screens.changed) {
        lay_out(screen, app);
    } else if (gesture->command == COMMAND_CONFIRM || gesture->command == COMMAND_BACK) {
        /* Or the B that resumes would also leave the Defender. */
        devices_swallow(&app->devices, gesture->device, gesture->code);
    }
    settle(app, true);
}

void screens_interrupt(App *app) {
    Screen *screen = app->screens.top;
    if (screen != NULL && screen->class->interrupt != NULL) {
        screen->class->interrupt(screen, app);
        screens_settle(app);
    }
}
