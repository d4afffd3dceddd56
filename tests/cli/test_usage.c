/* `sim` and `list`, and what all subcommands share. */
#include "cli/shell.h"

TEST(help_names_every_command_and_writes_nothing) {
    static const char *const commands[] = {"play", "sim", "forage", "duel", "check", "list"};
    assert_int_equal(shell("saucerfall --help && saucerfall --version && ls -A"), 0);
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        Path line;
        path_format(&line, NULL, "\n  saucerfall %s ", commands[i]);
        assert_printed(line.text);
    }
    assert_printed("\nsaucerfall " SAUCERFALL_VERSION "\n.err\n.out\n");
    assert_string_equal(last_line(), ".out\n");
}

TEST(list_names_what_the_game_holds) {
    assert_int_equal(shell("saucerfall list | awk '{ print $1, NF - 1 }' | sort | xargs"), 0);
    assert_string_equal(printed(), "bosses: 5 elements: 4 goals: 5 heroes: 3 items: 10 languages: "
                                   "10 levels: 30 modes: 5 monsters: 27 "
                                   "perks: 60 shapes: 6 tricks: 20 ufos: 10 wings: 9 worlds: 5\n");
    assert_int_equal(shell("saucerfall list --json"), 0);
    assert_ptr_equal(last_line(), printed());
    assert_printed("{\"levels\": [\"1-1\", ");
    assert_printed("\"heroes\": [\"plain\", \"charged\", \"flying\"]");
}

TEST(d10_every_level_and_mode_that_is_listed_plays_and_is_traced) {
    assert_int_equal(shell("for what in $(saucerfall list | sed -n 's/^levels:\\|^modes://p'); do\n"
                           "saucerfall sim $what --ticks 300 --trace log || exit 1\n"
                           "grep -qE '^[0-9]+ \\S+ \\S+ \\S+ at -?[0-9]+,-?[0-9]+ amount' log ||"
                           "exit 2; done"),
                     0);
    assert_printed("\ndungeon: running after 300 ticks");
}

TEST(d10_a_watched_replay_is_traced_as_its_game_was) {
    assert_int_equal(
        shell("printf '[map]\\nA$' >short.txt &&"
              "saucerfall sim short.txt --rules dungeon --record film --trace played &&"
              "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "
              "saucerfall watch film --ticks 40 --trace watched &&"
              "grep -v '^#' watched | cmp - played && cat played"),
        0);
    assert_printed("30 plain#0 collected gold at 1,0 amount 1\n");
}

TEST(a_lost_game_is_a_success) {
    assert_int_equal(shell("printf '[map]\\nA.$\\n[things]\\ngoblin 1 0 damage=9999' >'é a.txt'\n"
                           "saucerfall sim 'é a.txt' --bot idle --rules dungeon --json"),
                     0);
    assert_printed("{\"outcome\": \"lost\", \"ticks\": 30, ");
    assert_printed("\"killer\": \"goblin\"");
    assert_printed("\"goal\": \"gather\", \"perks\": [], ");
    assert_printed("\"calls\": 0, \"big_calls\": 0, \"best_call\": 0}");
}

TEST(an_expedition_is_played_to_its_end_with_any_wing_and_heat) {
    assert_int_equal(
        shell("saucerfall sim expedition --heat 5 --wing wing_shepherd --bot novice "
              "--difficulty hard --record run --json && saucerfall verify run >/dev/null"),
        0);
    assert_printed("{\"outcome\": \"lost\", ");
    assert_printed("\"mode\": \"expedition\"");
    assert_printed("\"heat\": 5");
    assert_printed("\"wing_shepherd\"");
}

TEST(the_manual_has_every_option_and_every_key_of_json) {
    assert_int_equal(
        shell("{ saucerfall --help | grep -oE -- '--[a-z-]+'\n"
              "{ saucerfall list --json; saucerfall sim t-1 --json --record film\n"
              "saucerfall verify film --json; } | grep -oE '\"[a-z_]+\":' | tr -d '\":'\n"
              "} >words; grep -qx differs_at words || exit 1; while read -r word; do\n"
              "grep -qE -- \"\\`$word[ \\`]\" \"$SAUCERFALL_SOURCE/docs/command-line.md\" ||"
              "echo $word; done <words"),
        0);
    assert_string_equal(printed(), "");
}

