/* Screens stand on a stack, and only the top one is shown and hears the player. Each is a file in
 * screens/ that fills in a ScreenClass. A screen opens no other: it returns a Next. */
#pragma once

#include "app/context.h"
#include "app/next.h"
#include "app/ui/menu.h"

typedef struct ScreenClass ScreenClass;

/* A screen's own struct starts with this. */
struct Screen {
    ScreenId id;
    const ScreenClass *class;
    const Content *content; /* that of the screen below, unless `open` sets it */
    int32_t ticks;          /* that it has been on top */
    bool is_resting;        /* for now it is drawn as PACE_STILL, whatever its class says */
    Menu menu;
    Screen *below;
};

/* How often a screen is drawn while the player does nothing. */
typedef enum Pace {
    PACE_CALM,  /* a few times a second, for its sprites */
    PACE_STILL, /* never */
    PACE_LIVE,  /* every frame */
    PACE_GAME,  /* every frame, and its ticks come at the game speed of the options */
} Pace;

/* Only `name`, `size` and `draw` are needed. */
struct ScreenClass {
    const char *name;
    size_t size;
    Pace pace;
    bool is_opaque; /* otherwise the night sky, or the game dimmed, is drawn behind it */
    bool is_root;   /* opening it closes all others */

    void (*open)(Screen *screen, App *app, const Next *next); /* once, with the screen all zero */
    Next (*enter)(Screen *screen, App *app);  /* each time that it comes to the top */
    void (*layout)(Screen *screen, App *app); /* fills the menu: then, and after each gesture */

    /* Sees each gesture first, and returns NEXT_PASS to leave it to the menu. */
    Next (*handle)(Screen *screen, App *app, const Gesture *gesture);
    Next (*choose)(Screen *screen, App *app, int32_t id);
    void (*adjust)(Screen *screen, App *app, MenuEvent event);
    Next (*back)(Screen *screen, App *app); /* by default the screen closes */

    /* Focus or a pad was lost. */
    Next (*interrupt)(Screen *screen, App *app);

    /* Whether a game or a replay is running on it, which alone holds off the screensaver. */
    bool (*is_playing)(const Screen *screen);

    Next (*tick)(Screen *screen, App *app);
    Point (*canvas_size)(const Screen *screen, const App *app); /* by default 640 x 360 */
    void (*draw)(Screen *screen, App *app, Canvas *canvas);
    void (*close)(Screen *screen, App *app);
};

void screen_lay_out(Screen *screen, App *app);

/* Offers the gesture to the screen's `handle`, and then to its Back button and its menu. */
Next screen_handle(Screen *screen, App *app, const Gesture *gesture);
