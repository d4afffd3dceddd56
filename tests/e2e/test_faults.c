/* The real program, on a machine that lacks something or is told something wrong. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "e2e/desktop.h"

static void assert_one_line(const char *part) {
    const char *said = sandbox_read("err");
    if (strstr(said, part) == NULL || strchr(said, '\n') != said + strlen(said) - 1) {
        fail_msg("expected one line with `%s`, but got: %s", part, said);
    }
}

TEST(no_display_is_one_clear_line) {
    assert_int_equal(run_with("DISPLAY", NULL, WORDS("play", "1-1")), 1);
    assert_one_line("no display");
    assert_int_equal(sandbox_count_files(".local") + sandbox_count_files(".config"), 0);
}

TEST(no_audio_is_one_line_and_the_game_goes_on) {
    /* ALSA with no configuration is a machine with no sound card. */
    assert_int_equal(setenv("ALSA_CONFIG_PATH", sandbox_write("alsa.conf", ""), 1), 0);
    assert_int_equal(
        run_with("SDL_AUDIODRIVER", "alsa", WORDS("play", "1-1", "--ticks", "20", "--json")), 0);
    assert_one_line("silent");
    assert_string_equal(game_result("ticks"), "20");
}

TEST(a_missing_asset_is_one_clear_line) {
    assert_int_equal(run_with("SAUCERFALL_ASSETS", sandbox_path("nowhere"), WORDS("play", "1-1")),
                     1);
    assert_one_line("nowhere: ");
}

TEST(a_broken_level_is_one_clear_line_for_a_script) {
    const char *level = sandbox_write("bad.txt", "[map]\n#A$#\n[things]\ngoblim 1 0\n");
    assert_int_equal(run_game(WORDS("play", level, "--json")), 1);
    assert_one_line("bad.txt:4: ");
}

TEST(the_assets_are_found_from_any_folder) {
    assert_int_equal(chdir("/"), 0);
    assert_int_equal(run_with("SAUCERFALL_ASSETS", NULL, WORDS("play", "1-1", "--ticks", "2")), 0);
    assert_string_equal(sandbox_read("err"), "");
}

TEST(help_writes_nothing) {
    assert_int_equal(run_game(WORDS("play", "--help")), 0);
    assert_int_equal(sandbox_count_files(".local") + sandbox_count_files(".config"), 0);
}

TEST(with_nowhere_to_save_the_game_plays_and_says_so) {
    const char *home = sandbox_write("not a folder", "");
    assert_int_equal(run_with("HOME", home, WORDS("play", "1-1", "--ticks", "2", "--json")), 0);
    assert_non_null(strstr(sandbox_read("err"), "not a folder"));
    assert_string_equal(game_result("ticks"), "2");
}

TEST(a_window_plays_the_same_game_as_sim_at_any_frame_rate) {
    char hash[32];
    assert_int_equal(run_game(WORDS("sim", "1-1", "--seed", "7", "--ticks", "90", "--json")), 0);
    snprintf(hash, sizeof hash, "%s", game_result("hash"));
    const char *const settings[] = {"[display]\nframe_rate = 30\n",
                                    "[display]\nframe_rate = 144\n"};
    for (size_t index = 0; index < 2; index++) {
        sandbox_write(SETTINGS_FILE, settings[index]);
        assert_int_equal(run_game(WORDS("play", "1-1", "--seed", "7", "--ticks", "90", "--json",
                                        "--bot", "expert")),
                         0);
        assert_string_equal(game_result("hash"), hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(no_display_is_one_clear_line),
        DESKTOP_TEST(no_audio_is_one_line_and_the_game_goes_on),
        DESKTOP_TEST(a_missing_asset_is_one_clear_line),
        DESKTOP_TEST(a_broken_level_is_one_clear_line_for_a_script),
        DESKTOP_TEST(the_assets_are_found_from_any_folder),
        DESKTOP_TEST(help_writes_nothing),
        DESKTOP_TEST(with_nowhere_to_save_the_game_plays_and_says_so),
        DESKTOP_TEST(a_window_plays_the_same_game_as_sim_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