TEST(the_result_is_the_same_from_any_folder_and_through_a_link) {
    assert_int_equal(shell("game='sim 1-1 --ticks 200 --json --seed 18446744073709551615'\n"
                           "ln -s \"$SAUCERFALL_BINARY\" link && ./link $game >here &&"
                           "(cd / && saucerfall $game) | cmp - here && cat here"),
                     0);
    assert_printed("\"seed\": \"18446744073709551615\"");
}

TEST(bad_usage_exits_with_2) {
    static const char *const cases[][2] = {
        {"saucerfall fly", "unknown command 'fly'"},
        {"saucerfall sim", "usage: saucerfall sim WHAT"},
        {"saucerfall list all", "usage: saucerfall list"},
        {"saucerfall sim 1-1 --fast", "unknown option '--fast'"},
        {"saucerfall sim 1-1 --se=4", "write '--se=4' in full: --seed"},
        {"saucerfall sim 1-1 --hero goblin", "plain, charged or flying, not 'goblin'"},
        {"saucerfall sim 1-1 --rules chess", "raid or dungeon, not 'chess'"},
        {"saucerfall sim 1-1 --players 5", "from 1 to 4, not '5'"},
        {"saucerfall sim expedition --heat 6", "from 0 to 5, not '6'"},
        {"saucerfall sim 1-1 --ticks -1", "not '-1'"},
        {"saucerfall sim 1-1 --seed 18446744073709551616", "--seed takes"},
        {"saucerfall sim 1-1 --seed", "--seed needs a value"},
        {"saucerfall sim 1-1 --json=yes", "--json takes no value"},
        {"saucerfall duel plain plain --pack a", "--pack does not apply to duel"},
        {"saucerfall list --seed 1", "--seed does not apply to list"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(2, cases[i][0], cases[i][1]);
    }
}

TEST(a_bad_file_exits_with_1) {
    static const char *const cases[][2] = {
        {"saucerfall sim endles", "endles: "},
        {"saucerfall sim endless --heat 1", "only the expedition has heat"},
        {"saucerfall sim expedition --wing feathers", "there are: wing_old_faithful, "},
        {"saucerfall sim 6-1", "6-1: "},
        {"saucerfall sim .", ".: not a regular file"},
        {"printf '[map]\\nA$\\n[things]\\ngobin 0 0' >a.txt; saucerfall sim a.txt", "a.txt:4: "},
        {"saucerfall sim 1-1 --trace gone/log", "gone/log: cannot write the trace"},
        {"saucerfall sim 1-1 --trace /dev/full", "/dev/full: cannot write the trace"},
        {"saucerfall play 1-1 --record gone/a", "gone/a: No such file"},
        {"saucerfall play 1-1 --save gone/b", "gone/b: No such file"},
        {"saucerfall --screenshot gone/c", "gone/c: No such file"},
        {"saucerfall list >/dev/full", "standard output"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(1, cases[i][0], cases[i][1]);
    }
}

TEST(a_missing_asset_is_named) {
    assert_refused(1, "mkdir -p a/b/c; cp \"$SAUCERFALL_BINARY\" a/b/c; a/b/c/saucerfall sim 1-1",
                   "assets are missing");
    assert_refused(1, "export SAUCERFALL_ASSETS=a; saucerfall sim 1-1", "a: not a pack");
    assert_refused(1,
                   "cp -r \"${SAUCERFALL_BINARY%/*}/assets/.\" a; rm a/levels/1-1.txt\n"
                   "export SAUCERFALL_ASSETS=a; saucerfall sim 1-1",
                   "levels/1-1.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_names_every_command_and_writes_nothing),
        cmocka_unit_test(list_names_what_the_game_holds),
        cmocka_unit_test(d10_every_level_and_mode_that_is_listed_plays_and_is_traced),
        cmocka_unit_test(d10_a_watched_replay_is_traced_as_its_game_was),
        cmocka_unit_test(a_lost_game_is_a_success),
        cmocka_unit_test(an_expedition_is_played_to_its_end_with_any_wing_and_heat),
        cmocka_unit_test(the_manual_has_every_option_and_every_key_of_json),
        cmocka_unit_test(the_result_is_the_same_from_any_folder_and_through_a_link),
        cmocka_unit_test(bad_usage_exits_with_2),
        cmocka_unit_test(a_bad_file_exits_with_1),
        cmocka_unit_test(a_missing_asset_is_named),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
