#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "store/format/table.h"
#include "store/home.h"
#include "store/recorder.h"
#include "store/replay.h"
#include "store/tampering/surgery.h"
#include "store/tracks/replay_schema.h"

static Scene scene;

static Replay *open_replay(Buffer *file) {
    Replay *replay = replay_decode(testing_catalogue(), file->bytes, file->size, "film", &error);
    buffer_free(file);
    assert_ok(replay != NULL);
    return replay;
}

static Buffer stop(Recorder *recorder, Run *run) {
    Buffer file = {0};
    assert_ok(recorder_encode(recorder, &file, &error));
    recorder_free(recorder);
    run_close(run);
    return file;
}

static void record(Recorder *recorder, const Run *run, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        const Input input = zoo_input(run->world);
        assert_ok(recorder_step(recorder, &input, &error));
    }
}

static Buffer record_zoo(int32_t game, int32_t first_tick, int32_t ticks) {
    Run run = zoo_run(game, first_tick);
    Recorder *recorder = recorder_create(&run, &error);
    assert_ok(recorder != NULL);
    record(recorder, &run, ticks);
    return stop(recorder, &run);
}

static void assert_verifies(Replay *replay) {
    Verdict verdict;
    assert_ok(replay_verify(replay, &verdict, &error));
    assert_true(verdict.resimulated);
    assert_int_equal(verdict.differs_at, -1);
}

static int32_t count_moments(const Replay *replay, MomentType type) {
    int32_t count = 0;
    int32_t found = 0;
    const Moment *moments = replay_moments(replay, &count);
    for (int32_t i = 0; i < count; i++) {
        found += moments[i].type == (int32_t)type;
    }
    return found;
}

TEST(every_frame_is_what_was_played_in_any_order) {
    for (int32_t game = 0; game < ZOO_GAMES; game++) {
        Buffer file = record_zoo(game, 0, ZOO_TICKS);
        Replay *replay = open_replay(&file);
        Run run = zoo_run(game, 0);
        Rng rng = rng_seeded(1);
        int32_t deaths = 0;
        for (int32_t frame = 1; frame <= replay_last_frame(replay); frame++) {
            zoo_step(&run, 1);
            if (rng_percent(&rng, 1)) {
                assert_ok(replay_seek(replay, rng_below(&rng, ZOO_TICKS), &error));
            }
            assert_ok(replay_seek(replay, frame, &error));
            run_scene(&run, &scene);
            assert_same_scene(replay_scene(replay), &scene);
            assert_same_events(replay_events(replay), run_events(&run));
            for (int32_t i = 0; i < run_events(&run).count; i++) {
                deaths += run_events(&run).items[i].type == EVENT_DIED;
            }
        }
        assert_int_equal(count_moments(replay, MOMENT_DEATH), deaths);
        assert_int_equal(count_moments(replay, MOMENT_BOSS),
                         (run.world->level.boss != 0) +
                             count_moments(replay, MOMENT_BOSS_DEFEATED));
        assert_int_equal(replay_info(replay)->hash_low, (uint32_t)world_hash(run.world));
        assert_verifies(replay);
        run_close(&run);
        replay_free(replay);
    }
}

TEST(rewinds_cut_both_tracks_even_across_blocks) {
    Run run = zoo_run(ZOO_OGRE_KING, 0);
    Recorder *recorder = recorder_create(&run, &error);
    Rng rng = rng_seeded(2);
    for (int32_t round = 0; round < 30; round++) {
        for (int32_t left = rng_below(&rng, 400); left > 0; left--) {
            Input input = {.assists = ASSIST_INVULNERABLE};
            input.players[0].buttons = rng_below(&rng, BUTTON_ALL);
            assert_ok(recorder_step(recorder, &input, &error));
        }
        assert_ok(recorder_rewind(recorder, rng_below(&rng, REWIND_TICKS), &error));
    }
    const int32_t last_tick = run.world->run.tick;
    Buffer file = stop(recorder, &run);
    Replay *replay = open_replay(&file);
    assert_int_equal(replay_last_frame(replay), last_tick);
    assert_true(last_tick > BLOCK_MAX_FRAMES);
    assert_int_equal(count_moments(replay, MOMENT_BOSS), 1);
    assert_verifies(replay);
    replay_free(replay);
}

