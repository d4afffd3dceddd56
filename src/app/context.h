/* All that the screens share. */
#pragma once

#include <stdio.h>

#include "app/app.h"
#include "app/display.h"
#include "app/game/file_watch.h"
#include "app/game/online.h"
#include "app/input/gesture.h"
#include "app/input/seats.h"
#include "app/pacer.h"
#include "app/packs.h"
#include "app/painter.h"
#include "app/preferences.h"
#include "app/progress.h"
#include "app/short_text.h"
#include "app/slow_motion.h"
#include "app/speakers.h"
#include "base/file.h"
#include "present/presenter.h"
#include "present/sound/sound.h"
#include "run/trace.h"
#include "store/saved_games.h"

typedef struct Game Game;
typedef struct Screen Screen;

typedef struct Screens {
    Screen *top;
    bool has_refused_close; /* the top says why the window did not close when asked */
} Screens;

struct App {
    AppLaunch launch;
    Preferences preferences;
    Preferences stored; /* as in the file, which is written only when the two differ */

    Display display;
    const Content *content; /* of the top screen: the game's own, or a pack's */
    Atlas *atlas;           /* the game's own */
    Packs packs;
    Font *font;
    Sound *sound;
    Speakers speakers;
    Painter painter;

    Devices devices;
    Repeater repeater;
    Seats seats;
    int32_t last_device; /* whose keys or buttons the menus name */
    bool is_unfocused;

    Pacer pacer;
    SlowMotion slow_motion;
    int32_t ticks; /* since the window opened */
    Screens screens;
    Game *game; /* null outside play */
    Online online;
    FileWatch level_watch, pack_watch;
    SavedGame chosen_save; /* while a dialog asks about it */
    Path dropped_pack;     /* likewise */
    Store *store;
    char player_name[PLAYER_NAME_BYTES]; /* for high scores */

    TraceFile trace;
    bool is_open;       /* it got as far as a window */
    bool has_delivered; /* what the command line asked for */
    bool quitting, failed;
    Error failure;
    Error
        launch_fault; /* why the command line's level cannot be played; empty once a game starts */
};

/* The three parts of app_run. `app` starts all zero, and is closed even if it failed to open. */
bool app_open(App *app, const AppLaunch *launch, Error *error);
void app_frame(App *app, int64_t elapsed_nanos);
bool app_close(App *app, Error *error);

/* Ends the game with an error. */
void app_fail(App *app, const Error *error);

/* Tells the player something for a few seconds. A warning also goes to standard error. */
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
void app_warn(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* A line for --trace, among those of the game's events. */
void app_trace(App *app, const char *format, ...) PRINTF_LIKE(2, 3);

static inline int32_t app_setting(const App *app, Setting setting) {
    return app->preferences.values[setting];
}

static inline Catalogue *app_catalogue(const App *app) {
    return app->launch.options.catalogue;
}

/* With the sprites of the App's `content`. */
static inline const Atlas *app_sprites(const App *app) {
    return pack_atlas_get(&app->packs.sprites);
}

/* The one that the player last chose. */
static inline Kind app_hero(const App *app) {
    return KIND_PLAIN + app_setting(app, SETTING_HERO);
}

/* Takes effect at once. */
void app_set_setting(App *app, Setting setting, int32_t value);

/* As the command line, the settings or else the system has it. */
void app_choose_language(App *app);

/* The window as the settings have it. */
WindowShape app_window_shape(const App *app);

/* Takes the window's size into the settings. */
void app_note_window_shape(App *app);

/* The player's options, and the labels of each seat's keys. */
PresentOptions app_present_options(const App *app);

/* What is printed on a seat's first key or button for an action. */
CodeName app_action_label(const App *app, int32_t seat, Action action);

/* How far the next tick has come, for presenter_draw. */
float app_fraction(const App *app);
