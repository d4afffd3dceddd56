#include <saucerfall/observation.h>
#include <saucerfall/replay.h>
#include <stdlib.h>

#include "agent/full_wing.h"
#include "agent/shop.h"
#include "level/level_testing.h"

static void assert_shows(const SaucerfallGame *game, const char *path, const char *json) {
    SaucerfallValue *seen = saucerfall_game_observe(game, NULL, NULL);
    char *text = saucerfall_value_json(seen, path);
    assert_non_null(text);
    assert_string_equal(text, json);
    free(text);
    saucerfall_value_destroy(seen);
}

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
    assert_shows(game, "queue", "[]");
    saucerfall_input_hold(input, 0, SAUCERFALL_CALL);
    for (int tick = 0; tick < 600; tick++) {
        assert_true(saucerfall_game_step(game, input, NULL));
    }
    assert_shows(game, "queue.0.shape", "\"ring\"");
    assert_shows(game, "queue.0.element", "\"plain\"");
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_CALLS), 0);
    assert_true(saucerfall_game_step(game, NULL, NULL));
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_CALLS), 1);
    assert_shows(game, "queue", "[]");
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

TEST(a_saucer_is_released_by_its_row) {
    SaucerfallGame *game = open_full_wing();
    SaucerfallInput *input = saucerfall_input_create();
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_OFFERS), 4);
    assert_shows(game, "offers.3.weapon.hull", "\"jelly\"");
    saucerfall_input_choose(input, 0);
    assert_true(saucerfall_game_step(game, input, NULL));
    assert_shows(game, "wing.0.hull", "\"jelly\"");
    assert_shows(game, "wing.1.rank", "1");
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
    assert_shows(game, "wing.0.hull", "\"simple_saucer\"");
    assert_true(saucerfall_game_step(game, input, NULL));
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_DEPTH), 2);
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

TEST(a_choice_that_is_left_in_the_input_buys_once_and_then_goes_on) {
    write_shop_save("shop.save");
    SaucerfallGame *game = saucerfall_game_load("shop.save", NULL);
    SaucerfallInput *input = saucerfall_input_create();
    saucerfall_input_choose(input, 0);
    assert_true(saucerfall_game_step(game, input, NULL));
    const int64_t money = saucerfall_game_stat(game, SAUCERFALL_MONEY);
    assert_in_range(money, 1, SHOP_MONEY - 1);
    assert_true(saucerfall_game_step(game, input, NULL));
    assert_shows(game, "offers.0.topic", "\"route\"");
    assert_true(saucerfall_game_step(game, input, NULL));
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_DEPTH), 2);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_MONEY), money);
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_queued_saucer_is_called_when_the_button_is_let_go),
        cmocka_unit_test(a_saucer_is_released_by_its_row),
        cmocka_unit_test(a_program_that_knows_only_perks_keeps_its_wing_and_goes_on),
        cmocka_unit_test(a_choice_that_is_left_in_the_input_buys_once_and_then_goes_on),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
