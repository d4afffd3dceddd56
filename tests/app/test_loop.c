/* What the loop runs and draws, and what it spares. */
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
    rig_launch(&(AppLaunch){
        .what = sandbox_arena(), .options = run_default_options(), .has_bot = true, .ticks = -1});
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

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_game_keeps_its_speed_at_30_60_and_144_frames_and_after_a_stall),
        RIG_TEST(a_slowed_game_is_slower_and_marked),
        RIG_TEST(a_pause_draws_nothing_and_a_menu_little),
        RIG_TEST(a_hidden_window_draws_nothing_while_a_bot_plays_on),
        RIG_TEST(the_title_rests_behind_other_windows),
        RIG_TEST(the_window_shows_the_canvas_pixel_for_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
