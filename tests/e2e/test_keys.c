/* The real program, under real key events. */
#include <stdio.h>
#include <string.h>

#include "e2e/desktop.h"

/* Gold lies one square away in each of the eight directions, and one piece out of the way. */
static const char *ring_of_gold(void) {
    return sandbox_write("ring.txt", "alarm: none\n[map]\n"
                                     "#######\n"
                                     "#$$$#$#\n"
                                     "#$A$#.#\n"
                                     "#$$$..#\n"
                                     "#######\n");
}

/* xdotool takes a number of two digits or more for a keycode: a place on the keyboard. */
static void assert_key_collects(const char *key, const char *place) {
    start_game(WORDS("play", ring_of_gold()));
    xdotool("keydown", key);
    const bool is_right = strstr(await_trace("collected gold"), place) != NULL;
    xdotool("keyup", key);
    assert_true(is_right);
    stop_game();
}

TEST(enter_on_the_title_plays_and_the_keys_move_and_punch) {
    start_game(WORDS("--seed", "1"));
    xdotool("key", "Return");
    await_trace("# game 1-1");
    xdotool("key", "space");
    await_trace("plain#0 punched");
    xdotool("keydown", "Right");
    await_trace("noticed");
    xdotool("keyup", "Right", "key", "Escape");
    await_trace("# screen pause");
    stop_game();
    assert_string_equal(game_result("level"), "1-1");

    assert_string_not_equal(game_result("steps"), "0");
}

TEST(a_named_pack_leads_from_its_page_into_play_and_reloads) {
    sandbox_write("moon/pack.ini", "[pack]\nlevels = one\n[story s]\nbefore = one\ntext = Go.\n");
    sandbox_write("moon/levels/one.txt", "name: Before\n[map]\n#A..$#\n");
    start_game(WORDS("--pack", sandbox_path("moon")));
    xdotool("key", "Return", "Return");
    await_trace("# screen story");
    xdotool("key", "Escape", "Return");
    await_trace("# game Before");
    sandbox_write("moon/levels/one.txt", "name: After\n[map]\n#A...$#\n");
    await_trace("# game After");
    stop_game();
    assert_string_equal(game_result("level"), "moon:one");
}

TEST(a_death_is_named_and_one_key_retries) {
    start_game(WORDS("play", sandbox_death_trap()));
    await_trace("# screen results");
    xdotool("key", "Return");
    await_trace("# game Trap");
    await_trace("# screen results");
    stop_game();
    assert_string_equal(game_result("outcome"), "lost");
    assert_string_equal(game_result("killer"), "goblin");
}

TEST(movement_goes_by_place_on_french_and_russian_layouts) {
    const char *const layouts[] = {"fr", "ru"};
    for (size_t index = 0; index < 2; index++) {
        assert_int_equal(run_program(WORDS("setxkbmap", layouts[index])), 0);
        assert_key_collects("25", "at 2,1"); /* where W is in the US */
        assert_key_collects("13", "at 1,2"); /* where 4 is */
    }
    assert_int_equal(run_program(WORDS("setxkbmap", "us")), 0);
}

TEST(d2_the_keypad_moves_with_and_without_num_lock) {
    for (int32_t round = 0; round < 2; round++) {
        assert_key_collects("88", "at 2,3"); /* its 2 */
        xdotool("key", "Num_Lock");
    }
}

TEST(switching_windows_pauses_and_leaves_no_key_stuck) {
    const char *nook = "alarm: none\n[map]\n#####\n#A.$#\n#####\n";
    start_game(WORDS("play", sandbox_write("nook.txt", nook)));
    xdotool("keydown", "Up", "key", "space");
    await_trace("punched");
    xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus");
    await_trace("# screen pause");
    xdotool("keyup", "Up", "windowfocus", "--sync", game_window(), "key", "Return");
    await_trace("# screen play");
    /* A punch tells which way the hero faces: 2 is down, which a stuck Up would cancel. */
    xdotool("keydown", "Down", "keydown", "space");
    await_trace("punched - at 1,1 amount 0 toward south");
    xdotool("keyup", "Down", "keyup", "space");
    stop_game();
}

