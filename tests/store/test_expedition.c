/* What is kept of an Expedition: its saves, its one replay, and its row in the history. */
#include "bot/bot.h"
#include "sim/rules.h"
#include "store/home.h"
#include "store/origin.h"
#include "store/past_runs.h"
#include "store/recorder.h"
#include "store/save.h"

static Run open_expedition(uint64_t seed) {
    RunOptions options = run_default_options(testing_catalogue());
    options.seed = seed;
    Run run;
    assert_ok(run_open(&run, "expedition", &options, &error));
    run.world->origin.run.low = (uint32_t)seed;
    run.world->origin.began = (uint32_t)seed;
    return run;
}

static Replay *replay_of(Recorder *recorder) {
    Buffer file = {0};
    assert_ok(recorder_encode(recorder, &file, &error));
    Replay *replay = replay_decode(testing_catalogue(), file.bytes, file.size, "replay", &error);
    assert_ok(replay != NULL);
    buffer_free(&file);
    return replay;
}

static Recorder *quit_and_continue(Recorder *recorder, Run *run) {
    const uint64_t hash = world_hash(run->world);
    Replay *replay = replay_of(recorder);
    Buffer file = {0};
    assert_ok(save_encode(run, &file, &error));
    recorder_free(recorder);
    run_close(run);
    assert_ok(save_decode(run, testing_catalogue(), file.bytes, file.size, "save", &error));
    assert_int_equal(world_hash(run->world), hash);
    recorder = recorder_resume(run, replay, &error);
    assert_ok(recorder != NULL);
    replay_free(replay);
    buffer_free(&file);
    return recorder;
}

TEST(a_run_that_is_left_before_every_choice_is_still_one_replay) {
    Run run = open_expedition(1);
    Bot *bot = bot_create(BOT_EXPERT, 1);
    Recorder *recorder = recorder_create(&run, &error);
    int32_t choices[OFFER_TOPIC_COUNT] = {0};
    while (choices[OFFER_SHOP] < 2 || !world_is_running(run.world)) {
        assert_int_not_equal(run.world->level.phase, PHASE_OVER);
        Input input = bot_play(bot, run.world);
        input.assists = ASSIST_INVULNERABLE;
        if (phase_awaits_choice(run.world->level.phase) && input.players[0].choice != 0) {
            choices[run.world->run.offer.topic]++;
            recorder = quit_and_continue(recorder, &run);
        }
        assert_ok(recorder_step(recorder, &input, &error));
    }
    assert_true(choices[OFFER_PRIZE] > 0 && choices[OFFER_ROUTE] > 1);
    Replay *replay = replay_of(recorder);
    Verdict verdict;
    assert_ok(replay_verify(replay, &verdict, &error));
    assert_true(verdict.resimulated);
    assert_int_equal(replay_info(replay)->first_tick, 0);
    assert_int_equal(replay_last_frame(replay), run.world->run.tick);
    replay_free(replay);
    recorder_free(recorder);
    bot_free(bot);
    run_close(&run);
}

static void note_run(Store *store, uint64_t seed, Measure measure, int32_t amount) {
    Run run = open_expedition(seed);
    run.world->run.tick = amount;
    run.world->run.measures[measure] = amount;
    past_runs_note(store, &run);
    run_close(&run);
}

static Standing standing(const Store *store) {
    return standing_of(store, testing_content(), (Digest){0});
}

static bool is_locked(const Store *store, Perk perk) {
    const Standing now = standing(store);
    return standing_lock_on(&now, testing_content(), perk) != NULL;
}

TEST(lost_runs_add_up_to_a_feat_and_each_counts_once) {
    Store *store = open_store();
    note_run(store, 1, MEASURE_SHRINES, 1);
    note_run(store, 1, MEASURE_SHRINES, 2);
    note_run(store, 1, MEASURE_SHRINES, 2);
    assert_true(is_locked(store, PERK(overcharge)));
    note_run(store, 2, MEASURE_SHRINES, 1);
    assert_false(is_locked(store, PERK(overcharge)));
    store_close(store);
}