TEST(looking_back_shows_the_world_that_settling_makes) {
    Run run = zoo_run(ZOO_OGRE_KING, 0);
    Recorder *recorder = recorder_create(&run, &error);
    record(recorder, &run, BLOCK_MAX_FRAMES + 40);
    for (int32_t round = 1; round <= 5; round++) {
        const int32_t tick = run.world->run.tick;
        for (int32_t frame = 0; frame < 9; frame++) {
            assert_ok(recorder_look_back(recorder, 2, &error));
        }
        assert_int_equal(run.world->run.tick, tick);
        recorder_settle(recorder);
        assert_int_equal(run.world->run.tick, tick - 18);
        run_scene(&run, &scene);
        scene.hud.rewinds_left = recorder_scene(recorder)->hud.rewinds_left;
        assert_same_scene(recorder_scene(recorder), &scene);
    }
    assert_ok(recorder_look_back(recorder, 2, &error));
    record(recorder, &run, 10);
    Buffer file = stop(recorder, &run);
    Replay *replay = open_replay(&file);
    assert_verifies(replay);
    replay_free(replay);
}

TEST(a_death_that_is_rewound_leaves_no_mark) {
    Run run = zoo_run(ZOO_INVASION, 0);
    Recorder *recorder = recorder_create(&run, &error);
    for (int32_t tick = 0; tick < 100000 && run.world->level.over_ticks < 1000; tick++) {
        assert_ok(recorder_step(recorder, &(Input){0}, &error));
    }
    Buffer file = {0};
    assert_ok(recorder_encode(recorder, &file, &error));
    Replay *lost = open_replay(&file);
    assert_int_equal(replay_info(lost)->outcome, OUTCOME_LOST);
    assert_int_equal(replay_last_frame(lost), run.world->level.ticks + 3 * TICKS_PER_SECOND);
    assert_verifies(lost);

    assert_ok(recorder_rewind(recorder, 1, &error));
    file = stop(recorder, &run);
    Replay *rewound = open_replay(&file);
    assert_int_equal(replay_info(rewound)->outcome, OUTCOME_RUNNING);
    assert_true(count_moments(rewound, MOMENT_DEATH) < count_moments(lost, MOMENT_DEATH));
    assert_verifies(rewound);
    replay_free(lost);
    replay_free(rewound);
}

TEST(endless_is_followed_from_level_to_level) {
    const RunOptions options = run_default_options(testing_catalogue());
    Run run;
    Bot *bot = bot_create(BOT_EXPERT, 1);
    assert_ok(bot != NULL && run_open(&run, "endless", &options, &error));
    Recorder *recorder = recorder_create(&run, &error);
    for (int32_t tick = 0, depth = 1; tick < 50000 && depth < 3; tick++) {
        Input input = bot_play(bot, run.world);
        input.assists = ASSIST_INVULNERABLE;
        assert_ok(recorder_step(recorder, &input, &error));
        if (run.world->run.depth > depth) {
            depth++;
            assert_false(recorder_can_rewind(recorder));
            record(recorder, &run, 20);
            assert_ok(recorder_rewind(recorder, REWIND_TICKS, &error));
            assert_int_equal(run.world->level.ticks, 0);
            assert_int_equal(recorder_scene(recorder)->hud.rewinds_left,
                             run.world->tuning.game.rewinds - 1);
        }
    }
    bot_free(bot);
    Buffer file = stop(recorder, &run);
    Replay *replay = open_replay(&file);
    assert_int_equal(count_moments(replay, MOMENT_LEVEL), 2);
    assert_verifies(replay);
    replay_free(replay);
}