TEST(a_second_player_joins_on_the_same_keyboard) {
    start_game(WORDS("play", sandbox_arena()));
    xdotool("key", "F2");
    await_trace("# screen heroes");
    xdotool("key", "Return");
    await_trace("joined");
    xdotool("key", "j");
    assert_non_null(strstr(await_trace("punched"), "charged#"));
    xdotool("key", "space");
    assert_non_null(strstr(await_trace("punched"), "plain#"));
    xdotool("key", "F2");
    await_trace(" left ");
    stop_game();
}

static void open_seed_entry(void) {
    start_game(WORDS("--hero", "flying"));
    xdotool("key", "Down", "Return", "Up", "Return");
    await_trace("# screen entry");
}

static void start_endless(void) {
    xdotool("key", "Return", "Down", "Down", "Down", "Down", "Return", "Return");
    await_trace("# game Endless, depth 1");
}

TEST(a_seed_is_typed_in_and_the_largest_one_plays) {
    open_seed_entry();
    xdotool("type", "18446744073709551615");
    start_endless();
    stop_game();
    assert_string_equal(game_result("seed"), "18446744073709551615");
}

TEST(with_caps_lock_and_esc_swapped_caps_lock_pauses_and_goes_back) {
    assert_int_equal(run_program(WORDS("setxkbmap", "us", "-option", "caps:swapescape")), 0);
    start_game(WORDS("play", sandbox_arena()));
    xdotool("key", "66");
    await_trace("# screen pause");
    xdotool("key", "66");
    await_trace("# screen play");
    stop_game();
    assert_int_equal(run_program(WORDS("setxkbmap", "us", "-option", "")), 0);
}

TEST(a_seed_is_typed_on_azerty_with_or_without_shift) {
    assert_int_equal(run_program(WORDS("setxkbmap", "fr")), 0);
    open_seed_entry();
    xdotool("key", "10", "11", "12", "13", "14", "15", "16", "17", "18", "19", "50+11", "24");
    start_endless();
    stop_game();
    assert_string_equal(game_result("seed"), "12345678902");
    assert_int_equal(run_program(WORDS("setxkbmap", "us")), 0);
}

TEST(a_seed_is_pasted_from_another_program_and_copied_to_one) {
    const char *file = sandbox_write("seed", "9876543210987654321\n");
    assert_int_equal(run_program(WORDS("xclip", "-selection", "clipboard", file)), 0);
    assert_int_equal(run_program(WORDS("setxkbmap", "ru")), 0);
    open_seed_entry();
    xdotool("key", "37+55"); /* Ctrl, and where V is in the US */
    start_endless();
    xdotool("key", "Escape", "37+54");
    await_trace("# notice Copied");
    /* The display has heard of the copy by the time that the game answers another key. */
    xdotool("key", "Escape");
    await_trace("# screen play");
    assert_int_equal(run_program(WORDS("xclip", "-selection", "clipboard", "-out")), 0);
    assert_string_equal(sandbox_read("stdout"), "9876543210987654321");
    stop_game();
    assert_int_equal(run_program(WORDS("setxkbmap", "us")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(enter_on_the_title_plays_and_the_keys_move_and_punch),
        DESKTOP_TEST(a_named_pack_leads_from_its_page_into_play_and_reloads),
        DESKTOP_TEST(a_death_is_named_and_one_key_retries),
        DESKTOP_TEST(movement_goes_by_place_on_french_and_russian_layouts),
        DESKTOP_TEST(d2_the_keypad_moves_with_and_without_num_lock),
        DESKTOP_TEST(switching_windows_pauses_and_leaves_no_key_stuck),
        DESKTOP_TEST(a_second_player_joins_on_the_same_keyboard),
        DESKTOP_TEST(with_caps_lock_and_esc_swapped_caps_lock_pauses_and_goes_back),
        DESKTOP_TEST(a_seed_is_typed_on_azerty_with_or_without_shift),
        DESKTOP_TEST(a_seed_is_pasted_from_another_program_and_copied_to_one),
        DESKTOP_TEST(a_seed_is_typed_in_and_the_largest_one_plays),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
