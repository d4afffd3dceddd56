/* `--pack`, `PACK:LEVEL` and `check PACK`, with a copy of the manual's example. */
#include "cli/shell.h"

#define INSTALLED ".local/share/saucerfall/packs"

static int copy_the_example(void **state) {
    (void)state;
    return shell("rm -rf ./* .local && cp -r \"$SAUCERFALL_SOURCE/docs/red-moon\" . && "
                 "\"" CMAKE_PROGRAM "\" -E tar cf red-moon.zip --format=zip red-moon");
}

#define PACK_TEST(name) cmocka_unit_test_setup(name, copy_the_example)

TEST(the_example_has_no_problems) {
    assert_int_equal(
        shell("saucerfall check red-moon/ red-moon.zip red-moon:crater --pack red-moon"), 0);
    assert_string_equal(complaint(), "");
    assert_string_equal(printed(), "red-moon/: ok: Red Moon, 3 levels\n"
                                   "red-moon.zip: ok: Red Moon, 3 levels\n"
                                   "red-moon:crater: ok: The Great Crater, 40 x 21\n");
    assert_int_equal(shell("saucerfall check red-moon.zip --json"), 0);
    assert_string_equal(printed(),
                        "{\"file\": \"red-moon.zip\", \"ok\": true, \"name\": \"Red Moon\", "
                        "\"levels\": [\"red-moon:landing\", \"red-moon:crater\", "
                        "\"red-moon:warren\"], \"errors\": [], \"warnings\": []}\n");
}

TEST(the_games_own_assets_have_none_either) {
    assert_int_equal(shell("saucerfall check \"${SAUCERFALL_BINARY%%/*}/assets\""), 0);
    assert_string_equal(complaint(), "");
    assert_printed(": ok: Saucerfall, 30 levels\n");
}

TEST(the_expert_plays_it_through_alike_as_a_folder_and_as_a_zip) {
    static const char *const levels[] = {"landing", "crater", "warren"};
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        assert_int_equal(shell("game='sim red-moon:%s --bot expert --json'\n"
                               "saucerfall $game --pack red-moon --trace log >folder &&"
                               "saucerfall $game --pack red-moon.zip | cmp - folder &&"
                               "grep -q 'killed moon_hare' log && grep -q 'collected cheese' log &&"
                               "cat folder",
                               levels[i]),
                         0);
        assert_printed("{\"outcome\": \"won\"");
        assert_printed("\"stock\": false, \"goal\": \"loot\"");
        assert_printed(i == 0 ? "\"perks\": []" : "\"perks\": [\"lucky_foot\"]");
    }
}

TEST(it_is_drawn_in_a_window_from_a_zip) {
    assert_int_equal(shell("SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy saucerfall play "
                           "red-moon:crater --pack red-moon.zip --bot expert --ticks 5 --json "
                           "--screenshot frame.png && test -s frame.png"),
                     0);
    assert_printed("\"level\": \"red-moon:crater\"");
}

TEST(list_adds_the_packs_ids) {
    assert_int_equal(shell("saucerfall list --pack red-moon.zip"), 0);
    assert_printed(" 5-6 red-moon:landing red-moon:crater red-moon:warren\n");
    assert_printed(" moon_hare\n");
    assert_printed(" hutch_ship\n");
    assert_printed(" lucky_foot\n");
    assert_printed("\nworlds: abbey temple observatory foundry hive red_moon\n");
}

TEST(a_pack_changes_only_its_own_games) {
    assert_int_equal(shell("printf '[kind goblin]\\nhealth = 500' >red-moon/goblin.ini\n"
                           "saucerfall sim 1-3 --json --ticks 600 >plain &&"
                           "saucerfall sim 1-3 --json --ticks 600 --pack red-moon | cmp - plain"),
                     0);
    assert_refused(1,
                   "printf '[map]\\nA.$\\n[things]\\nmoon_hare 1 0' >a.txt; saucerfall sim a.txt",
                   "a.txt:4: ");
    assert_int_equal(shell("saucerfall check a.txt --json --pack red-moon"), 0);
    assert_printed("\"moon_hare\": 1");
}

TEST(saves_and_replays_find_their_pack_or_say_which_they_need) {
    assert_int_equal(
        shell("saucerfall sim red-moon:warren --pack red-moon --ticks 300 "
              "--save game --record film && saucerfall verify film --pack red-moon.zip"),
        0);
    assert_printed("confirmed by playing it again");
    assert_refused(1, "saucerfall sim game", "red-moon");
    assert_refused(1, "saucerfall sim red-moon:warren", "the pack `red-moon` is not installed");
    assert_int_equal(
        shell("mkdir -p " INSTALLED " && mv red-moon.zip " INSTALLED " &&"
              "saucerfall sim red-moon:warren --ticks 1 && saucerfall sim game --ticks 1"),
        0);
    assert_printed("red-moon:warren: running after 301 ticks");
}

TEST(a_mistake_in_the_data_hides_none_in_the_levels) {
    assert_int_equal(shell("printf '[kind goblin]\\nhealth = lots' >red-moon/goblin.ini\n"
                           "printf '[map]\\nA#$' >red-moon/levels/landing.txt\n"
                           "saucerfall check red-moon"),
                     1);
    assert_has(complaint(), "red-moon/goblin.ini:2: ");
    assert_has(complaint(), "red-moon/levels/landing.txt:2: ");
}

