/* A game that is saved and loaded, or rewound, goes on just as the unbroken one does. */
#include <stdlib.h>

#include "bot/bot.h"
#include "store/home.h"
#include "store/recorder.h"
#include "store/save.h"

static Scene scenes[2];

static void assert_same_game(Run *a, Run *b) {
    assert_int_equal(world_hash(a->world), world_hash(b->world));
    run_scene(a, &scenes[0]);
    run_scene(b, &scenes[1]);
    assert_same_scene(&scenes[0], &scenes[1]);
}

static void reload(Run *run) {
    Buffer file = {0};
    assert_ok(save_encode(run, &file, &error));
    run_close(run);
    assert_ok(save_decode(run, testing_catalogue(), file.bytes, file.size, "save", &error));
    buffer_free(&file);
}

/* One of the pair is saved and loaded every few ticks. A null bot plays the zoo's input. */
static void play_in_lockstep(Run *unbroken, Bot *bot, int32_t ticks, int32_t gap, bool *seen) {
    Run broken = {.content = unbroken->content, .world = world_copy(unbroken->world)};
    for (int32_t tick = 0; tick < ticks && unbroken->world->level.over_ticks < 200; tick++) {
        if (tick % gap == 0) {
            reload(&broken);
            assert_same_game(unbroken, &broken);
            for (int32_t slot = 0; seen != NULL && slot < broken.world->entity_count; slot++) {
                seen[broken.world->entities[slot].kind] = true;
            }
        }
        const Input input = bot ? bot_play(bot, unbroken->world) : zoo_input(unbroken->world);
        assert_ok(run_step(unbroken, &input, &error) && run_step(&broken, &input, &error));
        assert_same_events(run_events(unbroken), run_events(&broken));
    }
    assert_same_game(unbroken, &broken);
    run_close(&broken);
}

TEST(saves_continue_in_every_mode_with_every_kind) {
    bool seen[MAX_NAMED] = {false};
    bool modes[MAX_NAMED] = {false};
    for (int32_t game = 0; game < ZOO_GAMES; game++) {
        Run run = zoo_run(game, 0);
        modes[run.world->run.mode] = true;
        play_in_lockstep(&run, NULL, ZOO_TICKS, 7, seen);
        run_close(&run);
    }
    for (Kind kind = KIND_NONE + 1; kind < testing_content()->tuning.kind_count; kind++) {
        if (!seen[kind]) {
            fail_msg("no %s was ever saved: add it to the zoo",
                     content_name(testing_content(), SORT_KIND, kind));
        }
    }
    for (Mode mode = 0; mode < mode_class_count; mode++) {
        assert_true(modes[mode]);
    }
}

static int32_t play_shipped(const char *what, int32_t number, int32_t ticks) {
    RunOptions options = run_default_options(testing_catalogue());
    options.seed = UINT64_MAX - (uint64_t)number;
    options.heroes[0] = (Kind)(KIND_PLAIN + number % 3);
    Run run;
    Bot *bot = bot_create(BOT_EXPERT, 1);
    assert_ok(bot != NULL && run_open(&run, what, &options, &error));
    play_in_lockstep(&run, bot, ticks, 61, NULL);
    const int32_t depth = run.world->run.depth;
    bot_free(bot);
    run_close(&run);
    return depth;
}

TEST(saves_continue_in_every_shipped_game) {
    for (int32_t level = 0; level < testing_content()->level_count; level++) {
        play_shipped(testing_content()->levels[level].id, level, 3000);
    }
    play_shipped("dungeon", 0, 3000);
    assert_true(play_shipped("invasion", 1, 4000) > 1);
    assert_true(play_shipped("endless", 0, 9000) > 1);
}

static void record(Recorder *recorder, const Run *run, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        const Input input = zoo_input(run->world);
        assert_ok(recorder_step(recorder, &input, &error));
    }
}

static Recorder *start(Run *run, int32_t game) {
    *run = zoo_run(game, 0);
    Recorder *recorder = recorder_create(run, &error);
    assert_ok(recorder != NULL);
    return recorder;
}

static void finish(Recorder *recorder, Run *run) {
    recorder_free(recorder);
    run_close(run);
}

