/* What the loop runs and draws, and what it spares. */
#include <signal.h>
#include <sys/resource.h>

#include "app/rig.h"

static int32_t ticks_in_a_second(int32_t frame_rate) {
    const int32_t before = app->game->scene->tick;
    app->pacer = (Pacer){0};
    for (int32_t frame = 0; frame < frame_rate; frame++) {
        app_frame(app, NANOS_PER_SECOND / frame_rate + 1);
    }
    return app->game->scene->tick - before;
}

/* Once any transition is over. */
static int32_t frames_in_a_second(void) {
    rig_ticks(TICKS_PER_SECOND);
    const int32_t before = app->painter.frames;
    for (int32_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        rig_ticks(1);
    }
    return app->painter.frames - before;
}

TEST(the_game_keeps_its_speed_at_30_60_and_144_frames_and_after_a_stall) {
    rig_open(sandbox_arena());
    assert_int_equal(ticks_in_a_second(30), 60);
    assert_int_equal(ticks_in_a_second(60), 60);
    assert_int_equal(ticks_in_a_second(144), 60);
    assert_int_equal(ticks_in_a_second(1), PACER_MAX_TICKS);
    assert_int_equal(ticks_in_a_second(30), 60);
    assert_false(rig_hud()->assisted);
}

TEST(a_slowed_game_is_slower_and_marked) {
    rig_open(sandbox_arena());
    app_set_setting(app, SETTING_SPEED, 50);
    assert_int_equal(ticks_in_a_second(30), 30);
    assert_true(rig_hud()->assisted);
}

TEST(a_pause_draws_nothing_and_a_menu_little) {
    rig_open(sandbox_arena());
    assert_int_equal(frames_in_a_second(), TICKS_PER_SECOND);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(frames_in_a_second(), 0);
    rig_choose("Bestiary");
    assert_in_range(frames_in_a_second(), 1, 8);
    rig_ticks(10 * TICKS_PER_SECOND);
    assert_int_equal(frames_in_a_second(), 0);
}

TEST(a_hidden_window_draws_nothing_while_a_bot_plays_on) {
    rig_launch(&(AppLaunch){.what = sandbox_arena(),
                            .options = run_default_options(rig_catalogue()),
                            .has_bot = true,
                            .ticks = -1});
    SDL_HideWindow(app->display.window);
    assert_int_equal(frames_in_a_second(), 0);
    assert_int_equal(ticks_in_a_second(30), 60);
    SDL_ShowWindow(app->display.window);
    assert_int_equal(frames_in_a_second(), TICKS_PER_SECOND);
}

TEST(the_title_rests_behind_other_windows) {
    rig_open(NULL);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_int_equal(frames_in_a_second(), 0);
}

TEST(the_window_shows_the_canvas_pixel_for_pixel) {
    rig_open("1-1");
    SDL_SetWindowSize(app->display.window, 1280, 720);
    rig_ticks(1);
    const SDL_Surface *window = SDL_GetWindowSurface(app->display.window);
    assert_int_equal(window->w, 1280);
    assert_int_equal(window->h, 720);
    for (int32_t y = 0; y < window->h; y++) {
        const Colour *row = (const Colour *)window->pixels + (ptrdiff_t)y * window->pitch / 4;
        for (int32_t x = 0; x < window->w; x++) {
            assert_int_equal(row[x], *canvas_at(&app->painter.canvas, x / 2, y / 2));
        }
    }
}

TEST(the_screensaver_is_held_off_only_in_play) {
    rig_open(NULL);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_tap(SDL_SCANCODE_RETURN);
    assert_false(SDL_IsScreenSaverEnabled());
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_drop(sandbox_death_trap());
    assert_false(SDL_IsScreenSaverEnabled());
    rig_wait_for_screen("results");
    assert_true(SDL_IsScreenSaverEnabled());
}

static void watch_a_replay(void) {
    const char *path = sandbox_path("a.replay");
    rig_launch(&(AppLaunch){.what = "1-1",
                            .options = run_default_options(rig_catalogue()),
                            .record_path = path,
                            .ticks = -1});
    rig_ticks(60);
    rig_close();
    rig_launch(&(AppLaunch){.what = path,
                            .ticks = -1,
                            .is_replay = true,
                            .options = run_default_options(rig_catalogue())});
}

TEST(a_replay_holds_off_the_screensaver_only_while_it_runs) {
    watch_a_replay();
    assert_false(SDL_IsScreenSaverEnabled());
    rig_tap(SDL_SCANCODE_SPACE);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_tap(SDL_SCANCODE_SPACE);
    assert_false(SDL_IsScreenSaverEnabled());
    rig_ticks(70);
    assert_true(SDL_IsScreenSaverEnabled());
}

/* The first and last rows near the top that hold a colour, in the middle of the canvas. */
static Point rows_with(Colour colour) {
    Point rows = {INT32_MAX, -1};
    for (int32_t y = 2; y < 24; y++) {
        for (int32_t x = CANVAS_WIDTH / 2 - 40; x < CANVAS_WIDTH / 2 + 40; x++) {
            if (*canvas_at(&app->painter.canvas, x, y) == colour) {
                rows = (Point){int_min(rows.x, y), y};
            }
        }
    }
    assert_true(rows.y >= 0);
    return rows;
}

TEST(paused_at_tick_keeps_clear_of_the_levels_name) {
    watch_a_replay();
    rig_ticks(30);
    rig_tap(SDL_SCANCODE_SPACE);
    rig_ticks(5 * TICKS_PER_SECOND);
    assert_true(painter_draw(app, NULL));
    /* The words are white, and the name's ribbon has a gold edge. */
    assert_true(rows_with(COLOUR_WHITE).y < rows_with(COLOUR_GOLD).x);
}

/* SDL sends both events. Meanwhile no file can grow past a few bytes. */
static void close_window_on_a_full_disk(void) {
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){64, usual.rlim_max}), 0);
    rig_send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    rig_send((SDL_Event){.type = SDL_QUIT});
    rig_ticks(1);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    clearerr(stderr); /* which may be a file too */
}

TEST(closing_the_window_tells_of_a_failed_save_and_obeys_the_second_time) {
    rig_open(sandbox_arena());
    close_window_on_a_full_disk();
    assert_false(app->quitting);
    assert_screen("dialog");
    close_window_on_a_full_disk();
    assert_true(app->quitting);
}

TEST(another_dialog_does_not_count_as_having_been_told) {
    rig_open(sandbox_arena());
    rig_drop(sandbox_write("bad.txt", "[map]\n#?#\n"));
    assert_screen("dialog");
    close_window_on_a_full_disk();
    assert_false(app->quitting);
    rig_choose("Stay");
    close_window_on_a_full_disk();
    assert_false(app->quitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_game_keeps_its_speed_at_30_60_and_144_frames_and_after_a_stall),
        RIG_TEST(a_slowed_game_is_slower_and_marked),
        RIG_TEST(a_pause_draws_nothing_and_a_menu_little),
        RIG_TEST(a_hidden_window_draws_nothing_while_a_bot_plays_on),
        RIG_TEST(the_title_rests_behind_other_windows),
        RIG_TEST(the_screensaver_is_held_off_only_in_play),
        RIG_TEST(a_replay_holds_off_the_screensaver_only_while_it_runs),
        RIG_TEST(paused_at_tick_keeps_clear_of_the_levels_name),
        RIG_TEST(closing_the_window_tells_of_a_failed_save_and_obeys_the_second_time),
        RIG_TEST(another_dialog_does_not_count_as_having_been_told),
        RIG_TEST(the_window_shows_the_canvas_pixel_for_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
