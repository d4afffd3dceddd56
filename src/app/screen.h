/* Screens stand on a stack, and only the top one is shown and hears the player. Each is a file in
 * screens/ that fills in a ScreenClass. */
#pragma once

#include "app/ui/menu.h"
#include "present/canvas.h"

typedef struct App App;
typedef struct ScreenClass ScreenClass;

/* A screen's own struct starts with this. */
typedef struct Screen {
    const ScreenClass *class;
    int32_t ticks;   /* that it has been on top */
    bool is_resting; /* for now it is drawn as PACE_STILL, whatever its class says */
    Menu menu;
    struct Screen *below;
} Screen;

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

    void (*enter)(Screen *screen, App *app);  /* each time that it comes to the top */
    void (*layout)(Screen *screen, App *app); /* fills the menu: then, and after each gesture */

    /* Sees each gesture first, and returns true to keep it from the menu. */
    bool (*handle)(Screen *screen, App *app, const Gesture *gesture);
    void (*choose)(Screen *screen, App *app, int32_t id);
    void (*adjust)(Screen *screen, App *app, MenuEvent event);
    void (*back)(Screen *screen, App *app); /* by default the screen is popped */

    /* Focus or a pad was lost. */
    void (*interrupt)(Screen *screen, App *app);

    /* Whether a game or a replay is running on it, which alone holds off the screensaver. */
    bool (*is_playing)(const Screen *screen);

    void (*tick)(Screen *screen, App *app);
    Point (*canvas_size)(const Screen *screen, const App *app); /* by default 640 x 360 */
    void (*draw)(Screen *screen, App *app, Canvas *canvas);
    void (*close)(Screen *screen, App *app);
};

typedef struct Screens {
    Screen *top;
    Screen *popped;         /* freed between events, so a screen can outlive its own pop */
    bool changed;           /* the top has yet to be entered */
    bool cut;               /* the whole stack was replaced, which gets a grander transition */
    bool has_refused_close; /* the top says why the window did not close when asked */
} Screens;

/* Returns the new screen, all zero, for the caller to fill in before it is entered. If memory has
 * run out it returns null, and the game ends. */
void *screen_push(App *app, const ScreenClass *class);
void screen_pop(App *app);
void screen_pop_all(App *app);

/* Frees what was popped and enters the new top. */
void screens_settle(App *app);
void screens_handle(App *app, const Gesture *gesture);
void screens_interrupt(App *app);
