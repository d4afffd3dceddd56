#include "cli/shell.h"

TEST(h8_a_duel_prints_both_heroes_every_blow_and_the_winner) {
    assert_int_equal(shell("saucerfall duel plain:Zoë:25:8 'charged:雷 Bo:17:6:true'"), 0);
    assert_string_equal(printed(),
                        "SUPERHERO\nName: Zoë\nHealth: 25\nStrength: 8\n\n"
                        "SUPERHERO\nName: 雷 Bo\nHealth: 17\nStrength: 6\nSuit Charged: true\n\n"
                        "Zoë hits 雷 Bo for 8, leaving 9.\n"
                        "雷 Bo hits Zoë for 12, leaving 13.\n"
                        "Zoë hits 雷 Bo for 8, leaving 1.\n"
                        "雷 Bo hits Zoë for 12, leaving 1.\n"
                        "Zoë hits 雷 Bo for 8, leaving 0.\n"
                        "Winner: Zoë\n");
}

TEST(each_duel_ends_as_it_should) {
    static const char draw[] = "A draw: neither can hurt the other.\n";
    static const char *const cases[][2] = {
        {"flying Plain", "Winner: Anonymous Superhero\n"},
        {"plain plain", "Winner: Anonymous Superhero (first)\n"},
        {"plain:A:5:0 flying:B:5:0:flying", draw},
        {"plain:A:0:5 plain:B:0:5", draw},
        {"plain:A:0:5 plain:B:1:0", "Winner: B\n"},
        {"plain:A:5:0 'charged : B : 1 : +1 : NO'", "Winner: B\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(shell("saucerfall duel %s", cases[i][0]), 0);
        assert_string_equal(last_line(), cases[i][1]);
    }
}

TEST(the_largest_damage_is_tripled_without_overflow) {
    assert_int_equal(shell("for seed in 1 2 3 4 5 6 7 8; do saucerfall duel --seed $seed "
                           "flying:A:1:2147483647:true plain:B:2147483647:1; done"),
                     0);
    assert_printed("A hits B for 6442450941, leaving 0.\nWinner: A\n");
    assert_printed("A hits B for 2147483647, leaving 0.\nWinner: A\n");
}

TEST(the_seed_that_is_printed_repeats_the_duel) {
    assert_int_equal(shell("duel='saucerfall duel flying:A:200:1:true plain:B:200:1'\n"
                           "$duel >first; seed=$(sed -n 's/.*seed is \\(.*\\)\\./\\1/p' first)\n"
                           "$duel --seed $seed | cmp - first"),
                     0);
}

TEST(d10_a_duel_is_traced) {
    assert_int_equal(
        shell("saucerfall duel plain:A:9:2 flying:B:3:1 --trace log >/dev/null && cat log"), 0);
    assert_string_equal(printed(), "1 plain#0 hurt flying#1 at 1,0 amount 2\n"
                                   "2 flying#1 hurt plain#0 at 0,0 amount 1\n"
                                   "3 plain#0 hurt flying#1 at 1,0 amount 1\n"
                                   "3 flying#1 died - at 1,0 amount 0 by plain#0\n");
}

TEST(a_bad_hero_gets_one_line) {
    static const char *const cases[][2] = {
        {"goblin", "unknown hero 'goblin'"},
        {"''", "unknown hero ''"},
        {"plain:A:-1:5", "health must be a whole number from 0 to 2147483647, not '-1'"},
        {"plain:A:5:2147483648", "damage must be"},
        {"plain:A:10x:5", "not '10x'"},
        {"plain:A::5", "not ''"},
        {"plain:A:5", "CLASS:NAME:HEALTH:DAMAGE"},
        {"flying:A:5:5:true:6", "not 6 fields"},
        {"flying:A:5:5:charged", "flag must be true or false, not 'charged'"},
        {"plain:A:5:5:true", "a plain hero has no flag"},
        {"plain::5:5", "name cannot be empty"},
        {"plain:$(printf 'A\\377'):5:5", "UTF-8"},
        {"plain:$(printf 'é%.0s' $(seq 64)):5:5", "too long: 128 bytes"},
        {"$(printf 'é%.0s' $(seq 2000))", "unknown hero 'éé"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Path command;
        path_format(&command, NULL, "saucerfall duel plain %s", cases[i][0]);
        assert_refused(2, command.text, cases[i][1]);
    }
    assert_refused(2, "saucerfall duel plain", "usage: saucerfall duel HERO HERO");
    assert_refused(1, "saucerfall duel plain plain --trace gone/log", "gone/log: cannot write");
    assert_refused(1, "saucerfall duel plain:A:2000000000:1 plain:B:2000000000:1 >/dev/full",
                   "standard output");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(h8_a_duel_prints_both_heroes_every_blow_and_the_winner),
        cmocka_unit_test(each_duel_ends_as_it_should),
        cmocka_unit_test(the_largest_damage_is_tripled_without_overflow),
        cmocka_unit_test(the_seed_that_is_printed_repeats_the_duel),
        cmocka_unit_test(d10_a_duel_is_traced),
        cmocka_unit_test(a_bad_hero_gets_one_line),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
