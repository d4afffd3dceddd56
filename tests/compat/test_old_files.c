/* The files here were written under rules revision 0, whose monsters rested for longer. They are
 * never made again: every release must go on reading them. */
#include <stdlib.h>
#include <string.h>

#include "testing.h"

#include "base/file.h"
#include "bot/bot.h"
#include "compat/as_1_0.h"
#include "named.h"
#include "sim/world.h"
#include "store/profile.h"
#include "store/replay.h"
#include "store/save.h"

static Path old_file(const char *name) {
    Path path;
    assert_true(
        path_format(&path, NULL, "%s/tests/compat/files/%s", getenv("SAUCERFALL_SOURCE"), name));
    return path;
}

static uint64_t fingerprint(const Replay *replay) {
    const Scene *scene = replay_scene(replay);
    uint64_t sum = (uint64_t)scene->hud.score + (uint64_t)replay_events(replay).count;
    for (const SceneActor *actor = scene->actors; actor < scene->actors + scene->actor_count;
         actor++) {
        sum = scramble(sum + (uint64_t)(number_in_1_0(SORT_KIND, actor->kind) + 64 * actor->at.x)) +
              (uint64_t)actor->at.y;
    }
    for (int32_t i = 0; i < scene->terrain.width * scene->terrain.height; i++) {
        sum = scramble(sum + (uint64_t)number_in_1_0(SORT_TILE, scene->terrain.cells[i].top));
    }
    return sum;
}

TEST(an_old_replay_plays_to_its_end_and_seeks) {
    enum {
        LAST_FRAME = 2693
    };
    static uint64_t seen[LAST_FRAME + 1];
    Replay *replay = replay_open(testing_catalogue(), old_file("rules-0.replay").text, NULL);
    assert_non_null(replay);
    assert_int_equal(replay_last_frame(replay), LAST_FRAME);
    uint64_t all = 0;
    for (int32_t frame = 0; frame <= LAST_FRAME; frame++) {
        assert_true(replay_seek(replay, frame, NULL));
        seen[frame] = fingerprint(replay);
        all = scramble(all ^ seen[frame]);
    }
    assert_int_equal(all, UINT64_C(0x21eaeb5ddc36ac7d));
    assert_int_equal(replay_scene(replay)->hud.outcome, OUTCOME_WON);
    assert_int_equal(replay_scene(replay)->hud.score, 28950);
    for (int32_t frame = LAST_FRAME; frame >= 0; frame -= 97) {
        assert_true(replay_seek(replay, frame, NULL));
        assert_int_equal(fingerprint(replay), seen[frame]);
    }
    replay_free(replay);
}

TEST(an_old_replay_verifies_by_checksum_and_cannot_be_taken_over) {
    Replay *replay = replay_open(testing_catalogue(), old_file("rules-0.replay").text, NULL);
    Verdict verdict;
    Error error;
    assert_true(replay_verify(replay, &verdict, NULL));
    assert_false(verdict.resimulated);
    assert_false(replay_take_over(replay, 10, &(Run){0}, &error));
    assert_non_null(strstr(error.message, "older rules"));
    replay_free(replay);
}

TEST(an_old_save_goes_on_to_the_next_level) {
    Run run;
    assert_true(save_read(&run, testing_catalogue(), old_file("rules-0.save").text, NULL));
    assert_int_equal(run.world->run.tick, 900);
    assert_int_equal(run.world->run.score, 19100);
    assert_int_equal(world_seed(run.world), UINT64_MAX);
    Bot *bot = bot_create(BOT_EXPERT, 1);
    for (int32_t tick = 0; tick < 50000 && run.world->run.depth == 1; tick++) {
        Input input = bot_play(bot, run.world);
        input.assists = ASSIST_INVULNERABLE;
        assert_true(run_step(&run, &input, NULL));
    }
    assert_int_equal(run.world->run.depth, 2);
    bot_free(bot);
    run_close(&run);
}

TEST(an_old_profile_is_read) {
    assert_int_equal(setenv("XDG_DATA_HOME", old_file("").text, 1), 0);
    Store *store = store_open(testing_catalogue(), NULL);
    assert_true(store_flush(store, NULL));
    const ScoreTable table = profile_campaign_of_1_0(store);
    assert_int_equal(profile_table(store, "", mode_find("campaign")).count, 0);
    assert_int_equal(profile_level_of_1_0(store, "1-6").best_score, 1234);
    assert_int_equal(profile_level(store, "1-6").best_score, 0);
    assert_int_equal(profile_level(store, "1-6").best_ticks, 0);
    assert_true(profile_level(store, "1-6").won);
    assert_int_equal(profile_level(store, "1-6").medals, MEDAL_PAR);
    assert_string_equal(table.rows[0].name, "Zoë");
    assert_string_equal(table.rows[0].level, "1-6");
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_old_replay_plays_to_its_end_and_seeks),
        cmocka_unit_test(an_old_replay_verifies_by_checksum_and_cannot_be_taken_over),
        cmocka_unit_test(an_old_save_goes_on_to_the_next_level),
        cmocka_unit_test(an_old_profile_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
