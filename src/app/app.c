#include "app/app.h"

#include <stdlib.h>

#include "app/events.h"
#include "app/files.h"
#include "app/flow.h"
#include "app/online_flow.h"
#include "app/pad_mappings.h"
#include "app/router.h"
#include "app/screensaver.h"
#include "base/platform/clock.h"
#include "base/platform/process.h"
#include "level/level_file.h"

/* These can take a while and the game can do without them, so they follow the first frame. */
static void open_sound_and_pads(App *app) {
    speakers_open(app);
    sound_use_content(app->sound, app->content);
    app_set_setting(app, SETTING_MUSIC, app_setting(app, SETTING_MUSIC));
    sound_set_music(app->sound, app->game == NULL ? "title" : NULL);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        fprintf(stderr, "pads will not work: %s\n", SDL_GetError());
    } else {
        pad_mappings_load(app);
    }
    display_set_icon(&app->display, sprite_frame(atlas_find(app->atlas, "ui.icon"), 0));
}

/* On the title screen, --hero and --difficulty are the menus' first choices. */
static void take_launch_options(App *app) {
    const RunOptions *options = &app->launch.options;
    const RunOptions usual = run_default_options(app_catalogue(app));
    if (options->heroes[0] != usual.heroes[0]) {
        app_set_setting(app, SETTING_HERO, (int32_t)options->heroes[0] - KIND_PLAIN);
    }
    if (options->difficulty != usual.difficulty) {
        app_set_setting(app, SETTING_DIFFICULTY, (int32_t)options->difficulty);
    }
}

/* A level's maker sees the error in the window, and mends the file. A script is told at once. */
static bool wait_for_mending(App *app, const GamePlan *plan, Next *first, const Error *error) {
    const AppLaunch *launch = &app->launch;
    const bool is_unattended = launch->has_bot || launch->report != NULL;
    if (launch->online.role != ONLINE_NONE || is_unattended || !flow_can_be_mended(launch->what) ||
        !(level_file_is_named(launch->what) ||
          level_file_is_recognised(app->content, launch->what))) {
        return false;
    }
    *first = flow_refuse_plan(app, plan, error);
    app->launch_fault = *error;
    return true;
}

static bool prepare_first_screen(App *app, Next *first, Error *error) {
    if (app->launch.is_replay) {
        *first = (Next){.opens = {SCREEN_WATCH},
                        .replay = flow_open_replay(app, app->launch.what, error)};
        return first->replay != NULL;
    }
    if (app->launch.what == NULL) {
        take_launch_options(app);
        const Content *chosen = catalogue_chosen(app_catalogue(app));
        *first = content_is_base(chosen) ? next_screen(SCREEN_TITLE) : next_pack(chosen);
        return packs_find(app, chosen->pack_name, error) != NULL;
    }
    GamePlan plan = {.options = app->launch.options, .keeps_seed = app->launch.has_seed};
    if (!path_format(&plan.what, error, "%s", app->launch.what)) {
        return false;
    }
    if (!game_start(app, &plan, error)) {
        return wait_for_mending(app, &plan, first, error);
    }
    app->game->is_unclaimed = true;
    *first = next_screen(SCREEN_PLAY);
    return true;
}

bool app_open(App *app, const AppLaunch *launch, Error *error) {
    app->launch = *launch;
    app->content = catalogue_base(app_catalogue(app));
    app->last_device = DEVICE_KEYBOARD;
    if (!trace_open(&app->trace, launch->trace_path, error) || !files_open(app, error)) {
        return false;
    }
    app->atlas = atlas_load(error);
    app->packs.sprites.base = app->atlas;
    app->font = app->atlas == NULL ? NULL : font_load(error);
    Next first = NEXT_STAY;
    if (app->font == NULL || !prepare_first_screen(app, &first, error) ||
        (launch->online.role != ONLINE_NONE && !online_flow_launch(app, &first, error)) ||
        !display_open(&app->display, (Renderer)app_setting(app, SETTING_RENDERER),
                      app_window_shape(app), error)) {
        replay_free(first.replay);
        return false;
    }
    app->is_open = true;
    router_go(app, first);
    if (!app->failed && !painter_refresh(app, error)) {
        return false;
    }
    open_sound_and_pads(app);
    app_trace(app, "drawing by %s", app->display.renderer != NULL ? "GPU" : "software");
    return true;
}

static void tick(App *app) {
    app->ticks = (app->ticks + 1) % INT32_MAX;
    devices_tick(&app->devices);
    speakers_tick(app);
    slow_motion_tick(&app->slow_motion);
    /* Not at each resize: the size of a maximised window may arrive before the news that it is. */
    if (app->ticks % TICKS_PER_SECOND == 0) {
        app_note_window_shape(app);
    }
    if (repeater_tick(&app->repeater, &app->devices)) {
        router_handle(app, &app->repeater.gesture);
        painter_wake(&app->painter);
    }
    if (file_watch_tick(&app->level_watch)) {
        events_open_file(app, app->level_watch.path.text);
    }
    /* A replay is left to play on. */
    if (!app->quitting && app->screens.top->id != SCREEN_WATCH &&
        file_watch_tick(&app->pack_watch)) {
        router_go(app, flow_reload_pack(app));
    }
    if (!app->quitting) {
        router_go(app, online_flow_tick(app));
    }
    if (app->quitting) {
        return;
    }
    painter_tick(app);
    router_tick(app);
    if (app->game == NULL && app->online.netplay == NULL && app->launch.ticks >= 0) {
        app->launch.ticks = int_max(app->launch.ticks - 1, 0);
        app->quitting |= app->launch.ticks == 0;
    }
}

