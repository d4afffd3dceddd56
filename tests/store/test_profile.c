#include <sys/stat.h>
#include <unistd.h>

#include "base/platform/safe_file.h"
#include "base/text.h"
#include "store/format/chunk.h"
#include "store/home.h"
#include "store/profile.h"

static Scene scene;

static int32_t enter(Store *store, int32_t score, const char *name) {
    scene = (Scene){.tick = 500,
                    .hud = {.mode = mode_find("endless"), .score = score, .over_ticks = 80}};
    scene.hud.players[1].kind = KIND_FLYING;
    scene.hud.assisted = score % 2;
    static Digest run;
    run.low++;
    profile_add_score(store, &scene, run, name);
    return profile_rank(store, &scene, run);
}

static const char *id_of(int32_t level) {
    return testing_content()->levels[level].id;
}

static void win(Store *store, int32_t level, LevelRecord result) {
    scene = (Scene){.hud = {.mode_flags = MODE_IN_ORDER,
                            .outcome = OUTCOME_WON,
                            .medals = result.medals,
                            .score = result.best_score,
                            .level_ticks = result.best_ticks}};
    text_copy(scene.label.id, sizeof scene.label.id, id_of(level));
    profile_add_win(store, &scene);
}

static Store *reopen(Store *store) {
    assert_flushes(store);
    store_close(store);
    return open_store();
}

TEST(a_level_keeps_the_best_of_every_win) {
    Store *store = open_store();
    win(store, 3, (LevelRecord){1, MEDAL_PAR, 100, 900});
    win(store, 3, (LevelRecord){1, MEDAL_UNHURT, 300, 2000});
    store = reopen(store);
    const LevelRecord expected = {1, MEDAL_PAR | MEDAL_UNHURT, 300, 900};
    const LevelRecord found = profile_level(store, id_of(3));
    assert_memory_equal(&found, &expected, sizeof expected);
    assert_int_equal(profile_level(store, id_of(4)).won, 0);
    store_close(store);
}

TEST(only_what_comes_into_view_is_met) {
    Store *store = open_store();
    scene = (Scene){.content = testing_content(), .view = {0, 0, 100, 100}, .actor_count = 2};
    scene.actors =
        (SceneActor[]){{.kind = KIND(blob), .at = {50, 50}}, {.kind = KIND(ram), .at = {150, 50}}};
    profile_observe(store, &scene);
    store = reopen(store);
    assert_int_equal(profile_has_met(store, testing_content(), KIND(blob)), 1);
    assert_int_equal(profile_has_met(store, testing_content(), KIND(ram)), 0);
    store_close(store);
}

TEST(a_table_keeps_the_ten_best_with_their_names) {
    Store *store = open_store();
    assert_int_equal(enter(store, 0, "nobody"), -1);
    for (int32_t i = 1; i <= 12; i++) {
        assert_int_equal(enter(store, 100 * i, "Zoë"), 0);
    }
    assert_int_equal(enter(store, 300, "late"), -1);
    assert_int_equal(enter(store, 1101, "a\033name that is a great deal too long to keep"), 1);
    store = reopen(store);
    const ScoreTable table = profile_table(store, "", mode_find("endless"));
    assert_int_equal(table.count, TABLE_ROWS);
    assert_string_equal(table.rows[0].name, "Zoë");
    assert_string_equal(table.rows[1].name, "a?name that is a great deal too");
    assert_int_equal(table.rows[0].assisted, 0);
    assert_int_equal(table.rows[1].assisted, 1);
    assert_int_equal(table.rows[1].hero, KIND_FLYING);
    assert_int_equal(table.rows[1].ticks, 420);
    assert_int_equal(table.rows[9].score, 400);
    assert_int_equal(profile_table(store, "", mode_find("invasion")).count, 0);
    store_close(store);
}

TEST(a_run_has_one_row_with_its_best_score_and_its_latest_name) {
    const Digest run = {1, 2};
    const int32_t scores[] = {300, 300, 500, 400};
    Store *store = open_store();
    for (int32_t i = 0; i < COUNT_OF(scores); i++) {
        scene = (Scene){.hud = {.mode = mode_find("daily"), .score = scores[i]}};
        profile_add_score(store, &scene, run, "Hero");
    }
    profile_rename_score(store, &scene, run, "Ada");
    store = reopen(store);
    const ScoreTable table = profile_table(store, "", mode_find("daily"));
    assert_int_equal(table.count, 1);
    assert_int_equal(table.rows[0].score, 500);
    assert_string_equal(table.rows[0].name, "Ada");
    store_close(store);
}