TEST(a_run_that_goes_on_under_new_files_still_counts_once) {
    Store *store = open_store();
    Run run = open_expedition(1);
    run.world->run.measures[MEASURE_SPENT] = 100;
    past_runs_note(store, &run);
    origin_branch(run.world);
    run.world->run.tick++;
    run.world->run.measures[MEASURE_SPENT] = 150;
    past_runs_note(store, &run);
    run_close(&run);
    assert_int_equal(standing(store).measures[MEASURE_SPENT], 150);
    assert_flushes(store);
    store_close(store);

    store = open_store();
    int32_t count = 0;
    const PastRun *runs = past_runs(store, &count);
    assert_int_equal(count, 1);
    assert_int_equal(runs[0].time, 1);
    assert_int_equal(standing(store).measures[MEASURE_SPENT], 150);
    store_close(store);
}

TEST(a_best_does_not_add_up) {
    Store *store = open_store();
    note_run(store, 1, MEASURE_BEST_CALL, 20);
    note_run(store, 2, MEASURE_BEST_CALL, 19);
    assert_int_equal(standing(store).measures[MEASURE_BEST_CALL], 20);
    store_close(store);
}

TEST(a_win_opens_the_next_heat) {
    Store *store = open_store();
    for (int32_t heat = 0; heat <= MAX_HEAT; heat++) {
        const Standing before = standing(store);
        assert_int_equal(standing_open_heat(&before), heat);
        Run run = open_expedition(1 + (uint64_t)heat);
        run.world->run.heat = heat;
        run.world->run.depth = ROUTE_DEPTH;
        rules_finish(run.world, OUTCOME_WON);
        past_runs_note(store, &run);
        run_close(&run);
    }
    const Standing last = standing(store);
    assert_int_equal(standing_open_heat(&last), MAX_HEAT);
    store_close(store);
}

TEST(two_copies_of_the_game_keep_each_others_runs) {
    Store *stores[] = {open_store(), open_store()};
    for (int32_t copy = 0; copy < 2; copy++) {
        note_run(stores[copy], 1 + (uint64_t)copy, MEASURE_SPENT, 100);
        assert_flushes(stores[copy]);
        store_close(stores[copy]);
    }
    Store *store = open_store();
    int32_t count = 0;
    const PastRun *runs = past_runs(store, &count);
    assert_int_equal(count, 2);
    assert_true(runs[0].seed_low == 2 && runs[1].seed_low == 1);
    assert_string_equal(runs[0].wing[0].text, "simple_saucer");
    assert_int_equal(standing(store).measures[MEASURE_SPENT], 200);
    store_close(store);
}

TEST(a_newcomer_can_earn_every_set_bonus) {
    const Tuning *tuning = &testing_content()->tuning;
    Store *store = open_store();
    int32_t open_stacks[MAX_NAMED] = {0};
    for (Perk perk = PERK_NONE + 1; perk < tuning->perk_count; perk++) {
        const PerkTuning *its = &tuning->perks[perk];
        open_stacks[its->family] += is_locked(store, perk) ? 0 : its->stacks;
    }
    for (Perk perk = PERK_NONE + 1; perk < tuning->perk_count; perk++) {
        assert_true(open_stacks[tuning->perks[perk].family] >= PERKS_FOR_A_SET ||
                    tuning->perks[perk].family == PERK_NONE);
    }
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_run_that_is_left_before_every_choice_is_still_one_replay),
        HOME_TEST(lost_runs_add_up_to_a_feat_and_each_counts_once),
        HOME_TEST(a_run_that_goes_on_under_new_files_still_counts_once),
        HOME_TEST(a_best_does_not_add_up),
        HOME_TEST(a_win_opens_the_next_heat),
        HOME_TEST(two_copies_of_the_game_keep_each_others_runs),
        HOME_TEST(a_newcomer_can_earn_every_set_bonus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
