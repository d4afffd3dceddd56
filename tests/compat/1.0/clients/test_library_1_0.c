/* A client of the library of release 1.0, which calls every function. It is never edited, and
 * expects nothing that a change of balance or of rules could alter. */
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "interface.h"

static SaucerfallError error;

static SaucerfallGame *open_legend(const SaucerfallSetup *setup) {
    SaucerfallGame *game = saucerfall_game_open("levels/legend.txt", setup, &error);
    assert_non_null(game);
    return game;
}

static void step(SaucerfallGame *game, const SaucerfallInput *input, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        assert_true(saucerfall_game_step(game, input, &error));
    }
}

TEST(heroes_are_made_changed_and_fought) {
    SaucerfallHero *bo = saucerfall_hero_create(SAUCERFALL_CHARGED, "Bo", 15, 6, true, &error);
    SaucerfallHero *other = saucerfall_hero_create_default(SAUCERFALL_CHARGED, NULL);
    assert_int_equal(saucerfall_hero_class(other), SAUCERFALL_CHARGED);
    assert_string_equal(saucerfall_hero_name(other), "Anonymous ChargedSuperhero");
    assert_int_equal(saucerfall_hero_health(other), 30);
    assert_int_equal(saucerfall_hero_damage(other), 10);
    assert_false(saucerfall_hero_flag(other));
    assert_false(saucerfall_hero_equals(bo, other));

    assert_true(saucerfall_hero_set_name(other, "Bo", &error));
    assert_true(saucerfall_hero_set_health(other, 15, &error));
    assert_true(saucerfall_hero_set_damage(other, 6, &error));
    assert_true(saucerfall_hero_set_flag(other, true, &error));
    assert_false(saucerfall_hero_set_health(other, -1, &error));
    assert_true(strlen(error.message) > 0);
    assert_true(saucerfall_hero_equals(bo, other));

    uint64_t coin = 1;
    assert_int_equal(saucerfall_hero_attack(bo, other, &coin), 12);
    char *text = saucerfall_hero_describe(other);
    assert_string_equal(text, "SUPERHERO\nName: Bo\nHealth: 3\nStrength: 6\nSuit Charged: true");
    free(text);
    saucerfall_hero_destroy(bo);
    saucerfall_hero_destroy(other);
    saucerfall_hero_destroy(NULL);
}

TEST(every_mode_opens) {
    static const char *const whats[] = {"1-1", "4-6", "endless", "daily", "invasion", "dungeon"};
    assert_true(strtol(saucerfall_version(), NULL, 10) >= 1);
    for (size_t i = 0; i < sizeof whats / sizeof *whats; i++) {
        SaucerfallGame *game = saucerfall_game_open(whats[i], NULL, &error);
        assert_non_null(game);
        step(game, NULL, 2);
        assert_int_equal(saucerfall_game_state(game), SAUCERFALL_RUNNING);
        assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_TICKS), 2);
        saucerfall_game_close(game);
    }
    assert_null(saucerfall_game_open("missing.txt", NULL, &error));
    assert_has(error.message, "missing.txt");
}

TEST(a_game_is_set_up_and_read) {
    SaucerfallSetup *setup = saucerfall_setup_create();
    saucerfall_setup_set_seed(setup, UINT64_MAX);
    saucerfall_setup_set_dungeon_rules(setup, true);
    assert_true(saucerfall_setup_set_hero(setup, 1, SAUCERFALL_FLYING, &error));
    assert_false(saucerfall_setup_set_hero(setup, -1, SAUCERFALL_PLAIN, NULL));
    assert_true(saucerfall_setup_set_difficulty(setup, SAUCERFALL_HARD, &error));
    SaucerfallGame *game = open_legend(setup);
    saucerfall_setup_destroy(setup);

    assert_int_equal(saucerfall_hero_class(saucerfall_game_hero(game, 1)), SAUCERFALL_FLYING);
    assert_null(saucerfall_game_hero(game, 2));
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_SCORE), 0);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_STEPS), 0);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_KILLS), 0);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_CROSSFIRE_KILLS), 0);
    assert_true(saucerfall_game_stat(game, SAUCERFALL_TREASURE_LEFT) > 0);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_DEPTH), 1);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_MAP_WIDTH), 60);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_MAP_HEIGHT), 11);
    assert_string_equal(saucerfall_game_tile(game, 3, 8), "chest");
    assert_null(saucerfall_game_tile(game, 60, 0));
    saucerfall_game_close(game);
}

