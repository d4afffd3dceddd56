/* No command destroys its own input, or a file of another kind than it writes. */
#include "cli/shell.h"

#define NO_DISPLAY "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "

/* One file of each kind, in the folder `f`. The map draws from a tileset, and that from an image.
 */
static const char fixtures[] =
    "rm -rf f && mkdir f && cd f && printf '[map]\\nA..$\\n' >y.txt && echo '# My notes' "
    ">notes.txt &&"
    "saucerfall sim y.txt --ticks 60 --save x.save --record r.replay --trace log "
    "--screenshot shot.png && cp shot.png tiles.png &&"
    "echo '{\"tilewidth\": 32, \"tileheight\": 32, \"image\": \"tiles.png\"}' >set.json &&"
    "echo '<map orientation=\"orthogonal\" width=\"4\" height=\"1\" tilewidth=\"32\" "
    "tileheight=\"32\"><tileset firstgid=\"1\" source=\"set.json\"/><layer><data encoding=\"csv\">"
    "1,1,1,1</data></layer><objectgroup><object type=\"hero\" x=\"16\" y=\"16\"/>"
    "<object type=\"gold\" x=\"112\" y=\"16\"/></objectgroup></map>' >m.tmx";

static void assert_works(const char *command) {
    if (shell("cd f && %s", command) != 0) {
        fail_msg("'%s' failed: %s%s", command, complaint(), printed());
    }
}

static int make_fixtures(void **state) {
    (void)state;
    return shell("%s", fixtures);
}

/* After `setup`, the command is refused with these words, and no file is made or changed. */
static void assert_spared(const char *setup, const char *command, const char *words) {
    assert_works(setup);
    assert_int_equal(shell("rm -rf before && cp -a f before"), 0);
    Path line;
    assert_true(path_format(&line, NULL, "cd f && %s", command));
    assert_refused(1, line.text, words);
    assert_int_equal(shell("diff -r --no-dereference before f"), 0);
}

TEST(an_input_is_never_written_over) {
    static const char *const commands[] = {
        "saucerfall sim y.txt --trace y.txt",
        "saucerfall sim y.txt --record ./y.txt",
        "saucerfall sim y.txt --screenshot ../f/y.txt",
        "saucerfall sim y.txt --trace new --save y.txt",
        "saucerfall sim y.txt --trace soft",
        "saucerfall sim soft --trace hard",
        "saucerfall sim r.replay --save r.replay",
        "saucerfall sim x.save --record x.save",
        "saucerfall agent y.txt --record y.txt",
        "saucerfall play y.txt --trace y.txt",
        "saucerfall watch r.replay --trace r.replay",
        "saucerfall watch r.replay --screenshot r.replay",
        "saucerfall convert m.tmx m.tmx",
        "saucerfall convert hard y.txt",
    };
    assert_works("ln -s y.txt soft && ln y.txt hard");
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        assert_spared("true", commands[i], "this command uses the file");
    }
}

TEST(a_maps_art_is_input_even_to_its_saves_and_replays) {
    static const char *const commands[] = {"sim m.tmx", "sim m.save", "watch m.replay"};
    assert_works("saucerfall sim m.tmx --ticks 1 --save m.save --record m.replay");
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        Path line;
        assert_true(path_format(&line, NULL, "saucerfall %s --screenshot tiles.png", commands[i]));
        assert_spared("true", line.text, "tiles.png: this command uses the file");
    }
    assert_spared("true", "saucerfall convert m.tmx set.json", "set.json: not a level");
    assert_spared("cp shot.png saucerfall.png && saucerfall convert y.txt kit.tmx",
                  "saucerfall sim kit.tmx --screenshot saucerfall.png", "uses the file");
    assert_works("saucerfall sim m.tmx --ticks 1 --screenshot shot.png");
}

TEST(the_shipped_files_behind_an_id_are_input) {
    assert_spared("cp -rL \"${SAUCERFALL_BINARY%/*}/assets\" a",
                  "SAUCERFALL_ASSETS=a saucerfall convert 1-1 a/levels/1-1.txt", "uses the file");
    assert_spared("true", "SAUCERFALL_ASSETS=a saucerfall sim dungeon --trace a/levels/dungeon.txt",
                  "uses the file");
    assert_spared("true", "SAUCERFALL_ASSETS=a saucerfall sim endless --screenshot a/atlas.pixels",
                  "uses the file");
    assert_works("for again in 1 2; do saucerfall sim 1-1 --ticks 1 --trace 1-1 || exit; done");
}

