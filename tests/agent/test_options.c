/* What an agent can ask for: other games, fewer keys, and its way through an Expedition. */
#include "agent/client.h"
#include "agent/shop.h"

static int count_at(const json_t *json, const char *path) {
    return (int)json_array_size(value_at(json, path));
}

TEST(a_reset_gives_the_game_that_those_options_would) {
    Client other = client_start("2-1", "--hero", "flying", "--players", "2", "--difficulty", "hard",
                                "--seed", "9");
    const Hash expected = hash_of(other.reply);
    client_stop(&other);

    Client client = client_start("1-1");
    assert_hash(ask(&client, "{'do': 'reset', 'level': '2-1', 'hero': 'flying', 'players': 2,"
                             "'difficulty': 'hard', 'seed': 9}"),
                expected);
    assert_hash(ask(&client, "{'do': 'reset'}"), expected);
    assert_at(ask(&client, "{'do': 'reset', 'hero': 'plain'}"), "players.1.hero", "'charged'");
    assert_at(client.reply, "level.difficulty", "'hard'");
    assert_at(ask(&client, "{'do': 'reset', 'players': 1}"), "players.1", "null");
    write_text("hall.txt", "[map]\nA...$\n");
    assert_at(ask(&client, "{'do': 'reset', 'level': 'hall.txt', 'rules': 'dungeon'}"),
              "level.rules", "'dungeon'");
    client_stop(&client);
}

TEST(a_reset_that_is_refused_changes_nothing) {
    static const char *const cases[][2] = {
        {"'hero': 'fliying'", "the nearest is `flying`"},
        {"'difficulty': 2", "give the difficulty as a string"},
        {"'players': 5", "from 1 to 4"},
        {"'hero': 'flying', 'heat': 1", "only the expedition has heat"},
        {"'level': 'expedition', 'heat': 6", "from 0 to 5"},
        {"'level': 'expedition', 'wing': 'wing_live_wire'", "the plain hero has no wing"},
        {"'hero': 'flying', 'keys': ['scor']", "the nearest is `score`"},
    };
    Client client = client_start("1-1");
    const Hash first = hash_of(client.reply);
    const Hash later = hash_of(ask(&client, "{'ticks': 5}"));
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_at(ask(&client, "{'do': 'reset', %s}", cases[i][0]), "type", "'error'");
        assert_contains(json_string_value(value_at(client.reply, "message")), cases[i][1]);
    }
    assert_hash(ask(&client, "{'do': 'observe'}"), later);
    assert_hash(ask(&client, "{'do': 'reset'}"), first);
    client_stop(&client);
}

TEST(heat_and_the_wing_last_while_they_apply) {
    Client client = client_start("expedition", "--heat", "2", "--wing", "wing_firebrand");
    assert_at(ask(&client, "{'do': 'reset'}"), "heat", "2");
    assert_at(client.reply, "wing.0.hull", "'bomber'");
    assert_at(client.reply, "perks", "[]");
    assert_int_equal(count_at(client.reply, "hidden_perks"), 3);
    assert_at(ask(&client, "{'do': 'reset', 'hero': 'flying'}"), "wing.0.hull", "'fast_ship'");
    assert_at(client.reply, "heat", "2");
    assert_at(ask(&client, "{'do': 'reset', 'level': '1-1'}"), "heat", "0");
    client_stop(&client);
}

TEST(only_the_keys_that_are_asked_for_are_sent) {
    Client client = client_start("1-1");
    assert_at(ask(&client, "{'ticks': 3, 'keys': ['tick', 'done']}"), "",
              "{'type': 'observation', 'tick': 3, 'done': false}");
    assert_at(ask(&client, "{'keys': []}"), "", "{'type': 'observation'}");
    assert_non_null(value_at(ask(&client, "{'keys': ['map']}"), "map.rows.0"));
    assert_at(ask(&client, "{'keys': 'tick'}"), "type", "'error'");
    assert_at(ask(&client, "{'keys': [1]}"), "type", "'error'");
    assert_at(ask(&client, "{}"), "tick", "6");
    assert_non_null(value_at(client.reply, "actors"));
    assert_at(ask(&client, "{'do': 'reset', 'keys': ['tick']}"), "",
              "{'type': 'observation', 'tick': 0}");
    client_stop(&client);
}

TEST(a_shop_sells_until_it_is_left_and_then_the_route_is_chosen) {
    write_shop_save("shop.save");
    Client client = client_start("shop.save", "--record", "shop.replay");
    const int first_tick = number_at(client.reply, "tick");
    assert_at(client.reply, "phase", "'offer'");
    assert_at(client.reply, "offers.0.topic", "'shop'");
    assert_at(client.reply, "perks_offered", "[]");
    assert_at(client.reply, "route", "null");
    const int price = number_at(client.reply, "offers.0.price");
    json_t *ware = json_deep_copy(value_at(client.reply, "offers.0.perk"));
    assert_true(price > 0);

    assert_at(ask(&client, "{'choice': 0, 'ticks': 9}"), "offers.0.open", "false");
    assert_int_equal(number_at(client.reply, "money"), SHOP_MONEY - price);
    assert_true(json_equal(value_at(client.reply, "perks.0"), ware));
    json_decref(ware);
    assert_at(ask(&client, "{'choice': 0}"), "message", "'offer 0 is not `open`'");

    assert_at(ask(&client, "{}"), "offers.0.topic", "'route'");
    assert_int_equal(count_at(client.reply, "route"), ROUTE_DEPTH - 1);
    json_t *goal = json_deep_copy(value_at(client.reply, "offers.0.stop.goal"));
    assert_at(ask(&client, "{'choice': 0}"), "level.depth", "2");
    assert_true(json_equal(value_at(client.reply, "goal.name"), goal));
    assert_at(client.reply, "map_changed", "true");
    json_decref(goal);
    const Hash hash = hash_of(client.reply);
    const int ticks = number_at(client.reply, "tick");
    assert_int_equal(ticks, first_tick + 3);
    client_stop(&client);
    assert_replay("shop.replay", hash, ticks);
}

TEST(the_manual_has_the_keys_of_offers) {
    write_shop_save("shop.save");
    Client client = client_start("shop.save");
    assert_keys_are_documented(value_at(ask(&client, "{}"), "offers.0"));
    assert_keys_are_documented(value_at(client.reply, "offers.0.stop"));
    client_stop(&client);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reset_gives_the_game_that_those_options_would),
        cmocka_unit_test(a_reset_that_is_refused_changes_nothing),
        cmocka_unit_test(heat_and_the_wing_last_while_they_apply),
        cmocka_unit_test(only_the_keys_that_are_asked_for_are_sent),
        cmocka_unit_test(a_shop_sells_until_it_is_left_and_then_the_route_is_chosen),
        cmocka_unit_test(the_manual_has_the_keys_of_offers),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