static bool save_last_frame(App *app, const char *path, Error *error) {
    app->painter.transition_ticks = 0;
    /* With no screen left to draw, the canvas still holds the one that was left. */
    return (app->screens.top == NULL || painter_draw(app, error)) &&
           canvas_save_png(&app->painter.canvas, path, error);
}

/* What the command line wanted of the last moment. */
static void deliver(App *app) {
    if (!app->is_open || app->failed || app->has_delivered) {
        return;
    }
    app->has_delivered = true;
    app->quitting = true;
    const char *screenshot_path = app->launch.screenshot_path;
    Error error;
    if ((screenshot_path != NULL && !save_last_frame(app, screenshot_path, &error)) ||
        (app->game != NULL && !game_deliver(app, &error))) {
        app_fail(app, &error);
    }
}

static bool is_playing(const App *app) {
    const Screen *screen = app->screens.top;
    return screen->class->is_playing != NULL && screen->class->is_playing(screen) &&
           !display_is_hidden(&app->display);
}

static int32_t speed_percent(const App *app) {
    if (app->online.netplay != NULL) {
        return online_status(app)->speed_percent;
    }
    const bool is_game = app->screens.top->class->pace == PACE_GAME;
    const int32_t usual = is_game ? app_setting(app, SETTING_SPEED) : 100;
    const int32_t beat =
        app_setting(app, SETTING_SLOW_MOTION) ? slow_motion_percent(&app->slow_motion) : 100;
    return int_min(usual, beat);
}

void app_frame(App *app, int64_t elapsed_nanos) {
    files_poll(app);
    events_poll(app);
    if (app->quitting) {
        return;
    }
    const int32_t speed = speed_percent(app);
    for (int32_t due = pacer_advance(&app->pacer, elapsed_nanos, speed); due > 0 && !app->quitting;
         due--) {
        tick(app);
    }
    if (app->quitting) {
        return;
    }
    screensaver_hold_off(app->display.window, is_playing(app));
    Error error;
    if (!painter_refresh(app, &error)) {
        deliver(app); /* only the window has failed, and the game is whole */
        app_fail(app, &error);
    }
}

/* Nothing here may talk to the display, which may be gone. */
static void store_everything(App *app) {
    Error error;
    online_leave(app);
    game_close(app);
    files_close(app);
    if (!trace_close(&app->trace, &error)) {
        app_fail(app, &error);
    }
    sound_close(app->sound);
    app->sound = NULL;
}

bool app_close(App *app, Error *error) {
    deliver(app);
    router_close_all(app);
    store_everything(app);
    file_watch_stop(&app->level_watch);
    devices_close(&app->devices);
    painter_free(&app->painter);
    font_free(app->font);
    pack_atlas_free(&app->packs.sprites);
    atlas_free(app->atlas);
    display_close(&app->display);
    SDL_Quit();
    if (*app->launch_fault.message != '\0') {
        return error_set(error, "%s", app->launch_fault.message);
    }
    return !app->failed || error_set(error, "%s", app->failure.message);
}

static int32_t frame_rate(const App *app) {
    if (painter_is_idle(app)) {
        return TICKS_PER_SECOND / 2;
    }
    const int32_t chosen = app_setting(app, SETTING_FRAME_RATE);
    return chosen > 0 ? chosen : display_frame_rate(&app->display);
}

/* Vsync cannot be relied on to hold the frame rate, and SDL_Delay is too coarse to. */
static void run_loop(App *app) {
    int64_t last = clock_steady_nanos();
    int64_t deadline = last;
    while (!app->quitting) {
        const int64_t now = clock_steady_nanos();
        app_frame(app, now - last);
        last = now;
        deadline = pacer_next_frame(deadline, clock_steady_nanos(), frame_rate(app));
        clock_sleep_until(deadline);
    }
}

static App *running_app;

/* When the display is lost or the window destroyed, Xlib says so and calls exit() from inside
 * whichever SDL call found out. That is never in the middle of a step, so the game is whole. */
static void store_at_exit(void) {
    App *app = running_app;
    if (app != NULL) {
        deliver(app);
        store_everything(app);
        if (app->failed) {
            fprintf(stderr, "%s\n", app->failure.message);
        }
    }
}

bool app_run(const AppLaunch *launch, Error *error) {
    App *app = calloc(1, sizeof *app);
    if (app == NULL) {
        return error_set(error, "out of memory");
    }
    if (app_open(app, launch, error)) {
        process_soften_signals();
        running_app = app;
        atexit(store_at_exit);
        run_loop(app);
    } else {
        app_fail(app, error);
    }
    const bool ok = app_close(app, error);
    running_app = NULL;
    free(app);
    return ok;
}
