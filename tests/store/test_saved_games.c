#include <unistd.h>
#include <utime.h>

#include "base/platform/places.h"
#include "store/home.h"
#include "store/origin.h"
#include "store/saved_games.h"

static Store *store;
static Buffer games;

static int setup(void **state) {
    const int status = home_setup(state);
    store = open_store();
    return status;
}

static int teardown(void **state) {
    store_close(store);
    buffer_free(&games);
    return home_teardown(state);
}

#define SAVES_TEST(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

/* Saves a new Endless run at two ticks in a row, and dates the file by the second. */
static SaveSlot save_new_run(int32_t ticks) {
    SaveSlot slot = {0};
    Run run = zoo_run(ZOO_ENDLESS, ticks - 1);
    origin_begin(run.world, true);
    slot_save(store, &slot, testing_content(), run.world);
    zoo_step(&run, 1);
    slot_save(store, &slot, testing_content(), run.world);
    run_close(&run);
    assert_flushes(store);
    assert_int_equal(utime(slot.path.text, &(struct utimbuf){ticks, ticks}), 0);
    return slot;
}

static Path save_and_leave(int32_t ticks) {
    SaveSlot slot = save_new_run(ticks);
    const Path path = slot.path;
    slot_release(store, &slot);
    return path;
}

static int32_t list(void) {
    buffer_free(&games);
    assert_ok(saved_games_list(store, &games, &error));
    return ROW_COUNT(SavedGame, games);
}

static SlotResult try_loading(int32_t index, bool from_backup, int32_t *tick) {
    Run run = {0};
    SaveSlot slot = {0};
    const SlotResult result =
        slot_load(store, &slot, &ROWS(SavedGame, games)[index], from_backup, &run, &error);
    *tick = result == SLOT_LOADED ? run.world->run.tick : -1;
    slot_release(store, &slot);
    run_close(&run);
    return result;
}

static int32_t tick_of(int32_t index) {
    int32_t tick = 0;
    assert_ok(try_loading(index, false, &tick) == SLOT_LOADED);
    return tick;
}

TEST(looking_makes_nothing) {
    Path folder;
    assert_int_equal(list(), 0);
    assert_flushes(store);
    assert_ok(data_path(&folder, "", &error));
    assert_int_not_equal(access(folder.text, F_OK), 0);
}

TEST(every_game_of_a_mode_is_kept_and_the_newest_is_first) {
    for (int32_t ticks = 1; ticks <= 20; ticks++) {
        save_and_leave(ticks);
    }
    assert_int_equal(list(), 20);
    for (int32_t i = 0; i < 20; i++) {
        assert_int_equal(tick_of(i), 20 - i);
    }
}

TEST(a_deleted_game_leaves_no_file_and_takes_no_other_with_it) {
    save_and_leave(5);
    save_and_leave(6);
    assert_int_equal(list(), 2);
    assert_ok(saved_game_delete(store, ROWS(SavedGame, games), &error));
    assert_int_equal(list(), 1);
    assert_int_equal(tick_of(0), 5);
    assert_ok(saved_game_delete(store, ROWS(SavedGame, games), &error));
    assert_int_equal(rmdir(home_path("saves")), 0);
}

TEST(a_damaged_save_offers_its_backup) {
    const Path path = save_and_leave(6);
    Path backup;
    int32_t tick = 0;
    flip_middle_byte(path.text);
    assert_int_equal(list(), 1);
    assert_int_equal(try_loading(0, false, &tick), SLOT_HAS_BACKUP);
    assert_error_has(".save: damaged: the checksum");
    assert_int_equal(try_loading(0, true, &tick), SLOT_LOADED);
    assert_int_equal(tick, 5);
    assert_ok(path_format(&backup, &error, "%s.bak", path.text));
    flip_middle_byte(backup.text);
    assert_int_equal(try_loading(0, false, &tick), SLOT_REFUSED);
}

TEST(a_save_from_a_newer_release_is_refused_and_its_backup_not_offered) {
    int32_t tick = 0;
    make_newer(save_and_leave(6).text);
    assert_int_equal(list(), 1);
    assert_int_equal(try_loading(0, false, &tick), SLOT_REFUSED);
    assert_error_has("newer release");
}

TEST(a_game_that_another_copy_is_playing_is_not_listed_loaded_or_deleted) {
    save_and_leave(5);
    assert_int_equal(list(), 1);
    const SavedGame listed = *ROWS(SavedGame, games);
    SaveSlot theirs = {0};
    Run run;
    int32_t tick = 0;
    assert_ok(slot_load(store, &theirs, &listed, false, &run, &error) == SLOT_LOADED);
    assert_int_equal(try_loading(0, false, &tick), SLOT_REFUSED);
    assert_error_has("another copy of the game is playing it");
    assert_false(saved_game_delete(store, &listed, &error));
    assert_int_equal(list(), 0);

    slot_release(store, &theirs);
    run_close(&run);
    save_and_leave(9);
    assert_int_equal(list(), 2);
    assert_int_equal(tick_of(1), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVES_TEST(looking_makes_nothing),
        SAVES_TEST(every_game_of_a_mode_is_kept_and_the_newest_is_first),
        SAVES_TEST(a_deleted_game_leaves_no_file_and_takes_no_other_with_it),
        SAVES_TEST(a_damaged_save_offers_its_backup),
        SAVES_TEST(a_save_from_a_newer_release_is_refused_and_its_backup_not_offered),
        SAVES_TEST(a_game_that_another_copy_is_playing_is_not_listed_loaded_or_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
