/* The real program under a window manager: small screens, a remembered size, a display that goes.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "e2e/desktop.h"

#define MAXIMISE_KEY "F9"

/* Openbox reads its settings from the sandbox. */
static void open_desktop(const char *screen) {
    sandbox_write(".config/openbox/rc.xml",
                  "<openbox_config xmlns='http://openbox.org/3.4/rc'><keyboard>"
                  "<keybind key='" MAXIMISE_KEY "'><action name='ToggleMaximize'/></keybind>"
                  "</keyboard></openbox_config>\n");
    desktop_open_managed(screen);
}

static int32_t number_after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    assert_non_null(found);
    return (int32_t)strtol(found + strlen(key), NULL, 10);
}

static Point window_size(void) {
    xdotool("getwindowgeometry", "--shell", game_window());
    const char *said = sandbox_read("stdout");
    return (Point){number_after(said, "WIDTH="), number_after(said, "HEIGHT=")};
}

static void assert_window_size(int32_t width, int32_t height) {
    const Point size = window_size();
    assert_int_equal(size.x, width);
    assert_int_equal(size.y, height);
}

/* The mouse cannot leave the screen, so it reaches the far corner only if that is on it. */
static void assert_window_is_on_screen(void) {
    const Point size = window_size();
    char x[16];
    char y[16];
    snprintf(x, sizeof x, "%d", size.x - 1);
    snprintf(y, sizeof y, "%d", size.y - 1);
    Point corners[2];
    for (int32_t is_far = 0; is_far < 2; is_far++) {
        xdotool("mousemove", "--window", game_window(), is_far ? x : "0", is_far ? y : "0",
                "getmouselocation", "--shell");
        const char *said = sandbox_read("stdout");
        corners[is_far] = (Point){number_after(said, "X="), number_after(said, "Y=")};
    }
    assert_int_equal(corners[1].x - corners[0].x, size.x - 1);
    assert_int_equal(corners[1].y - corners[0].y, size.y - 1);
}

TEST(the_window_fits_a_small_screen_whatever_size_was_remembered) {
    open_desktop("1024x600x24");
    start_game(WORDS("play", "1-1"));
    assert_window_size(981, 552);
    assert_window_is_on_screen();
    stop_game();

    const char *large = "[display]\nwindow_width = 1900\nwindow_height = 1000\n";
    sandbox_write(SETTINGS_FILE, large);
    start_game(WORDS("play", "1-1"));
    assert_window_is_on_screen();
    stop_game();
    assert_string_equal(sandbox_read(SETTINGS_FILE), large);
}

TEST(the_size_is_remembered_and_full_screen_does_not_change_it) {
    open_desktop("1440x900x24");
    start_game(WORDS("--seed", "1"));
    assert_window_size(1280, 720);
    xdotool("windowsize", game_window(), "1000", "640");
    await_trace("# window 1000x640");
    xdotool("key", "F11");
    await_trace("# window 1440x900");
    stop_game();

    start_game(WORDS("--seed", "1"));
    xdotool("key", "F11");
    await_trace("# window 1000x640");
    stop_game();
    start_game(WORDS("--seed", "1"));
    assert_window_size(1000, 640);
    stop_game();
}

TEST(a_maximised_window_comes_back_maximised) {
    open_desktop("1366x768x24");
    sandbox_write(SETTINGS_FILE, "[display]\nwindow_width = 800\nwindow_height = 500\n");
    start_game(WORDS("--seed", "1"));
    xdotool("key", MAXIMISE_KEY);
    await_trace("# window 1366x");
    xdotool("key", "F12");
    await_trace("# notice Saved");
    stop_game();

    start_game(WORDS("--seed", "1"));
    assert_int_equal(window_size().x, 1366);
    xdotool("key", MAXIMISE_KEY);
    await_trace("# window 800x500");
    stop_game();
}

static void play_a_little(void) {
    open_desktop("1440x900x24");
    start_game(WORDS("play", "1-1", "--save", sandbox_path("a.save"), "--record",
                     sandbox_path("a.replay"), "--screenshot", sandbox_path("a.png")));
    xdotool("key", "space");
    await_trace("punched");
}

static void assert_all_was_stored(void) {
    assert_int_equal(await_status(), 1);
    char resumed[64];
    char hash[32];
    snprintf(resumed, sizeof resumed, "; tick %s", game_result("ticks"));
    snprintf(hash, sizeof hash, "%s", game_result("hash"));
    assert_int_equal(sandbox_count_files(DATA_FOLDER "/replays"), 1);
    assert_non_null(strstr(sandbox_read("a.png"), "PNG"));
    assert_int_equal(run_game(WORDS("verify", sandbox_path("a.replay"))), 0);
    assert_int_equal(run_game(WORDS("sim", sandbox_path("a.save"), "--ticks", "0", "--json")), 0);
    assert_string_equal(game_result("hash"), hash);

    open_desktop("1440x900x24");
    start_game(WORDS("--seed", "2"));
    xdotool("key", "Return");
    assert_string_equal(strchr(await_trace("# game 1-1"), ';'), resumed);
    stop_game();
}

TEST(losing_the_display_stores_everything_as_quitting_does) {
    play_a_little();
    desktop_close(NULL);
    assert_all_was_stored();
}

TEST(so_does_a_window_that_is_killed) {
    play_a_little();
    xdotool("windowkill", game_window());
    assert_all_was_stored();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(the_window_fits_a_small_screen_whatever_size_was_remembered),
        DESKTOP_TEST(the_size_is_remembered_and_full_screen_does_not_change_it),
        DESKTOP_TEST(a_maximised_window_comes_back_maximised),
        DESKTOP_TEST(losing_the_display_stores_everything_as_quitting_does),
        DESKTOP_TEST(so_does_a_window_that_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, desktop_close);
}