TEST(actors_are_listed) {
    SaucerfallGame *game = open_legend(NULL);
    int32_t actor = saucerfall_game_next_actor(game, 0);
    assert_string_equal(saucerfall_game_actor_kind(game, actor), "plain");
    while (actor != 0 && strcmp(saucerfall_game_actor_kind(game, actor), "goblin") != 0) {
        actor = saucerfall_game_next_actor(game, actor);
    }
    int32_t x = 0;
    int32_t y = 0;
    assert_true(saucerfall_game_actor_position(game, actor, &x, &y));
    assert_int_equal(x, 16 * 32 + 16);
    assert_int_equal(y, 7 * 32 + 16);
    assert_int_equal(saucerfall_game_actor_health(game, actor), 31);
    saucerfall_game_close(game);
}

TEST(input_moves_joins_and_leaves) {
    SaucerfallGame *game = open_legend(NULL);
    SaucerfallInput *input = saucerfall_input_create();
    const int32_t hero = saucerfall_game_next_actor(game, 0);
    int32_t x[2] = {0};
    int32_t y = 0;
    assert_true(saucerfall_game_actor_position(game, hero, &x[0], &y));
    saucerfall_input_hold(input, 0, SAUCERFALL_LEFT);
    step(game, input, 10);
    assert_true(saucerfall_game_actor_position(game, hero, &x[1], &y));
    assert_true(x[1] < x[0]);

    saucerfall_input_join(input, 3, SAUCERFALL_CHARGED);
    step(game, input, 1);
    char *trace = saucerfall_game_trace(game);
    assert_has(trace, " joined ");
    free(trace);
    assert_non_null(saucerfall_game_hero(game, 3));

    saucerfall_input_clear(input);
    saucerfall_input_leave(input, 3);
    step(game, input, 1);
    assert_null(saucerfall_game_hero(game, 3));
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

TEST(a_perk_is_chosen) {
    SaucerfallGame *game = saucerfall_game_load("saves/choosing.save", &error);
    SaucerfallInput *input = saucerfall_input_create();
    assert_non_null(game);
    assert_int_equal(saucerfall_game_state(game), SAUCERFALL_CHOOSING_PERK);
    assert_non_null(saucerfall_game_perk_offer(game, 2));
    saucerfall_input_choose_perk(input, 2);
    step(game, input, 1);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_DEPTH), 2);
    assert_null(saucerfall_game_perk_offer(game, 2));
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

TEST(a_game_is_saved_recorded_and_taken_over) {
    SaucerfallGame *game = open_legend(NULL);
    step(game, NULL, 5);
    assert_true(saucerfall_game_record(game, &error));
    step(game, NULL, 15);
    const uint64_t midway = saucerfall_game_hash(game);
    assert_true(saucerfall_game_save(game, "new.save", &error));
    step(game, NULL, 20);
    assert_true(saucerfall_game_write_replay(game, "new.replay", &error));

    SaucerfallReplay *replay = saucerfall_replay_open("new.replay", &error);
    assert_non_null(replay);
    assert_int_equal(saucerfall_replay_first_tick(replay), 5);
    assert_int_equal(saucerfall_replay_last_tick(replay), 40);
    assert_int_equal(saucerfall_replay_score(replay), saucerfall_game_stat(game, SAUCERFALL_SCORE));
    assert_int_equal(saucerfall_replay_hash(replay), saucerfall_game_hash(game));
    assert_true(saucerfall_replay_is_current(replay));
    assert_true(saucerfall_replay_verify(replay, &error));

    SaucerfallGame *taken = saucerfall_replay_take_over(replay, 20, &error);
    SaucerfallGame *loaded = saucerfall_game_load("new.save", &error);
    assert_true(taken != NULL && loaded != NULL);
    assert_int_equal(saucerfall_game_hash(taken), midway);
    assert_int_equal(saucerfall_game_hash(loaded), midway);
    saucerfall_game_close(taken);
    saucerfall_game_close(loaded);
    saucerfall_game_close(game);
    saucerfall_replay_close(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heroes_are_made_changed_and_fought),
        cmocka_unit_test(every_mode_opens),
        cmocka_unit_test(a_game_is_set_up_and_read),
        cmocka_unit_test(actors_are_listed),
        cmocka_unit_test(input_moves_joins_and_leaves),
        cmocka_unit_test(a_perk_is_chosen),
        cmocka_unit_test(a_game_is_saved_recorded_and_taken_over),
    };
    return cmocka_run_group_tests(tests, enter_with_frozen_files, shell_leave);
}
