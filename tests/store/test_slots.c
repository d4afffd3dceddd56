#include <unistd.h>
#include <utime.h>

#include "sim/modes/rules.h"
#include "store/home.h"
#include "store/paths.h"
#include "store/slots.h"

static void save(Store *store, int32_t game, int32_t ticks) {
    Run run = zoo_run(game, ticks);
    slot_save(store, &run);
    run_close(&run);
    assert_flushes(store);
}

static int32_t continued_tick(Store *store, Mode mode) {
    Run run;
    assert_ok(slot_load(store, mode, &run, &error) == SLOT_LOADED);
    assert_int_equal(run.world->run.mode, mode);
    const int32_t tick = run.world->run.tick;
    run_close(&run);
    return tick;
}

/* Two files that are written in quick succession can have the same time. */
static void backdate(const char *name) {
    assert_int_equal(utime(home_path(name), &(struct utimbuf){1000, 1000}), 0);
}

TEST(looking_makes_nothing) {
    Path folder;
    Run run;
    Store *store = open_store();
    assert_int_equal(slot_newest(store), -1);
    assert_int_equal(slot_load(store, MODE_ENDLESS, &run, &error), SLOT_REFUSED);
    assert_flushes(store);
    store_close(store);
    assert_ok(data_path(&folder, "", &error));
    assert_int_not_equal(access(folder.text, F_OK), 0);
}

TEST(each_mode_has_its_own_slot) {
    Store *store = open_store();
    save(store, ZOO_INVASION, 11);
    save(store, ZOO_ENDLESS, 12);
    save(store, ZOO_INVASION, 13);
    store_close(store);
    backdate("saves/invasion.save");
    store = open_store();
    assert_int_equal(slot_newest(store), MODE_ENDLESS);
    assert_false(slot_exists(store, MODE_DAILY));
    assert_int_equal(continued_tick(store, MODE_ENDLESS), 12);
    assert_int_equal(continued_tick(store, MODE_INVASION), 13);
    slot_clear(store, MODE_INVASION);
    assert_false(slot_exists(store, MODE_INVASION));
    assert_true(slot_exists(store, MODE_ENDLESS));
    store_close(store);
}

TEST(autosave_comes_at_the_start_and_each_half_minute_but_not_after_the_end) {
    Store *store = open_store();
    Run run = zoo_run(ZOO_INVASION, 0);
    slot_autosave(store, &run);
    for (int32_t tick = 1; tick <= 2000; tick++) {
        assert_ok(run_step(&run, &(Input){.assists = ASSIST_INVULNERABLE}, &error));
        slot_autosave(store, &run);
        if (tick == 1799 || tick == 2000) {
            assert_int_equal(continued_tick(store, MODE_INVASION), tick / 1800 * 1800);
        }
    }
    rules_finish(run.world, OUTCOME_LOST);
    run.world->run.tick = 3600;
    slot_autosave(store, &run);
    assert_int_equal(continued_tick(store, MODE_INVASION), 1800);
    run_close(&run);
    store_close(store);
}

TEST(a_damaged_save_offers_its_backup) {
    Store *store = open_store();
    save(store, ZOO_ENDLESS, 5);
    save(store, ZOO_ENDLESS, 6);
    flip_middle_byte(home_path("saves/endless.save"));
    Run run;
    assert_int_equal(slot_load(store, MODE_ENDLESS, &run, &error), SLOT_HAS_BACKUP);
    assert_error_has("endless.save: damaged: the checksum");
    assert_ok(slot_load_backup(store, MODE_ENDLESS, &run, &error));
    assert_int_equal(run.world->run.tick, 5);
    run_close(&run);
    flip_middle_byte(home_path("saves/endless.save.bak"));
    assert_int_equal(slot_load(store, MODE_ENDLESS, &run, &error), SLOT_REFUSED);
    store_close(store);
}

TEST(a_save_from_a_newer_release_is_left_as_it_is) {
    Store *store = open_store();
    save(store, ZOO_ENDLESS, 5);
    save(store, ZOO_ENDLESS, 6);
    store_close(store);
    make_newer(home_path("saves/endless.save"));
    backdate("saves/endless.save");
    Buffer before = read_file(home_path("saves/endless.save"));
    store = open_store();
    Run run;
    assert_int_equal(slot_load(store, MODE_ENDLESS, &run, &error), SLOT_REFUSED);
    assert_error_has("newer release");
    save(store, ZOO_ENDLESS, 7);
    assert_int_equal(continued_tick(store, MODE_ENDLESS), 7);
    slot_clear(store, MODE_ENDLESS);
    store_close(store);
    Buffer after = read_file(home_path("saves/endless.save"));
    assert_int_equal(before.size, after.size);
    assert_memory_equal(before.bytes, after.bytes, before.size);
    buffer_free(&before);
    buffer_free(&after);
}

TEST(two_copies_in_one_mode_both_keep_their_games) {
    Store *first = open_store();
    Store *second = open_store();
    save(first, ZOO_ENDLESS, 10);
    assert_false(slot_exists(second, MODE_ENDLESS));
    save(second, ZOO_ENDLESS, 20);
    save(first, ZOO_ENDLESS, 11);
    store_close(first);
    save(second, ZOO_ENDLESS, 21);
    store_close(second);
    backdate("saves/endless.save");

    Store *later = open_store();
    assert_int_equal(continued_tick(later, MODE_ENDLESS), 21);
    slot_clear(later, MODE_ENDLESS);
    assert_int_equal(continued_tick(later, MODE_ENDLESS), 11);
    store_close(later);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(looking_makes_nothing),
        HOME_TEST(each_mode_has_its_own_slot),
        HOME_TEST(autosave_comes_at_the_start_and_each_half_minute_but_not_after_the_end),
        HOME_TEST(a_damaged_save_offers_its_backup),
        HOME_TEST(a_save_from_a_newer_release_is_left_as_it_is),
        HOME_TEST(two_copies_in_one_mode_both_keep_their_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
