/* The library and the agent, given the same buttons and choices, show the same. */
#include <saucerfall/observation.h>
#include <saucerfall/replay.h>
#include <stdlib.h>

#include "agent/client.h"
#include "agent/shop.h"
#include "base/rng.h"

static const struct {
    SaucerfallButton bit;
    const char *name;
} buttons[] = {
    {SAUCERFALL_UP, "up"},        {SAUCERFALL_DOWN, "down"},      {SAUCERFALL_LEFT, "left"},
    {SAUCERFALL_RIGHT, "right"},  {SAUCERFALL_ATTACK, "attack"},  {SAUCERFALL_SPECIAL, "special"},
    {SAUCERFALL_USE_ITEM, "use"}, {SAUCERFALL_NEXT_ITEM, "next"}, {SAUCERFALL_DROP_ITEM, "drop"},
    {SAUCERFALL_CALL, "call"},    {SAUCERFALL_DASH, "dash"},
};

static json_t *observe(const SaucerfallGame *game) {
    SaucerfallValue *seen = saucerfall_game_observe(game, NULL, NULL);
    char *text = saucerfall_value_json(seen, "");
    json_t *json = json_loads(text, 0, NULL);
    assert_non_null(json);
    free(text);
    saucerfall_value_destroy(seen);
    return json;
}

/* The library always has the map and its legend, which the agent sends only at times. */
static void assert_both_show_the_same(const SaucerfallGame *game, const json_t *reply) {
    static const char *const occasional[] = {"map", "legend", "protocol"};
    json_t *seen = observe(game);
    for (int32_t i = 0; i < COUNT_OF(occasional); i++) {
        if (value_at(reply, occasional[i]) == NULL) {
            assert_int_equal(json_object_del(seen, occasional[i]), 0);
        }
    }
    if (!json_equal(seen, reply)) {
        fail_msg("the library has\n%s\nand the agent\n%s", json_dumps(seen, 0),
                 json_dumps(reply, 0));
    }
    json_decref(seen);
}

/* Random buttons, each held for a while; at an offer, its first open row. */
static void step_both(SaucerfallGame *game, Client *client) {
    const uint64_t dice = scramble((uint64_t)number_at(client->reply, "tick") / 12 + 1);
    SaucerfallInput *input = saucerfall_input_create();
    Buffer request = {0};
    uint32_t held = 0;
    buffer_printf(&request, "'buttons': [");
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        if ((dice >> i & 1) != 0) {
            buffer_printf(&request, "%s'%s'", held != 0 ? "," : "", buttons[i].name);
            held |= buttons[i].bit;
        }
    }
    buffer_printf(&request, "]");
    saucerfall_input_hold(input, 0, held);
    const json_t *offers = value_at(client->reply, "offers");
    for (size_t row = 0; row < json_array_size(offers); row++) {
        if (json_is_true(value_at(json_array_get(offers, row), "open"))) {
            buffer_printf(&request, ", 'choice': %zu", row);
            saucerfall_input_choose(input, (int32_t)row);
            break;
        }
    }
    ask(client, "{%s}", buffer_text(&request));
    assert_true(saucerfall_game_step(game, input, NULL));
    buffer_free(&request);
    saucerfall_input_destroy(input);
}

typedef struct Sightings {
    int warnings, events, offers;
} Sightings;

/* Takes the game. */
static Sightings play_both(SaucerfallGame *game, const char *what) {
    Sightings seen = {0};
    Client client = client_start(what);
    assert_non_null(game);
    assert_both_show_the_same(game, client.reply);
    for (int tick = 0; tick < 200 && json_is_false(value_at(client.reply, "done")); tick++) {
        step_both(game, &client);
        assert_both_show_the_same(game, client.reply);
        seen.warnings += value_at(client.reply, "warnings.0") != NULL;
        seen.events += value_at(client.reply, "events.0") != NULL;
        seen.offers += value_at(client.reply, "offers.0") != NULL;
    }
    client_stop(&client);
    saucerfall_game_close(game);
    return seen;
}

TEST(in_a_fight) {
    write_text("den.txt", "[map]\n.....\n.kAb.\n....$\n[things]\ngoblin 3 1 health=900\n"
                          "ranger 0 0 health=900\nsimple_saucer 2 0\n");
    assert_true(play_both(saucerfall_game_open("den.txt", NULL, NULL), "den.txt").warnings > 0);
}

TEST(under_each_set_of_rules) {
    static const char *const whats[] = {"1-1", "t-1", "invasion", "dungeon"};
    for (int32_t i = 0; i < COUNT_OF(whats); i++) {
        assert_true(play_both(saucerfall_game_open(whats[i], NULL, NULL), whats[i]).events > 0);
    }
}

TEST(through_a_shop_and_a_route) {
    write_shop_save("shop.save");
    assert_true(play_both(saucerfall_game_load("shop.save", NULL), "shop.save").offers > 1);
}

TEST(with_heat_and_a_wing) {
    SaucerfallSetup *setup = saucerfall_setup_create();
    assert_true(saucerfall_setup_set_heat(setup, 3, NULL));
    assert_true(saucerfall_setup_set_wing(setup, "wing_shepherd", NULL));
    SaucerfallGame *game = saucerfall_game_open("expedition", setup, NULL);
    Client client = client_start("expedition", "--heat", "3", "--wing", "wing_shepherd");
    assert_both_show_the_same(game, client.reply);
    assert_int_equal(saucerfall_game_stat(game, SAUCERFALL_HEAT), 3);
    client_stop(&client);
    saucerfall_game_close(game);
    saucerfall_setup_destroy(setup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_fight),
        cmocka_unit_test(under_each_set_of_rules),
        cmocka_unit_test(through_a_shop_and_a_route),
        cmocka_unit_test(with_heat_and_a_wing),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