static void rewind_and_compare(int32_t game) {
    static uint64_t hashes[ZOO_TICKS];
    Run run;
    Recorder *recorder = start(&run, game);
    for (int32_t tick = 0; tick < 700; tick++) {
        hashes[tick] = world_hash(run.world);
        record(recorder, &run, 1);
    }
    const int32_t end = run.world->level.ticks;
    const bool may = world_rewinds_left(run.world) != 0 && run.world->level.outcome != OUTCOME_WON;
    assert_int_equal(recorder_can_rewind(recorder), may);
    for (int32_t ticks = 1; recorder_can_rewind(recorder); ticks++) {
        assert_ok(recorder_rewind(recorder, ticks, &error));
        assert_int_equal(world_hash(run.world), hashes[run.world->run.tick]);
    }
    assert_int_equal(run.world->run.tick, may ? end - REWIND_TICKS : 700);

    /* The unbroken run, told of the rewind at the same tick. */
    Run unbroken = zoo_run(game, run.world->run.tick);
    for (int32_t tick = 0; tick < 400; tick++) {
        Input input = zoo_input(run.world);
        assert_ok(recorder_step(recorder, &input, &error));
        input.rewinds_spent = may;
        assert_ok(run_step(&unbroken, &input, &error));
        assert_same_game(&run, &unbroken);
    }
    run_close(&unbroken);
    finish(recorder, &run);
}

TEST(a_rewind_passes_back_through_the_same_worlds_and_goes_on_alike) {
    for (int32_t game = 0; game < ZOO_TRICK; game++) {
        rewind_and_compare(game);
    }
}

static int32_t count_rewinds(int32_t game) {
    Run run;
    Recorder *recorder = start(&run, game);
    assert_false(recorder_can_rewind(recorder));
    int32_t count = 0;
    for (record(recorder, &run, 30); count < 10 && recorder_can_rewind(recorder); count++) {
        const int32_t left = recorder_scene(recorder)->hud.rewinds_left;
        assert_ok(recorder_rewind(recorder, 5, &error) && recorder_rewind(recorder, 5, &error));
        assert_int_equal(recorder_scene(recorder)->hud.rewinds_left, left < 0 ? -1 : left - 1);
        record(recorder, &run, 2);
    }
    finish(recorder, &run);
    return count;
}

TEST(there_are_three_rewinds_on_normal_any_number_on_easy_and_none_on_hard) {
    assert_int_equal(count_rewinds(ZOO_RAID), 3);
    assert_true(count_rewinds(ZOO_ENDLESS) > 3);
    assert_int_equal(count_rewinds(ZOO_DAILY), 0);
}

TEST(spent_rewinds_are_saved) {
    Run run;
    Recorder *recorder = start(&run, ZOO_RAID);
    record(recorder, &run, 30);
    assert_ok(recorder_rewind(recorder, 5, &error));
    record(recorder, &run, 1);
    recorder_free(recorder);
    reload(&run);
    recorder = recorder_create(&run, &error);
    record(recorder, &run, 1);
    assert_int_equal(recorder_scene(recorder)->hud.rewinds_left, 2);
    finish(recorder, &run);
}

TEST(a_defeat_can_be_rewound_however_long_ago) {
    Run run;
    Recorder *recorder = start(&run, ZOO_RAID);
    for (int32_t tick = 0; tick < 100000 && world_is_running(run.world); tick++) {
        assert_ok(recorder_step(recorder, &(Input){0}, &error));
    }
    assert_int_equal(run.world->level.outcome, OUTCOME_LOST);
    const int32_t last_tick = run.world->run.tick;
    record(recorder, &run, 3 * REWIND_TICKS);
    assert_ok(recorder_rewind(recorder, 1, &error));
    assert_true(world_is_running(run.world));
    assert_int_equal(run.world->run.tick, last_tick - 1);
    assert_ok(recorder_rewind(recorder, INT32_MAX, &error));
    assert_int_equal(run.world->run.tick, int_max(0, last_tick - REWIND_TICKS));
    finish(recorder, &run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_continue_in_every_mode_with_every_kind),
        cmocka_unit_test(saves_continue_in_every_shipped_game),
        cmocka_unit_test(a_rewind_passes_back_through_the_same_worlds_and_goes_on_alike),
        cmocka_unit_test(there_are_three_rewinds_on_normal_any_number_on_easy_and_none_on_hard),
        cmocka_unit_test(spent_rewinds_are_saved),
        cmocka_unit_test(a_defeat_can_be_rewound_however_long_ago),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