TEST(check_names_each_problem_of_levels_art_and_sound) {
    assert_int_equal(
        shell("cd red-moon; printf '[map]\\nA$\\n[things]\\nmoon_bear 0 0' >levels/warren.txt\n"
              "printf '[map]\\nA#$' | tee levels/spare.txt >levels/landing.txt\n"
              "printf '[moon_hare.move]\\nww\\nw?' >art/more.txt\n"
              "printf '[song]\\ntempo = fast' >sound/music/slow.ini\n"
              "cd ..; saucerfall check red-moon --json"),
        1);
    static const char *const places[] = {
        "red-moon/levels/landing.txt:2: ", "red-moon/levels/warren.txt:4: ",
        "red-moon/art/more.txt:3: ", "red-moon/sound/music/slow.ini:2: ",
        "red-moon/levels/spare.txt: warning: it is not among"};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        assert_has(complaint(), places[i]);
        assert_printed(places[i]);
    }
    assert_printed("\"ok\": false");
}

TEST(check_names_each_problem_of_data) {
    assert_int_equal(shell("printf '[plain]\\n[kind moon_bear]\\nlike = goblin\\nhelth = 5' "
                           ">red-moon/more.ini; saucerfall check red-moon"),
                     1);
    assert_has(complaint(), "red-moon/more.ini:1: ");
    assert_has(complaint(),
               "red-moon/more.ini:4: [kind] has no key `helth`; did you mean `health`?");
    assert_refused(1, "saucerfall list --pack red-moon", "red-moon/more.ini:1: ");
    assert_int_equal(shell("mkdir -p " INSTALLED " && mv red-moon " INSTALLED " &&"
                           "saucerfall sim 1-1 --ticks 1"),
                     0);
}

TEST(levels_that_are_too_large_together_are_refused) {
    assert_int_equal(
        shell("mkdir -p vast/levels && cd vast &&"
              "printf '[pack]\\ntitle = Vast\\nlevels = a, b, c, d, e' >pack.ini &&"
              "awk 'BEGIN { for (x = 0; x < 1022; x++) row = row \".\"; print \"A$\" row;"
              "for (y = 1; y < 1024; y++) print \"..\" row }' |"
              "(cd levels && tee a.txt b.txt c.txt d.txt >e.txt)"),
        0);
    assert_refused(1, "saucerfall check vast", "vast/levels/e.txt: with this, the pack's levels");
}

TEST(what_is_not_there_is_named) {
    assert_refused(1, "saucerfall sim 1-1 --pack gone", "gone: ");
    assert_refused(1, "saucerfall check gone.zip", "gone.zip: ");
    assert_refused(1, "saucerfall sim red-moon:rim --pack red-moon", "rim");
    assert_refused(1, "saucerfall check red-moon:rim --pack red-moon", "red-moon:rim: ");
}

TEST(no_output_replaces_a_file_of_the_pack) {
    assert_int_equal(shell("saucerfall sim 1-1 --ticks 1 --screenshot red-moon/cover.png &&"
                           "cp -r red-moon before && cp red-moon.zip before.zip"),
                     0);
    static const char *const commands[] = {
        "saucerfall sim red-moon:landing --pack red-moon --screenshot red-moon/cover.png",
        "saucerfall sim endless --pack red-moon --screenshot red-moon/cover.png",
        "saucerfall sim red-moon:landing --pack red-moon --trace red-moon/pack.ini",
        "saucerfall sim red-moon:landing --pack red-moon.zip --record red-moon.zip",
        "saucerfall convert red-moon:crater red-moon/levels/crater.tmx --pack red-moon",
    };
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        assert_refused(1, commands[i], "may not replace it");
    }
    assert_int_equal(shell("diff -r red-moon before && cmp red-moon.zip before.zip &&"
                           "saucerfall convert red-moon:crater crater.txt --pack red-moon.zip &&"
                           "grep moon_hare crater.txt"),
                     0);
}

/* Makes the files of the manual's steps out of its own blocks, taken in order. */
TEST(the_manuals_steps_make_a_pack_that_can_be_won) {
    assert_int_equal(
        shell("rm -r red-moon; mkdir -p red-moon/levels red-moon/art red-moon/sound/music\n"
              "awk -v files='pack.ini levels/landing.txt pack.ini art/moon_hare.txt pack.ini "
              "pack.ini sound/music/red_moon.ini story.ini' 'BEGIN { split(files, file) }\n"
              "/^```/ { to = /ini|text/ ? \"red-moon/\" file[++n] : \"\"; next } to { print >to }' "
              "\"$SAUCERFALL_SOURCE/docs/packs.md\"\n"
              "echo 'moon_hare 12 4' >>red-moon/levels/landing.txt; test -s red-moon/story.ini &&"
              "saucerfall check red-moon && saucerfall sim red-moon:landing --pack red-moon"),
        0);
    assert_string_equal(complaint(), "");
    assert_printed("red-moon:landing: won");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PACK_TEST(the_example_has_no_problems),
        PACK_TEST(the_games_own_assets_have_none_either),
        PACK_TEST(the_expert_plays_it_through_alike_as_a_folder_and_as_a_zip),
        PACK_TEST(it_is_drawn_in_a_window_from_a_zip),
        PACK_TEST(list_adds_the_packs_ids),
        PACK_TEST(a_pack_changes_only_its_own_games),
        PACK_TEST(saves_and_replays_find_their_pack_or_say_which_they_need),
        PACK_TEST(a_mistake_in_the_data_hides_none_in_the_levels),
        PACK_TEST(check_names_each_problem_of_levels_art_and_sound),
        PACK_TEST(check_names_each_problem_of_data),
        PACK_TEST(levels_that_are_too_large_together_are_refused),
        PACK_TEST(what_is_not_there_is_named),
        PACK_TEST(no_output_replaces_a_file_of_the_pack),
        PACK_TEST(the_manuals_steps_make_a_pack_that_can_be_won),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
