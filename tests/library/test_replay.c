#include <saucerfall/replay.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "testing.h"

static char folder[] = "/tmp/saucerfall-library-XXXXXX";
static SaucerfallError error;

static int enter_folder(void **state) {
    (void)state;
    return mkdtemp(folder) != NULL ? chdir(folder) : -1;
}

static int remove_folder(void **state) {
    (void)state;
    return chdir("/") | rmdir(folder);
}

static void play(SaucerfallGame *game, int ticks) {
    SaucerfallInput *input = saucerfall_input_create();
    saucerfall_input_hold(input, 0, SAUCERFALL_ATTACK | SAUCERFALL_LEFT);
    for (int i = 0; i < ticks; i++) {
        assert_true(saucerfall_game_step(game, input, NULL));
    }
    saucerfall_input_destroy(input);
}

static void assert_go_on_alike(SaucerfallGame *game, SaucerfallGame *twin) {
    assert_non_null(twin);
    play(game, 50);
    play(twin, 50);
    assert_int_equal(saucerfall_game_hash(twin), saucerfall_game_hash(game));
    saucerfall_game_close(twin);
    saucerfall_game_close(game);
}

TEST(a_saved_game_goes_on_alike) {
    SaucerfallGame *game = saucerfall_game_open("invasion", NULL, NULL);
    play(game, 100);
    assert_false(saucerfall_game_save(game, "no/folder", &error));
    assert_non_null(strstr(error.message, "no/folder: "));
    assert_true(saucerfall_game_save(game, "save", NULL));
    assert_go_on_alike(game, saucerfall_game_load("save", NULL));
    assert_null(saucerfall_replay_open("save", &error));
    assert_string_equal(error.message, "save: this is a save, not a replay");
    assert_null(saucerfall_game_load(NULL, NULL));
    assert_int_equal(remove("save"), 0);
}

TEST(a_recording_is_verified_and_taken_over) {
    SaucerfallGame *game = saucerfall_game_open("invasion", NULL, NULL);
    play(game, 10);
    assert_false(saucerfall_game_write_replay(game, "film", &error));
    assert_string_equal(error.message, "the game is not being recorded");
    assert_true(saucerfall_game_record(game, NULL));
    play(game, 200);
    assert_true(saucerfall_game_write_replay(game, "film", NULL));

    SaucerfallReplay *replay = saucerfall_replay_open("film", NULL);
    assert_int_equal(saucerfall_replay_first_tick(replay), 10);
    assert_int_equal(saucerfall_replay_last_tick(replay), 210);
    assert_int_equal(saucerfall_replay_score(replay), saucerfall_game_stat(game, SAUCERFALL_SCORE));
    assert_int_equal(saucerfall_replay_hash(replay), saucerfall_game_hash(game));
    assert_true(saucerfall_replay_is_current(replay) && saucerfall_replay_verify(replay, NULL));
    assert_null(saucerfall_replay_take_over(replay, 9, &error));
    assert_string_equal(error.message, "the replay has ticks 10 to 210, not 9");
    SaucerfallGame *twin = saucerfall_replay_take_over(replay, 150, NULL);
    saucerfall_replay_close(replay);
    play(twin, 60);
    free(saucerfall_game_trace(twin));
    assert_go_on_alike(game, twin);
    assert_int_equal(remove("film"), 0);
}

TEST(neither_writer_replaces_the_others_file) {
    SaucerfallGame *game = saucerfall_game_open("invasion", NULL, NULL);
    assert_true(saucerfall_game_record(game, NULL) && saucerfall_game_save(game, "save", NULL) &&
                saucerfall_game_write_replay(game, "film", NULL));
    assert_false(saucerfall_game_save(game, "film", &error));
    assert_non_null(strstr(error.message, "film: not a save"));
    assert_false(saucerfall_game_write_replay(game, "save", &error));
    assert_non_null(strstr(error.message, "save: not a replay"));
    assert_true(saucerfall_game_write_replay(game, "film", NULL));
    assert_go_on_alike(game, saucerfall_game_load("save", NULL));
    assert_int_equal(remove("save") | remove("film"), 0);
}

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_true(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

TEST(an_installed_pack_plays_and_its_names_outlast_it) {
    static const char *const paths[] = {"saucerfall",
                                        "saucerfall/packs",
                                        "saucerfall/packs/moon",
                                        "saucerfall/packs/moon/levels",
                                        "saucerfall/packs/moon/levels/rim.txt",
                                        "saucerfall/packs/moon/pack.ini"};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(mkdir(paths[i], 0700), 0);
    }
    write_file(paths[4], "[map]\nA.c\n");
    write_file(paths[5], "[pack]\nlevels = rim\n[tile cheese]\nlike = gold\n");
    assert_int_equal(setenv("XDG_DATA_HOME", folder, 1), 0);

    SaucerfallGame *game = saucerfall_game_open("moon:rim", NULL, &error);
    assert_non_null(game);
    const char *name = saucerfall_game_tile(game, 2, 0);
    assert_true(saucerfall_game_save(game, "save", NULL));
    SaucerfallGame *twin = saucerfall_game_load("save", NULL);
    assert_ptr_equal(saucerfall_game_tile(twin, 2, 0), name);
    assert_go_on_alike(game, twin);

    for (int i = 5; i >= 0; i--) {
        assert_int_equal(remove(paths[i]), 0);
    }
    assert_null(saucerfall_game_load("save", &error));
    assert_non_null(strstr(error.message, "`moon`"));
    assert_string_equal(name, "cheese");
    assert_int_equal(remove("save"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_game_goes_on_alike),
        cmocka_unit_test(a_recording_is_verified_and_taken_over),
        cmocka_unit_test(neither_writer_replaces_the_others_file),
        cmocka_unit_test(an_installed_pack_plays_and_its_names_outlast_it),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
