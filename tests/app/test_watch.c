/* The replay browser and the player, through their keys. */
#include <string.h>

#include "app/rig.h"
#include "app/screens/watch.h"

static const Watch *watch(void) {
    assert_screen("watch");
    return (const Watch *)app->screens.top;
}

/* The expert's first 40 seconds of a level. */
static const char *record(const char *what) {
    const RunOptions options = run_default_options(rig_catalogue());
    Run run;
    assert_true(run_open(&run, what, &options, NULL));
    Bot *bot = bot_create(BOT_EXPERT, 1);
    Recorder *recorder = recorder_create(&run, NULL);
    for (int32_t tick = 0; tick < 2400; tick++) {
        const Input input = bot_play(bot, run.world);
        assert_true(recorder_step(recorder, &input, NULL));
    }
    const char *path = sandbox_path("film");
    assert_true(recorder_write(recorder, path, NULL));
    recorder_free(recorder);
    bot_free(bot);
    run_close(&run);
    return path;
}

static void start_watching(void) {
    rig_launch(&(AppLaunch){.what = record("invasion"),
                            .ticks = -1,
                            .is_replay = true,
                            .options = run_default_options(rig_catalogue())});
    rig_spare_drawing();
}

static int32_t frames_in(int32_t ticks) {
    const int32_t before = watch()->frame;
    rig_ticks(ticks);
    return watch()->frame - before;
}

TEST(it_plays_from_a_quarter_to_sixteen_times_and_stops_at_the_end) {
    start_watching();
    assert_int_equal(frames_in(8), 8);
    for (int32_t taps = 0; taps < 5; taps++) {
        rig_tap(SDL_SCANCODE_DOWN);
    }
    assert_int_equal(frames_in(8), 2);
    for (int32_t taps = 0; taps < 9; taps++) {
        rig_tap(SDL_SCANCODE_UP);
    }
    assert_int_equal(frames_in(8), 128);
    rig_ticks(200);
    assert_true(watch()->is_paused);
    assert_int_equal(watch()->frame, 2400);
    rig_tap(SDL_SCANCODE_SPACE);
    assert_in_range(watch()->frame, 0, 100);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_true(app->quitting);
}

TEST(it_pauses_steps_and_seeks_either_way) {
    start_watching();
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_SPACE);
    const int32_t frame = watch()->frame;
    assert_in_range(frame, 300, 320);
    assert_int_equal(frames_in(10), 0);
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(watch()->frame, frame + 1);
    rig_tap(SDL_SCANCODE_LEFT);
    rig_tap(SDL_SCANCODE_COMMA);
    assert_int_equal(replay_scene(watch()->replay)->tick, frame - 1);
    const Point middle = rect_centre(watch_button_rect(watch(), WATCH_TIMELINE));
    router_handle(app, &(Gesture){COMMAND_CLICK, DEVICE_NONE, .pointer = middle});
    assert_in_range(watch()->frame, 1190, 1210);

    int32_t count = 0;
    const Moment *moments = replay_moments(watch()->replay, &count);
    assert_true(count >= 2);
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_PAGEDOWN);
    rig_tap(SDL_SCANCODE_PAGEDOWN);
    assert_int_equal(watch()->frame, moments[1].frame - 90);
    rig_tap(SDL_SCANCODE_PAGEUP);
    assert_int_equal(watch()->frame, moments[0].frame - 90);
}

static Buffer picture(void) {
    const Canvas *canvas = &app->painter.canvas;
    Buffer pixels = {0};
    rig_ticks(200); /* until the controls have hidden themselves */
    assert_true(painter_draw(app, NULL));
    buffer_append(&pixels, canvas->pixels,
                  sizeof(Colour) * (size_t)canvas->width * (size_t)canvas->height);
    return pixels;
}

TEST(stepping_looks_just_as_playing_does) {
    start_watching();
    rig_ticks(150);
    rig_tap(SDL_SCANCODE_SPACE);
    const int32_t frame = watch()->frame;
    Buffer played = picture();
    router_go(app, flow_watch(app, sandbox_path("film")));
    while (watch()->frame < frame) {
        rig_tap(SDL_SCANCODE_PERIOD);
    }
    Buffer stepped = picture();
    assert_int_equal(memcmp(played.bytes, stepped.bytes, played.size), 0);
    buffer_free(&played);
    buffer_free(&stepped);
}

TEST(taking_over_plays_on_from_that_tick) {
    start_watching();
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_SPACE);
    const int32_t frame = watch()->frame;
    rig_tap(SDL_SCANCODE_T);
    assert_screen("play");
    assert_int_equal(app->game->scene->tick, frame);
}

TEST(a_game_that_was_played_is_in_the_browser) {
    rig_open("invasion");
    rig_spare_drawing();
    rig_ticks(100);
    const int32_t ticks = app->game->scene->tick;
    router_go(app, next_screen(SCREEN_TITLE));
    sandbox_write(DATA_FOLDER "/replays/junk.replay", "junk");
    router_go(app, next_screen(SCREEN_REPLAYS));
    rig_choose("junk.replay");
    assert_screen("dialog");
    rig_choose("Back");
    rig_choose("Invasion");
    assert_int_equal(replay_last_frame(watch()->replay), ticks);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_screen("replays");
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(app->screens.top->menu.count, 0); /* it scored nothing, so it is no best run */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_plays_from_a_quarter_to_sixteen_times_and_stops_at_the_end),
        RIG_TEST(it_pauses_steps_and_seeks_either_way),
        RIG_TEST(stepping_looks_just_as_playing_does),
        RIG_TEST(taking_over_plays_on_from_that_tick),
        RIG_TEST(a_game_that_was_played_is_in_the_browser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