TEST(taking_over_gives_the_world_of_that_frame) {
    Buffer file = record_zoo(ZOO_RAID, 100, 700);
    Replay *replay = open_replay(&file);
    const int32_t frames[] = {0, 1, BLOCK_MAX_FRAMES - 1, BLOCK_MAX_FRAMES, 700};
    for (int32_t i = 0; i < COUNT_OF(frames); i++) {
        Run expected = zoo_run(ZOO_RAID, 100 + frames[i]);
        Run run;
        assert_ok(replay_take_over(replay, frames[i], &run, &error));
        assert_int_equal(world_hash(run.world), world_hash(expected.world));
        run_close(&run);
        run_close(&expected);
    }
    replay_free(replay);
}

/* Changes one word in the first table of a chunk, and makes the checksums right. */
static Buffer forge(const char *id, const Schema *schema, size_t offset, int32_t value) {
    Buffer file = record_zoo(ZOO_RAID, 0, 700);
    Patient patient;
    surgery_open(&patient, &file);
    buffer_free(&file);
    Buffer *contents = &surgery_find(&patient, id)->contents;
    Reader reader = reader_of(contents);
    Buffer rows = {0};
    Buffer forged = {0};
    assert_ok(
        table_read_rows(&(Source){.name = "film", .error = &error, .content = testing_content()},
                        &reader, schema, 1000, &rows));
    assert_true(offset < rows.size);
    memcpy(rows.bytes + offset, &value, sizeof value);
    table_write(&forged, schema, rows.bytes, (int32_t)(rows.size / schema->size));
    buffer_append(&forged, reader.at, reader.left);
    buffer_free(&rows);
    buffer_free(contents);
    *contents = forged;
    return surgery_close(&patient);
}

static void assert_differs_at(Buffer file, int32_t tick, const char *words) {
    Replay *replay = open_replay(&file);
    Verdict verdict;
    assert_false(replay_verify(replay, &verdict, &error));
    assert_int_equal(verdict.differs_at, tick);
    assert_error_has(words);
    replay_free(replay);
}

#define IN_ROW(row, Type, member) ((row) * sizeof(Type) + offsetof(Type, member))

TEST(verify_names_the_first_tick_that_differs) {
    assert_differs_at(forge("STEP", &step_schema, IN_ROW(47, Step, input.players[1].leave), 1), 47,
                      "differs at tick 47");
    assert_differs_at(forge("STEP", &step_schema, IN_ROW(60, Step, hash_low), 5), 60, "hash");
    assert_differs_at(forge("SCEN", &frame_schema, IN_ROW(31, ReplayFrame, hud.score), 7), 31,
                      "scene");
    assert_differs_at(forge("INFO", &info_schema, offsetof(ReplayInfo, score), 7), 700, "score");
    assert_differs_at(forge("INFO", &info_schema, offsetof(ReplayInfo, assisted), 0), 700,
                      "result");
}

static void assert_refused(Buffer file, const char *words) {
    assert_null(replay_decode(testing_catalogue(), file.bytes, file.size, "film", &error));
    assert_error_has(words);
    buffer_free(&file);
}

TEST(impossible_or_newer_replays_are_refused) {
    assert_refused(forge("SCEN", &frame_schema, IN_ROW(9, ReplayFrame, hud.killer), 250),
                   "it has no kind numbered 250");
    assert_refused(forge("SCEN", &frame_schema, IN_ROW(9, ReplayFrame, canvas.x), 9999),
                   "cannot be shown");
    assert_refused(forge("SCEN", &frame_schema, IN_ROW(9, ReplayFrame, tick), 3), "out of order");
    assert_refused(forge("INFO", &info_schema, offsetof(ReplayInfo, last_tick), 5000), "add up");
    assert_refused(
        forge("INFO", &info_schema, offsetof(ReplayInfo, rules_revision), RULES_REVISION + 1),
        "newer release");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_is_what_was_played_in_any_order),
        cmocka_unit_test(rewinds_cut_both_tracks_even_across_blocks),
        cmocka_unit_test(looking_back_shows_the_world_that_settling_makes),
        cmocka_unit_test(a_death_that_is_rewound_leaves_no_mark),
        cmocka_unit_test(endless_is_followed_from_level_to_level),
        cmocka_unit_test(taking_over_gives_the_world_of_that_frame),
        cmocka_unit_test(verify_names_the_first_tick_that_differs),
        cmocka_unit_test(impossible_or_newer_replays_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
