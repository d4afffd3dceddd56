#include <stdio.h>
#include <unistd.h>

#include "bot/bot.h"
#include "store/format/table.h"
#include "store/ghost.h"
#include "store/home.h"
#include "store/origin.h"
#include "store/replay_list.h"
#include "store/tracks/replay_schema.h"

/* The list reads no more of a file than this. Each is named for its time. */
static void add_replay(ReplayInfo info) {
    Buffer file = {0};
    Buffer contents = {0};
    char name[64];
    info.rules_revision = info.rules_revision != 0 ? info.rules_revision : RULES_REVISION;
    info.is_ranked = true;
    snprintf(info.mode_name, sizeof info.mode_name, "%s", mode_classes[info.mode]->name);
    info.run.low = info.run.low != 0 ? info.run.low : info.time;
    digest_add_text(&info.level, info.level_id);
    magic_write(&file, FILE_REPLAY);
    table_write(&contents, &info_schema, &info, 1);
    chunk_write(&file, info_chunk, &contents);
    snprintf(name, sizeof name, "replays/%u.replay", info.time);
    write_file(home_path(name), &file);
    buffer_free(&file);
    buffer_free(&contents);
}

static void assert_list_holds(Store *store, const char *expected) {
    ReplayList list;
    Buffer names = {0};
    assert_ok(replay_list_read(store, &list, &error));
    for (int32_t i = 0; i < list.count; i++) {
        buffer_printf(&names, "%c%s", list.entries[i].file[0], list.entries[i].is_best ? "*" : "");
    }
    assert_string_equal(buffer_text(&names), expected);
    buffer_free(&names);
    replay_list_free(&list);
}

TEST(over_the_budget_the_oldest_go_but_never_a_best_run) {
    Store *store = open_store();
    assert_list_holds(store, "");
    add_replay(
        (ReplayInfo){"1-1", .time = 1, .outcome = OUTCOME_WON, .score = 90, .level_ticks = 900});
    add_replay(
        (ReplayInfo){"1-1", .time = 2, .outcome = OUTCOME_WON, .score = 50, .level_ticks = 800});
    add_replay(
        (ReplayInfo){"1-1", .time = 3, .outcome = OUTCOME_WON, .score = 10, .level_ticks = 100});
    add_replay((ReplayInfo){"1-1", .time = 4, .outcome = OUTCOME_LOST, .score = 500});
    add_replay((ReplayInfo){"1-1", .time = 5, .outcome = OUTCOME_WON, .score = 999, .assisted = 1});
    add_replay((ReplayInfo){"1-2", .time = 6, .outcome = OUTCOME_LOST, .score = 1});
    add_replay((ReplayInfo){"1-2", .time = 7, .outcome = OUTCOME_LOST, .score = 1});
    add_replay((ReplayInfo){"1-2", .time = 8});
    add_replay((ReplayInfo){"1-1", .time = 9, .rules_revision = RULES_REVISION + 1});
    assert_list_holds(store, "876*5*43*21*9");

    ReplayList list;
    assert_ok(replay_list_read(store, &list, &error));
    assert_ok(replay_list_trim(testing_content(), list.size, &error));
    assert_list_holds(store, "876*5*43*21*9");
    assert_ok(replay_list_trim(testing_content(), list.size - 1, &error));
    assert_list_holds(store, "876*5*43*1*9");
    assert_ok(replay_list_trim(testing_content(), 0, &error));
    assert_list_holds(store, "86*5*3*1*9");
    replay_list_free(&list);
    store_close(store);
}

TEST(levels_that_share_a_name_each_keep_their_own_win) {
    Store *store = open_store();
    ReplayInfo win = {"level", .mode = mode_find("custom"), .outcome = OUTCOME_WON};
    for (win.time = 1; win.time <= 3; win.time++) {
        win.level.low = win.time == 1 ? 7 : 8;
        win.score = 100 * (int32_t)win.time;
        win.level_ticks = 1000 - win.score;
        add_replay(win);
    }
    assert_ok(replay_list_trim(testing_content(), 0, &error));
    assert_list_holds(store, "3*1*");
    store_close(store);
}

