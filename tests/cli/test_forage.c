#include "cli/shell.h"

/* Maps whose first two rows begin `A.` and `..`; and whose first begins `AM`. */
#define OPEN "6 4 --seed 2"
#define MIRROR "6 4 --seed 104"

/* The commands are a format for the shell's printf. */
static void forage(const char *commands, const char *arguments) {
    assert_int_equal(shell("printf '%s' | saucerfall forage %s", commands, arguments), 0);
    assert_string_equal(complaint(), "");
}

TEST(m10_it_states_the_size_prints_the_map_and_ends_with_the_steps) {
    forage("d\\n", "2 1 --seed 1");
    assert_string_equal(printed(), "The map is 2 x 1 (seed 1). Fill your bag; try help.\n"
                                   "You are A, . is floor, B is boots.\n"
                                   "AB\n"
                                   ".A\n"
                                   "You are at (1, 0).\n"
                                   "You take the boots.\n"
                                   "No item is left.\n"
                                   "Bag (1 of 10): boots\n"
                                   "Total steps: 1\n");
    forage("d\\n", "1 1");
    assert_printed("\nA\nNo item is left.\nBag (0 of 10): nothing\nTotal steps: 0\n");
}

TEST(m10_quit_and_the_end_of_the_input_end_the_game) {
    forage("d\\nquit\\na\\n", OPEN);
    assert_string_equal(last_line(), "Total steps: 1\n");
    forage("d\\na", OPEN);
    assert_string_equal(last_line(), "Total steps: 2\n");
    forage("", OPEN);
    assert_string_equal(last_line(), "Total steps: 0\n");
}

TEST(m10_only_moves_that_succeed_are_steps) {
    forage("w\\na\\nfly\\nd d\\n5\\nhelp\\ninv\\nmap\\ntake\\ndrop\\ndrop key\\ndrop nothing\\n\\n",
           OPEN);
    assert_printed("Blocked by the edge of the map.\n");
    assert_printed("Unknown command 'fly'.\nCommands");
    assert_printed("There is nothing here.\nDrop what?\n");
    assert_printed("You have no key.\n");
    assert_string_equal(last_line(), "Total steps: 0\n");
}

TEST(m10_a_long_walk_fills_the_bag_of_ten) {
    assert_int_equal(shell("awk 'BEGIN { for (x = 1; n++ < 20000;) { x = x * 75 %% 65537\n"
                           "print substr(\"12346789\", int(x / 64) %% 8 + 1, 1) } }' |"
                           "saucerfall forage 14 14 --seed 1"),
                     0);
    assert_printed("Your bag is full.\nBag (10 of 10): ");
}

TEST(d2_digits_move_as_the_pad_is_laid_out) {
    assert_int_equal(shell("printf '%%s\\n' 3 8 1 9 2 7 6 4 s d w a |"
                           "saucerfall forage " OPEN
                           " | sed -n 's/You are at //p' | tr -d '\\n ,.'"),
                     0);
    assert_string_equal(printed(), "(11)(10)(01)(10)(11)(00)(10)(00)(01)(11)(10)(00)");
}

TEST(m9_an_item_is_dropped_by_name_and_taken_again) {
    forage("d\\ndrop  Pocket Mirror\\ninv\\ntake\\ndrop pocket_mirror\\na\\nd\\n", MIRROR);
    assert_printed("You put the pocket_mirror down at (1, 0).\nBag (0 of 10): nothing\n"
                   "You take the pocket_mirror.\n");
    assert_printed("\nAM");
    assert_printed("Bag (1 of 10): pocket_mirror\nTotal steps: 3\n");
}

TEST(commands_are_read_however_they_were_saved) {
    static const char *const files[] = {
        "d\\r\\na\\r\\n",
        "d\\ra\\r",
        "\\357\\273\\277d\\na\\n",
        " D\\t\\n\\n\\302\\240Left \\n",
        "\\377\\376d\\0\\r\\0\\n\\0a\\0",
        "\\376\\377\\0d\\0\\n\\0a",
    };
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        forage(files[i], OPEN);
        assert_null(strstr(printed(), "Unknown"));
        assert_string_equal(last_line(), "Total steps: 2\n");
    }
}

TEST(a_line_of_junk_is_one_unknown_command_and_is_echoed_whole_characters_only) {
    assert_int_equal(shell("{ printf '\\033x'; printf 'é%%.0s' $(seq 5000); printf 'd\\nd\\n'; } |"
                           "saucerfall forage " OPEN),
                     0);
    assert_printed("Unknown command '?xéé");
    assert_printed("éé'.\n");
    assert_string_equal(last_line(), "Total steps: 1\n");
}

TEST(the_seed_decides_the_map_and_the_trace_logs_the_moves) {
    assert_int_equal(shell("saucerfall forage 20 20 >first\n"
                           "seed=$(sed -n 's/.*(seed \\([0-9]*\\)).*/\\1/p' first)\n"
                           "saucerfall forage 20 20 --seed $seed | cmp - first &&"
                           "[ \"$(saucerfall forage 20 20 --seed 1$seed | sed 1d)\" != "
                           "\"$(sed 1d first)\" ]"),
                     0);
    forage("d\\n", OPEN " --trace -");
    assert_printed("\n1 plain#0 moved - at 1,0 amount 0\n");
}

TEST(the_largest_map_is_printed_once_and_then_a_window_of_it) {
    forage("d\\ns\\n3\\n", "1024 1024 --seed 1");
    assert_in_range(strlen(printed()), 1025 * 1024 + 80 * 39, 1025 * 1024 + 4 * 80 * 39);
}

TEST(a_bad_size_gets_one_line) {
    static const char *const sizes[] = {"0", "-3", "10x", "1025", "", "1.5", "4294967297"};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        Path command;
        Path cause;
        path_format(&command, NULL, "saucerfall forage 5 '%s'", sizes[i]);
        path_format(&cause, NULL, "height must be a whole number from 1 to 1024, not '%s'",
                    sizes[i]);
        assert_refused(2, command.text, cause.text);
    }
    assert_refused(2, "saucerfall forage 0 5", "the width");
    assert_refused(2, "saucerfall forage 5", "usage: saucerfall forage WIDTH HEIGHT");
    assert_refused(2, "saucerfall forage 5 5 --hero flying", "--hero does not apply to forage");
    assert_refused(1, "yes help | saucerfall forage 5 5 >/dev/full", "standard output");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m10_it_states_the_size_prints_the_map_and_ends_with_the_steps),
        cmocka_unit_test(m10_quit_and_the_end_of_the_input_end_the_game),
        cmocka_unit_test(m10_only_moves_that_succeed_are_steps),
        cmocka_unit_test(m10_a_long_walk_fills_the_bag_of_ten),
        cmocka_unit_test(d2_digits_move_as_the_pad_is_laid_out),
        cmocka_unit_test(m9_an_item_is_dropped_by_name_and_taken_again),
        cmocka_unit_test(commands_are_read_however_they_were_saved),
        cmocka_unit_test(a_line_of_junk_is_one_unknown_command_and_is_echoed_whole_characters_only),
        cmocka_unit_test(the_seed_decides_the_map_and_the_trace_logs_the_moves),
        cmocka_unit_test(the_largest_map_is_printed_once_and_then_a_window_of_it),
        cmocka_unit_test(a_bad_size_gets_one_line),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