/* Each store has its own thread, so their writes do race. */
TEST(two_copies_at_once_lose_nothing) {
    Store *stores[] = {open_store(), open_store()};
    for (int32_t level = 0; level < testing_content()->level_count; level++) {
        win(stores[level % 2], level, (LevelRecord){1, 0, 10, 10});
        enter(stores[level % 2], 1 + level, "racer");
    }
    assert_flushes(stores[1]);
    store_close(stores[1]);
    Store *store = reopen(stores[0]);
    for (int32_t level = 0; level < testing_content()->level_count; level++) {
        assert_int_equal(profile_level(store, id_of(level)).won, 1);
    }
    for (int32_t row = 0; row < TABLE_ROWS; row++) {
        assert_int_equal(profile_table(store, "", mode_find("endless")).rows[row].score,
                         testing_content()->level_count - row);
    }
    assert_string_equal(profile_last_name(store), "racer");
    store_close(store);
}

TEST(a_write_that_failed_is_tried_again_on_the_way_out) {
    Store *store = open_store();
    assert_int_equal(mkdir(home_path("profile.lock"), 0700), 0);
    enter(store, 10, "patient");
    assert_false(store_flush(store, &error));
    assert_int_equal(rmdir(home_path("profile.lock")), 0);
    store = reopen(store);
    assert_string_equal(profile_last_name(store), "patient");
    store_close(store);
}

TEST(a_damaged_profile_falls_back_on_its_backup) {
    Store *store = open_store();
    enter(store, 10, "first");
    enter(store, 20, "second");
    assert_flushes(store);
    flip_middle_byte(home_path("profile"));
    store = reopen(store);
    assert_true(store_take_failure(store, &error));
    assert_error_has("its backup is in use");
    assert_false(store_take_failure(store, &error));
    enter(store, 30, "third");
    store = reopen(store);
    assert_flushes(store);
    assert_string_equal(profile_table(store, "", mode_find("endless")).rows[1].name, "first");
    assert_int_equal(access(home_path("profile.damaged"), F_OK), 0);
    store_close(store);
}

TEST(a_profile_from_a_newer_release_is_left_as_it_is) {
    Store *store = open_store();
    enter(store, 10, "first");
    assert_flushes(store);
    make_newer(home_path("profile"));
    Buffer before = read_file(home_path("profile"));
    enter(store, 20, "second");
    assert_false(store_flush(store, &error));
    assert_error_has("newer release");
    Buffer after = read_file(home_path("profile"));
    assert_int_equal(before.size, after.size);
    assert_memory_equal(before.bytes, after.bytes, before.size);
    buffer_free(&before);
    buffer_free(&after);
    store_close(store);
}

TEST(an_optional_chunk_at_the_start_of_a_profile_is_skipped) {
    Store *store = open_store();
    win(store, 3, (LevelRecord){1, MEDAL_PAR, 100, 900});
    assert_flushes(store);
    store_close(store);

    Buffer old = read_file(home_path("profile"));
    Buffer file = {0};
    magic_write(&file, FILE_PROFILE);
    chunk_write(&file, (ChunkType){"note", 1}, &(Buffer){0});
    buffer_append(&file, old.bytes + MAGIC_BYTES, old.size - MAGIC_BYTES);
    assert_ok(safe_write(home_path("profile"), &file, 0, &error));
    buffer_free(&old);
    buffer_free(&file);

    store = open_store();
    assert_flushes(store);
    assert_int_equal(profile_level(store, id_of(3)).best_score, 100);
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_level_keeps_the_best_of_every_win),
        HOME_TEST(only_what_comes_into_view_is_met),
        HOME_TEST(a_table_keeps_the_ten_best_with_their_names),
        HOME_TEST(a_run_has_one_row_with_its_best_score_and_its_latest_name),
        HOME_TEST(two_copies_at_once_lose_nothing),
        HOME_TEST(a_write_that_failed_is_tried_again_on_the_way_out),
        HOME_TEST(a_damaged_profile_falls_back_on_its_backup),
        HOME_TEST(a_profile_from_a_newer_release_is_left_as_it_is),
        HOME_TEST(an_optional_chunk_at_the_start_of_a_profile_is_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
