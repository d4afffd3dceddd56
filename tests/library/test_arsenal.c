#include <saucerfall/replay.h>

#include "agent/full_wing.h"
#include "level/level_testing.h"

static SaucerfallGame *open_full_wing(void) {
    write_full_wing_save("full.save");
    SaucerfallError error = {""};
    SaucerfallGame *game = saucerfall_game_load("full.save", &error);
    assert_string_equal(error.message, "");
    return game;
}

TEST(a_queued_saucer_is_called_when_the_button_is_let_go) {
    write_text("sky.txt", "%s", level_with_a_saucer);
    SaucerfallGame *game = saucerfall_game_open("sky.txt", NULL, NULL);
    SaucerfallInput *input = saucerfall_input_create();
    assert_int_equal(saucerfall_game_weapon_rank(game, SAUCERFALL_QUEUE, 0), -1);
    saucerfall_input_hold(input, 0, SAUCERFALL_CALL);
    for (int tick = 0; tick < 600; tick++) {
        assert_true(saucerfall_game_step(game, input, NULL));
    }
    assert_string_equal(saucerfall_game_weapon_shape(game, SAUCERFALL_QUEUE, 0), "ring");
    assert_string_equal(saucerfall_game_weapon_element(game, SAUCERFALL_QUEUE, 0), "plain");
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_CALLS), 0);
    assert_true(saucerfall_game_step(game, NULL, NULL));
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_CALLS), 1);
    assert_null(saucerfall_game_weapon_hull(game, SAUCERFALL_QUEUE, 0));
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

TEST(a_saucer_is_released_by_its_row) {
    SaucerfallGame *game = open_full_wing();
    SaucerfallInput *input = saucerfall_input_create();
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_OFFERS), 4);
    assert_string_equal(saucerfall_game_weapon_hull(game, SAUCERFALL_TO_RELEASE, 3), "jelly");
    assert_null(saucerfall_game_weapon_hull(game, SAUCERFALL_WING, 3));
    saucerfall_input_choose(input, 0);
    assert_true(saucerfall_game_step(game, input, NULL));
    assert_string_equal(saucerfall_game_weapon_hull(game, SAUCERFALL_WING, 0), "jelly");
    assert_int_equal(saucerfall_game_weapon_rank(game, SAUCERFALL_WING, 1), 1);
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

TEST(a_program_that_knows_only_perks_keeps_its_wing_and_goes_on) {
    SaucerfallGame *game = open_full_wing();
    SaucerfallInput *input = saucerfall_input_create();
    saucerfall_input_choose_perk(input, 0);
    assert_int_equal(saucerfall_game_state(game), SAUCERFALL_RUNNING);
    assert_true(saucerfall_game_step(game, input, NULL));
    assert_int_equal(saucerfall_game_state(game), SAUCERFALL_CHOOSING_PERK);
    assert_string_equal(saucerfall_game_weapon_hull(game, SAUCERFALL_WING, 0), "simple_saucer");
    assert_true(saucerfall_game_step(game, input, NULL));
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_DEPTH), 2);
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_queued_saucer_is_called_when_the_button_is_let_go),
        cmocka_unit_test(a_saucer_is_released_by_its_row),
        cmocka_unit_test(a_program_that_knows_only_perks_keeps_its_wing_and_goes_on),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
