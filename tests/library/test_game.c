#include <saucerfall/game.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"

static SaucerfallGame *open_road(const SaucerfallSetup *setup) {
    char path[4096];
    snprintf(path, sizeof path, "%s/tests/library/road.txt", getenv("SAUCERFALL_SOURCE"));
    SaucerfallError error = {""};
    SaucerfallGame *game = saucerfall_game_open(path, setup, &error);
    assert_string_equal(error.message, "");
    return game;
}

static int32_t find_actor(const SaucerfallGame *game, const char *kind) {
    int32_t actor = saucerfall_game_next_actor(game, 0);
    while (actor != 0 && strcmp(saucerfall_game_actor_kind(game, actor), kind) != 0) {
        actor = saucerfall_game_next_actor(game, actor);
    }
    return actor;
}

static void play(SaucerfallGame *game, uint32_t buttons, int ticks) {
    SaucerfallInput *input = saucerfall_input_create();
    saucerfall_input_hold(input, 0, buttons);
    for (int i = 0; i < ticks && saucerfall_game_state(game) == SAUCERFALL_RUNNING; i++) {
        assert_true(saucerfall_game_step(game, input, NULL));
    }
    saucerfall_input_destroy(input);
}

TEST(a_level_is_read_played_and_won) {
    SaucerfallGame *game = open_road(NULL);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_MAP_WIDTH), 9);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_MAP_HEIGHT), 1);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_TREASURE_LEFT), 1);
    assert_int_equal(saucerfall_game_stat(game, (SaucerfallStat)1000), -1);
    assert_string_equal(saucerfall_game_tile(game, 8, 0), "gold");
    assert_null(saucerfall_game_tile(game, 9, 0));
    assert_null(saucerfall_game_perk_offer(game, 0));
    const int32_t goblin = find_actor(game, "goblin");
    int32_t x = 0;
    int32_t y = 0;
    assert_true(saucerfall_game_actor_position(game, goblin, &x, &y));
    assert_true(x == 2 * 32 + 16 && y == 16);
    assert_int_equal(saucerfall_game_actor_health(game, goblin), 5);
    assert_int_equal(saucerfall_game_actor_health(game, find_actor(game, "plain")), 100);

    play(game, SAUCERFALL_RIGHT | SAUCERFALL_ATTACK, 1000);
    assert_int_equal(saucerfall_game_state(game), SAUCERFALL_WON);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_KILLS), 1);
    assert_in_range(saucerfall_game_stat(game, SAUCERFALL_STEPS), 7, 8);
    assert_in_range(saucerfall_game_stat(game, SAUCERFALL_SCORE), 100, INT32_MAX);
    assert_null(saucerfall_game_actor_kind(game, goblin));
    assert_false(saucerfall_game_actor_position(game, goblin, &x, &y));
    char *trace = saucerfall_game_trace(game);
    assert_non_null(strstr(trace, " won "));
    free(trace);
    saucerfall_game_close(game);
}

TEST(the_setup_chooses_heroes_and_rules) {
    SaucerfallSetup *setup = saucerfall_setup_create();
    SaucerfallError error;
    assert_true(saucerfall_setup_set_hero(setup, 2, SAUCERFALL_FLYING, NULL));
    assert_false(saucerfall_setup_set_hero(setup, 4, SAUCERFALL_FLYING, &error));
    assert_non_null(strstr(error.message, "seat 4"));
    assert_false(saucerfall_setup_set_hero(setup, 0, (SaucerfallHeroClass)9, NULL));
    assert_false(saucerfall_setup_set_difficulty(setup, (SaucerfallDifficulty)3, &error));
    assert_string_equal(error.message, "unknown difficulty 3");
    saucerfall_setup_set_dungeon_rules(setup, true);

    SaucerfallGame *game = open_road(setup);
    assert_int_equal(saucerfall_hero_class(saucerfall_game_hero(game, 0)), SAUCERFALL_PLAIN);
    assert_null(saucerfall_game_hero(game, 1));
    assert_int_equal(saucerfall_hero_health(saucerfall_game_hero(game, 2)), 40);
    assert_null(saucerfall_game_hero(game, -1));
    play(game, SAUCERFALL_RIGHT, 29);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_STEPS), 0);
    play(game, SAUCERFALL_RIGHT, 1);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_STEPS), 1);
    saucerfall_game_close(game);
    saucerfall_setup_destroy(setup);
}

TEST(players_join_and_leave) {
    SaucerfallGame *game = open_road(NULL);
    SaucerfallInput *input = saucerfall_input_create();
    saucerfall_input_join(input, 3, SAUCERFALL_CHARGED);
    saucerfall_input_join(input, 4, SAUCERFALL_CHARGED);
    saucerfall_input_hold(input, -1, UINT32_MAX);
    saucerfall_game_step(game, input, NULL);
    assert_int_equal(saucerfall_hero_class(saucerfall_game_hero(game, 3)), SAUCERFALL_CHARGED);
    saucerfall_input_clear(input);
    saucerfall_input_leave(input, 0);
    saucerfall_game_step(game, input, NULL);
    assert_null(saucerfall_game_hero(game, 0));
    assert_true(saucerfall_game_step(game, NULL, NULL));
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_TICKS), 3);
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

static uint64_t hash_of_invasion(uint64_t seed, SaucerfallDifficulty difficulty) {
    SaucerfallSetup *setup = saucerfall_setup_create();
    saucerfall_setup_set_seed(setup, seed);
    assert_true(saucerfall_setup_set_difficulty(setup, difficulty, NULL));
    SaucerfallGame *game = saucerfall_game_open("invasion", setup, NULL);
    saucerfall_setup_destroy(setup);
    assert_non_null(game);
    play(game, SAUCERFALL_ATTACK, 600);
    const uint64_t hash = saucerfall_game_hash(game);
    saucerfall_game_close(game);
    return hash;
}

TEST(the_same_setup_and_inputs_give_the_same_game) {
    const uint64_t hash = hash_of_invasion(UINT64_MAX, SAUCERFALL_NORMAL);
    assert_int_equal(hash, hash_of_invasion(UINT64_MAX, SAUCERFALL_NORMAL));
    assert_int_not_equal(hash, hash_of_invasion(2, SAUCERFALL_NORMAL));
    assert_int_not_equal(hash, hash_of_invasion(UINT64_MAX, SAUCERFALL_HARD));
}

TEST(what_cannot_be_opened_is_an_error) {
    SaucerfallError error;
    assert_null(saucerfall_game_open("no such level", NULL, &error));
    assert_non_null(strstr(error.message, "no such level"));
    assert_null(saucerfall_game_open(NULL, NULL, &error));
    assert_null(saucerfall_game_open("", NULL, NULL));
    saucerfall_game_close(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_read_played_and_won),
        cmocka_unit_test(the_setup_chooses_heroes_and_rules),
        cmocka_unit_test(players_join_and_leave),
        cmocka_unit_test(the_same_setup_and_inputs_give_the_same_game),
        cmocka_unit_test(what_cannot_be_opened_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
