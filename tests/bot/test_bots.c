#include <stdlib.h>
#include <string.h>

#include "bot/match.h"
#include "level/load.h"
#include "sim/world.h"
#include "testing.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

static Match play(const char *what, const RunOptions *options, BotSkill skill, int32_t ticks) {
    Match match;
    Error error;
    if (!match_play(&match,
                    &(Entry){.what = what,
                             .options = *options,
                             .contender = (int32_t)skill,
                             .most_ticks = ticks},
                    &error)) {
        fail_msg("%s", error.message);
    }
    return match;
}

static RunOptions options_for(Kind hero) {
    RunOptions options = run_default_options(testing_catalogue());
    options.heroes[0] = hero;
    return options;
}

/* It is meant to lose up to one game in ten, so it has three tries. */
static void assert_expert_wins(const char *what, RunOptions options) {
    for (options.seed = 1; options.seed <= 3; options.seed++) {
        if (play(what, &options, BOT_EXPERT, 6 * MINUTE).won) {
            return;
        }
    }
    fail_msg("the expert did not win %s as %s", what,
             content_name(testing_content(), SORT_KIND, options.heroes[0]));
}

TEST(the_expert_wins_every_level_with_every_hero) {
    for (int32_t level = 0; level < testing_content()->level_count; level++) {
        for (Kind hero = KIND_PLAIN; hero <= KIND_FLYING; hero++) {
            assert_expert_wins(testing_content()->levels[level].id, options_for(hero));
        }
    }
}

TEST(the_first_level_shows_crossfire_within_ten_seconds) {
    RunOptions options = run_default_options(testing_catalogue());
    for (options.seed = 1; options.seed <= 100; options.seed++) {
        assert_true(play("1-1", &options, BOT_EXPERT, 10 * TICKS_PER_SECOND).crossfire_kills > 0);
    }
}

TEST(the_idle_bot_wins_no_level) {
    for (int32_t level = 0; level < testing_content()->level_count; level++) {
        const RunOptions options = options_for((Kind)(KIND_PLAIN + level % 3));
        assert_false(play(testing_content()->levels[level].id, &options, BOT_IDLE, 2 * MINUTE).won);
    }
}

TEST(the_expert_wins_the_dungeon_with_every_hero) {
    for (Kind hero = KIND_PLAIN; hero <= KIND_FLYING; hero++) {
        assert_expert_wins("dungeon", options_for(hero));
    }
}

TEST(four_experts_win_together) {
    const RunOptions options = {.catalogue = testing_catalogue(),
                                .seed = 1,
                                .heroes = {KIND_PLAIN, KIND_CHARGED, KIND_FLYING, KIND_PLAIN},
                                .difficulty = DIFFICULTY_NORMAL};
    assert_expert_wins("1-3", options);
    assert_expert_wins("1-6", options);
}

TEST(the_expert_gets_through_waves_and_levels) {
    const RunOptions options = run_default_options(testing_catalogue());
    assert_true(play("invasion", &options, BOT_EXPERT, 2 * MINUTE).depth >= 4);
    assert_true(play("endless", &options, BOT_EXPERT, 4 * MINUTE).depth >= 3);
}

static void play_out(Run *run, BotSkill skill, bool checks_world) {
    Bot *bot = bot_create(skill, 1);
    assert_non_null(bot);
    while (world_is_running(run->world) && run->world->run.tick < 3 * MINUTE) {
        const bool checks = checks_world && run->world->run.tick % 16 == 0;
        World *before = checks ? world_snapshot(run->world) : NULL;
        const Input input = bot_play(bot, run->world);
        World *after = checks ? world_snapshot(run->world) : NULL;
        assert_true(!checks || memcmp(before, after, world_size(before)) == 0);
        free(before);
        free(after);
        assert_true(run_step(run, &input, NULL));
    }
    bot_free(bot);
}

TEST(a_bot_never_changes_the_world) {
    for (BotSkill skill = BOT_NOVICE; skill <= BOT_EXPERT; skill++) {
        const RunOptions options = run_default_options(testing_catalogue());
        Run run;
        assert_true(run_open(&run, "1-2", &options, NULL));
        play_out(&run, skill, true);
        assert_true(run.world->run.steps > 0);
        run_close(&run);
    }
}

TEST(every_hero_can_clear_the_sky_on_foot) {
    static const char text[] = "finale: simple_saucer, fast_ship, super_saucer, abductor, bomber, "
                               "carrier\n[map]\n"
                               "....................\n....................\n....................\n"
                               "....................\n........A$..........\n....................\n"
                               "....................\n....................\n....................\n";
    Level level = {0};
    assert_true(level_from_text(&level, testing_content(), text, "test", NULL));
    for (Kind hero = KIND_PLAIN; hero <= KIND_FLYING; hero++) {
        const RunOptions options = options_for(hero);
        Run run;
        assert_true(run_open_level(&run, &level, &testing_content()->tuning, &options, NULL));
        play_out(&run, BOT_EXPERT, false);
        assert_int_equal(run.world->level.outcome, OUTCOME_WON);
        run_close(&run);
    }
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_expert_wins_every_level_with_every_hero),
        cmocka_unit_test(the_first_level_shows_crossfire_within_ten_seconds),
        cmocka_unit_test(the_idle_bot_wins_no_level),
        cmocka_unit_test(the_expert_wins_the_dungeon_with_every_hero),
        cmocka_unit_test(four_experts_win_together),
        cmocka_unit_test(the_expert_gets_through_waves_and_levels),
        cmocka_unit_test(a_bot_never_changes_the_world),
        cmocka_unit_test(every_hero_can_clear_the_sky_on_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
