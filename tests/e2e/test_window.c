/* The real program's window: size, mouse, hot keys, closing, and files that change under it. */
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "e2e/desktop.h"

TEST(the_mouse_finds_its_mark_in_a_resized_window) {
    start_game(WORDS("--seed", "1"));
    xdotool("windowmove", game_window(), "0", "0", "windowsize", game_window(), "900", "1000");
    await_trace("# window 900x1000");
    xdotool("key", "F12");
    await_trace("# notice Saved");
    assert_int_equal(sandbox_count_files(DATA_FOLDER "/screenshots"), 1);
    /* The canvas is now 900 x 506, with its corner at 0, 247; Modes is at 320, 253 on it. */
    xdotool("mousemove", "450", "603", "click", "1");
    await_trace("# screen modes");
    xdotool("click", "3");
    await_trace("# screen title");
    stop_game();
}

TEST(f11_and_alt_enter_switch_full_screen_and_start_no_game) {
    start_game(WORDS("--seed", "1"));
    xdotool("key", "F11");
    await_trace("# window 1920x1080");
    xdotool("windowfocus", "--sync", game_window(), "key", "alt+Return", "key", "F12");
    await_trace("# notice Saved");
    stop_game();
    /* Shrinking the window again is up to a window manager, and here there is none. */
    assert_non_null(strstr(sandbox_read(SETTINGS_FILE), "full_screen = off"));
    assert_null(strstr(sandbox_read("trace"), "# game"));
}

TEST(the_gpu_path_draws_or_gives_way_to_software) {
    sandbox_write(SETTINGS_FILE, "[display]\nrenderer = gpu\n");
    /* Graphics drivers keep memory to the end. */
    const int status = run_with("LSAN_OPTIONS", "detect_leaks=0",
                                WORDS("play", "invasion", "--ticks", "10", "--json"));
    assert_int_equal(status, 0);
    assert_string_equal(game_result("ticks"), "10");
}

static void assert_signal_saves(int number) {
    start_game(WORDS("--seed", "1"));
    xdotool("key", "Return", "key", "space");
    await_trace("punched");
    signal_game(number);
    await_exit();
    char expected[96];
    snprintf(expected, sizeof expected, "; tick %s", game_result("ticks"));

    start_game(WORDS("--seed", "2"));
    xdotool("key", "Return");
    assert_string_equal(strchr(await_trace("# game 1-1"), ';'), expected);
    stop_game();
    assert_string_equal(game_result("seed"), "1");
}

TEST(sigterm_saves_and_continue_resumes_at_that_tick) {
    assert_signal_saves(SIGTERM);
}

TEST(closing_the_terminal_saves_too) {
    assert_signal_saves(SIGHUP);
}

TEST(a_level_reloads_when_saved_and_an_error_does_not_quit) {
    start_game(WORDS("play", sandbox_write("mine.txt", "name: First\n[map]\n#A..$#\n")));
    sandbox_write("mine.txt", "name: Second\n[map]\n#A...$#\n");
    await_trace("# game Second");
    sandbox_write("mine.txt", "name: Third\n[map]\n#A..$#\n[things]\ngoblim 2 0\n");
    assert_non_null(strstr(await_trace("# dialog"), "mine.txt:5: "));
    sandbox_write("mine.txt", "name: Fourth\n[map]\n#A.$#\n");
    await_trace("# game Fourth");
    await_trace("# screen play");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(the_mouse_finds_its_mark_in_a_resized_window),
        DESKTOP_TEST(f11_and_alt_enter_switch_full_screen_and_start_no_game),
        DESKTOP_TEST(the_gpu_path_draws_or_gives_way_to_software),
        DESKTOP_TEST(sigterm_saves_and_continue_resumes_at_that_tick),
        DESKTOP_TEST(closing_the_terminal_saves_too),
        DESKTOP_TEST(a_level_reloads_when_saved_and_an_error_does_not_quit),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