TEST(the_budget_spares_every_part_of_a_best_run_and_of_a_saved_game) {
    Store *store = open_store();
    Run run = zoo_run(ZOO_ENDLESS, 0);
    SaveSlot slot = {0};
    origin_begin(run.world, true);
    slot_save(store, &slot, testing_content(), run.world);
    assert_flushes(store);
    add_replay((ReplayInfo){"endless", .time = 1, .run = {77, 0}, .score = 10});
    add_replay((ReplayInfo){"endless", .time = 2, .run = run.world->origin.run, .score = 20});
    add_replay((ReplayInfo){"endless", .time = 3, .score = 30});
    add_replay((ReplayInfo){"endless", .time = 4, .run = {77, 0}, .score = 900});
    assert_ok(replay_list_trim(testing_content(), 0, &error));
    assert_list_holds(store, "4*21");
    slot_clear(store, &slot);
    assert_ok(replay_list_trim(testing_content(), 0, &error));
    assert_list_holds(store, "4*1");
    run_close(&run);
    store_close(store);
}

TEST(keeping_a_run_applies_the_budget_and_replaces_its_earlier_self) {
    Store *store = open_store();
    add_replay((ReplayInfo){"1-1", .time = 1});
    assert_int_equal(truncate(home_path("replays/1.replay"), REPLAY_BUDGET_BYTES), 0);
    Run run = zoo_run(ZOO_RAID, 0);
    Recorder *recorder = recorder_create(&run, &error);
    replay_list_add(store, recorder);
    assert_ok(recorder_step(recorder, &(Input){0}, &error));
    replay_list_add(store, recorder);
    assert_flushes(store);
    ReplayList list;
    assert_ok(replay_list_read(store, &list, &error));
    assert_int_equal(list.count, 1);
    assert_int_equal(list.entries[0].info.last_tick, 1);
    replay_list_free(&list);
    recorder_free(recorder);
    run_close(&run);
    store_close(store);
}

enum {
    LONGEST_RUN = 20000
};

/* Returns the tick of the win. */
static int32_t win_first_level(Store *store, int32_t dawdle, Point path[LONGEST_RUN]) {
    const RunOptions options = run_default_options(testing_catalogue());
    Run run;
    Bot *bot = bot_create(BOT_EXPERT, 1);
    assert_ok(bot != NULL && run_open(&run, "1-1", &options, &error));
    origin_begin(run.world, true);
    Recorder *recorder = recorder_create(&run, &error);
    for (int32_t tick = 0; tick < LONGEST_RUN && run.world->level.over_ticks < 50; tick++) {
        path[tick] = run.world->entities[0].body.at;
        Input input = tick < dawdle ? (Input){0} : bot_play(bot, run.world);
        input.assists = ASSIST_INVULNERABLE;
        assert_ok(recorder_step(recorder, &input, &error));
    }
    assert_int_equal(run.world->level.outcome, OUTCOME_WON);
    replay_list_add(store, recorder);
    const int32_t ticks = run.world->level.ticks;
    recorder_free(recorder);
    bot_free(bot);
    run_close(&run);
    return ticks;
}

TEST(the_ghost_follows_the_quickest_win) {
    static Point quick[LONGEST_RUN];
    static Point slow[LONGEST_RUN];
    const RunOptions options = run_default_options(testing_catalogue());
    Run run;
    assert_ok(run_open(&run, "1-1", &options, &error));
    Store *store = open_store();
    SceneActor actor;
    assert_false(ghost_actor(ghost_open(store, run.world), 1, &actor));
    const int32_t ticks = win_first_level(store, 0, quick);
    win_first_level(store, ticks, slow);
    Ghost *ghost = ghost_open(store, run.world);
    for (int32_t tick = ticks; tick >= 0; tick--) {
        assert_true(ghost_actor(ghost, tick, &actor));
        assert_true(
            point_is_within(actor.at, quick[tick], actor.kind == KIND_DEFENDER ? TILE_PX : 0));
    }
    assert_false(ghost_actor(ghost, ticks + 1, &actor));
    ghost_free(ghost);
    run.world->run.difficulty = DIFFICULTY_HARD;
    assert_null(ghost_open(store, run.world));
    run_close(&run);
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(over_the_budget_the_oldest_go_but_never_a_best_run),
        HOME_TEST(levels_that_share_a_name_each_keep_their_own_win),
        HOME_TEST(the_budget_spares_every_part_of_a_best_run_and_of_a_saved_game),
        HOME_TEST(keeping_a_run_applies_the_budget_and_replaces_its_earlier_self),
        HOME_TEST(the_ghost_follows_the_quickest_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
