/* Reading an observation, and cloning a game. tests/agent holds its contents equal to the agent's.
 */
#include <saucerfall/observation.h>
#include <saucerfall/replay.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"

static void play(SaucerfallGame *game, uint32_t buttons, int ticks) {
    SaucerfallInput *input = saucerfall_input_create();
    saucerfall_input_hold(input, 0, buttons);
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(saucerfall_game_step(game, input, NULL));
    }
    saucerfall_input_destroy(input);
}

TEST(parts_are_read_by_their_paths_after_the_game_is_closed) {
    SaucerfallGame *game = saucerfall_game_open("1-1", NULL, NULL);
    play(game, 0, 3);
    SaucerfallValue *seen = saucerfall_game_observe(game, "tick players map_changed", NULL);
    saucerfall_game_close(game);

    assert_int_equal(saucerfall_value_count(seen, ""), 4);
    assert_string_equal(saucerfall_value_key(seen, "", 0), "type");
    assert_int_equal(saucerfall_value_int(seen, "tick"), 3);
    assert_int_equal(saucerfall_value_count(seen, "players.0.bag"), 4);
    const SaucerfallValue *me = saucerfall_value_item(seen, "players", 0);
    assert_ptr_equal(me, saucerfall_value_at(seen, "players.0"));
    assert_string_equal(saucerfall_value_text(me, "hero"), "plain");
    assert_true(saucerfall_value_real(me, "health") == 100.0);
    char *bag = saucerfall_value_json(me, "bag");
    assert_string_equal(bag, "[null,null,null,null]");
    free(bag);
    saucerfall_value_destroy(seen);
}

TEST(a_part_that_is_not_there_reads_as_nothing) {
    static const char *const paths[] = {
        "score",  "players.4",  "players.-1",  "players.x",
        "tick.0", "players..0", "players.1.x", "players.99999999999999999999"};
    SaucerfallGame *game = saucerfall_game_open("1-1", NULL, NULL);
    SaucerfallValue *seen = saucerfall_game_observe(game, "tick players", NULL);
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        assert_null(saucerfall_value_at(seen, paths[i]));
        assert_null(saucerfall_value_text(seen, paths[i]));
        assert_null(saucerfall_value_json(seen, paths[i]));
        assert_null(saucerfall_value_item(seen, paths[i], 0));
        assert_null(saucerfall_value_key(seen, paths[i], 0));
        assert_int_equal(saucerfall_value_int(seen, paths[i]), 0);
        assert_int_equal(saucerfall_value_count(seen, paths[i]), 0);
    }
    assert_null(saucerfall_value_at(seen, "players.1"));
    assert_null(saucerfall_value_item(seen, "players", -1));
    assert_null(saucerfall_value_key(seen, "", 3));
    assert_null(saucerfall_value_at(NULL, "tick"));
    saucerfall_value_destroy(seen);
    saucerfall_game_close(game);
}

TEST(a_wrong_key_heat_or_wing_is_refused) {
    SaucerfallError error = {""};
    SaucerfallGame *game = saucerfall_game_open("1-1", NULL, NULL);
    assert_null(saucerfall_game_observe(game, "tick warning", &error));
    assert_non_null(strstr(error.message, "the nearest is `warnings`"));
    saucerfall_game_close(game);

    SaucerfallSetup *setup = saucerfall_setup_create();
    assert_false(saucerfall_setup_set_heat(setup, 6, &error));
    assert_non_null(strstr(error.message, "from 0 to 5"));
    assert_true(saucerfall_setup_set_wing(setup, "feathers", NULL));
    assert_null(saucerfall_game_open("expedition", setup, &error));
    assert_non_null(strstr(error.message, "no wing `feathers`"));
    saucerfall_setup_destroy(setup);
}

TEST(a_clone_goes_on_alike_and_apart_and_outlives_its_game) {
    SaucerfallGame *game = saucerfall_game_open("expedition", NULL, NULL);
    assert_true(saucerfall_game_record(game, NULL));
    play(game, SAUCERFALL_RIGHT | SAUCERFALL_ATTACK, 100);
    const uint64_t fork = saucerfall_game_hash(game);
    SaucerfallGame *clone = saucerfall_game_clone(game, NULL);
    play(game, SAUCERFALL_DOWN | SAUCERFALL_ATTACK, 200);
    const uint64_t end = saucerfall_game_hash(game);
    saucerfall_game_close(game);

    assert_true(end != fork);
    assert_true(saucerfall_game_hash(clone) == fork);
    play(clone, SAUCERFALL_DOWN | SAUCERFALL_ATTACK, 200);
    assert_true(saucerfall_game_hash(clone) == end);
    SaucerfallError error = {""};
    assert_false(saucerfall_game_write_replay(clone, "clone.replay", &error));
    assert_string_equal(error.message, "the game is not being recorded");
    saucerfall_game_close(clone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_are_read_by_their_paths_after_the_game_is_closed),
        cmocka_unit_test(a_part_that_is_not_there_reads_as_nothing),
        cmocka_unit_test(a_wrong_key_heat_or_wing_is_refused),
        cmocka_unit_test(a_clone_goes_on_alike_and_apart_and_outlives_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