TEST(a_file_of_another_kind_is_never_written_over) {
    static const char *const cases[][2] = {
        {"saucerfall sim 1-1 --save r.replay", "r.replay: not a save"},
        {"saucerfall sim 1-1 --record x.save", "x.save: not a replay"},
        {"saucerfall sim 1-1 --screenshot log", "log: not a screenshot"},
        {"saucerfall sim 1-1 --trace y.txt", "y.txt: not a trace"},
        {"saucerfall --trace shot.png", "shot.png: not a trace"},
        {"saucerfall forage 3 3 --trace notes.txt", "notes.txt: not a trace"},
        {"saucerfall duel plain plain --trace x.save", "x.save: not a trace"},
        {"saucerfall convert y.txt notes.txt", "notes.txt: not a level"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_spared("true", cases[i][0], cases[i][1]);
    }
}

TEST(two_outputs_never_share_a_file) {
    assert_spared("true", "saucerfall sim 1-1 --save o --record o", "both the save and the replay");
    assert_spared("ln -s . here", "saucerfall sim 1-1 --trace o --screenshot here/o", "both");
    assert_spared("ln -s o dangling", "saucerfall sim 1-1 --save dangling --trace o", "both");
    assert_spared(": >e && ln e twin", "saucerfall sim 1-1 --record e --trace twin", "both");
}

TEST(a_backup_is_an_output_too) {
    assert_spared("true", "saucerfall sim 1-1 --save x.save --record x.save.bak",
                  "both the backup of the save and the replay");
    assert_spared("cp x.save x.save.bak", "saucerfall sim x.save.bak --save x.save",
                  "x.save.bak: this command uses the file");
    assert_spared("cp y.txt x.save.bak", "saucerfall sim 1-1 --save x.save",
                  "x.save.bak: not a save");
    assert_spared("cp y.txt y.txt.bak", "saucerfall convert y.txt.bak y.txt", "uses the file");
}

TEST(a_read_only_file_is_refused_before_anything_is_written) {
    assert_spared("chmod a-w log x.save r.replay shot.png y.txt", "saucerfall sim 1-1 --trace log",
                  "Permission denied");
    assert_spared("true", "saucerfall sim 1-1 --trace new --save x.save", "Permission denied");
    assert_spared("true", "saucerfall sim 1-1 --save new --record r.replay", "Permission denied");
    assert_spared("true", "saucerfall sim 1-1 --screenshot shot.png", "Permission denied");
    assert_spared("true", "saucerfall convert 1-1 y.txt", "Permission denied");
}

TEST(earlier_outputs_and_empty_files_are_written_over) {
    assert_works(
        "cp -a . ../old && saucerfall sim 1-1 --ticks 9 --save x.save --record r.replay "
        "--trace log --screenshot shot.png &&"
        "for file in x.save r.replay log shot.png; do ! cmp $file ../old/$file || exit; done");
    assert_works(
        "saucerfall sim x.save --ticks 9 --save x.save && saucerfall sim x.save --ticks 0");
    assert_has(last_line(), "after 18 ticks");
    assert_works("touch a b c d && saucerfall sim y.txt --save a --record b --trace c "
                 "--screenshot d && test -s a -a -s b -a -s c -a -s d -a ! -e a.bak");
    assert_works("for ticks in 0 1 1; do " NO_DISPLAY
                 "saucerfall play y.txt --ticks $ticks --trace seen || exit; done");
}

TEST(pipes_and_devices_are_written_to) {
    assert_works("saucerfall sim y.txt --save /dev/null --record /dev/null --trace /dev/null "
                 "--screenshot /dev/null");
    assert_works("mkfifo pipe && { timeout 60 cat pipe >got & } && "
                 "saucerfall sim y.txt --ticks 60 --save pipe && wait && cmp got x.save");
    assert_works("saucerfall sim y.txt --ticks 60 --trace /dev/stdout >>notes.txt &&"
                 "head -n 1 notes.txt && grep -c collected notes.txt && tail -n 1 notes.txt");
    assert_printed("# My notes\n1\ny: ");
}

TEST(convert_keeps_the_level_that_it_replaces) {
    assert_works("printf '[map]\\nA?\\n; half made' >half.txt && cp half.txt original &&"
                 "saucerfall convert y.txt half.txt && saucerfall convert y.txt half.txt &&"
                 "cmp half.txt.bak original && saucerfall check half.txt");
    assert_works("cp m.tmx original && saucerfall convert y.txt m.tmx && cmp m.tmx.bak original");
}

TEST(a_screenshot_that_fails_leaves_the_old_one) {
    assert_spared("true", "ulimit -f 1 && saucerfall sim 1-1 --ticks 1 --screenshot shot.png",
                  "shot.png: File too large");
}

TEST(an_agents_requests_keep_the_rule) {
    assert_works("cp y.txt was && printf '%s\\n' '{\"do\":\"save\",\"file\":\"y.txt\"}' "
                 "'{\"do\":\"record\",\"file\":\"x.save\"}' '{\"do\":\"save\",\"file\":\"end\"}' "
                 "'{\"do\":\"reset\",\"level\":\"m.tmx\"}' '{\"do\":\"record\",\"file\":\"end\"}' |"
                 "saucerfall agent y.txt --record end --screenshot tiles.png | tail -n +2 &&"
                 "cmp y.txt was && saucerfall verify end >/dev/null");
    assert_printed("\"line\":1,\"message\":\"y.txt: this command uses the file");
    assert_printed("\"line\":2,\"message\":\"x.save: not a replay");
    assert_printed("\"line\":3,\"message\":\"end: one file cannot hold both");
    assert_printed("\"line\":4,\"message\":\"tiles.png: this command uses the file");
    assert_string_equal(last_line(), "{\"type\":\"ok\"}\n");
}

#define FILES_TEST(name) cmocka_unit_test_setup(name, make_fixtures)

int main(void) {
    const struct CMUnitTest tests[] = {
        FILES_TEST(an_input_is_never_written_over),
        FILES_TEST(a_maps_art_is_input_even_to_its_saves_and_replays),
        FILES_TEST(the_shipped_files_behind_an_id_are_input),
        FILES_TEST(a_file_of_another_kind_is_never_written_over),
        FILES_TEST(two_outputs_never_share_a_file),
        FILES_TEST(a_backup_is_an_output_too),
        FILES_TEST(a_read_only_file_is_refused_before_anything_is_written),
        FILES_TEST(earlier_outputs_and_empty_files_are_written_over),
        FILES_TEST(pipes_and_devices_are_written_to),
        FILES_TEST(convert_keeps_the_level_that_it_replaces),
        FILES_TEST(a_screenshot_that_fails_leaves_the_old_one),
        FILES_TEST(an_agents_requests_keep_the_rule),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
