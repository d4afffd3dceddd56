/* What an agent sees and does. */
#include <stdlib.h>

#include "agent/client.h"
#include "agent/full_wing.h"
#include "bot/bot.h"
#include "named.h"
#include "run/run.h"
#include "sim/world.h"

static const char road[] = "name: \"Road\" é\nalarm: none\nfinale: none\n[map]\nA$k.$\n#####\n";

TEST(a_small_level_is_seen_and_won) {
    write_text("road.txt", "%s", road);
    Client client = client_start("road.txt", "--ticks", "1200", "--seed", "18446744073709551615");
    assert_at(client.reply, "protocol", "1");
    assert_at(client.reply, "level.name", "'\\'Road\\' é'");
    assert_at(client.reply, "level.seed", "'18446744073709551615'");
    assert_at(client.reply, "map.rows", "['.$k.$', '#####']");
    assert_at(client.reply, "map.ground.0", "'.....'");
    assert_at(client.reply, "legend.#", "{'name': 'wall', 'solid': true}");
    assert_at(client.reply, "goal", "{'name': 'loot', 'done': 0, 'total': 2, 'ticks_left': null}");
    assert_at(client.reply, "own_medal", "null");
    assert_at(client.reply, "players.0.x", "16");
    assert_at(client.reply, "players.1", "null");
    assert_at(client.reply, "actors.0.family", "'hero'");
    assert_null(value_at(ask(&client, "{}"), "map"));

    int reward = 0;
    int maps = 0;
    while (json_is_null(value_at(client.reply, "players.0.bag.0"))) {
        assert_at(ask(&client, "{'buttons': ['right']}"), "done", "false");
        reward += number_at(client.reply, "reward");
        maps += value_at(client.reply, "map") != NULL;
    }
    assert_int_equal(maps, 2);
    assert_at(client.reply, "players.0.bag", "['key', null, null, null]");
    assert_at(client.reply, "map.rows.0", "'....$'");
    assert_at(client.reply, "goal.done", "1");

    const json_t *end = ask(&client, "{'buttons': ['right'], 'ticks': 3600}");
    assert_at(end, "outcome", "'won'");
    assert_at(end, "done", "true");
    assert_at(end, "truncated", "false");
    assert_at(end, "step.treasure", "1");
    assert_in_range(number_at(end, "step.ticks"), 1, 600);
    assert_int_equal(reward + number_at(end, "reward"), number_at(end, "score"));
    assert_at(ask(&client, "{}"), "step.ticks", "0");
    client_stop(&client);
}

TEST(a_skip_is_as_many_single_steps) {
    Client client = client_start("1-1");
    size_t events = 0;
    for (int tick = 0; tick < 300; tick++) {
        const json_t *seen = ask(&client, "{'buttons': ['right', 'attack']}");
        events += json_array_size(value_at(seen, "events"));
    }
    const Hash stepped = hash_of(client.reply);
    ask(&client, "{'do': 'reset'}");
    assert_hash(ask(&client, "{'buttons': ['attack', 'right'], 'ticks': 300.0}"), stepped);
    assert_true(events > 0);
    assert_int_equal(json_array_size(value_at(client.reply, "events")), events);
    client_stop(&client);
}

static Client start_beside_a_goblin(void) {
    write_text("den.txt", "alarm: none\n[map]\nA...$\n[things]\ngoblin 1 0\n");
    return client_start("den.txt", "--ticks", "600");
}

static void wait_for_a_warning(Client *client) {
    while (value_at(ask(client, "{}"), "warnings.0") == NULL) {
        assert_at(client->reply, "done", "false");
    }
}

TEST(a_blow_is_warned_of_and_counted) {
    Client client = start_beside_a_goblin();
    const int health = number_at(client.reply, "players.0.health");
    wait_for_a_warning(&client);
    assert_at(client.reply, "warnings.0.shape", "'blow'");
    assert_at(client.reply, "actors.1.pose", "'warn'");
    assert_at(client.reply, "actors.1.mood", "'alert'");
    assert_at(client.reply, "actors.1.facing", "'west'");
    assert_int_equal(number_at(client.reply, "warnings.0.from_id"),
                     number_at(client.reply, "actors.1.id"));
    const int damage = number_at(ask(&client, "{'ticks': 60}"), "step.damage");
    assert_true(damage > 0);
    assert_int_equal(number_at(client.reply, "players.0.health"), health - damage);
    client_stop(&client);
}

TEST(seats_join_move_and_leave) {
    write_text("hall.txt", "[map]\n.....A.....$\n");
    Client client = client_start("hall.txt");
    const int start = number_at(client.reply, "players.0.x");
    ask(&client, "{'players': [{'buttons': ['right']}, null,"
                 "{'join': 'flying', 'buttons': ['left']}], 'ticks': 40}");
    assert_at(client.reply, "players.2.hero", "'flying'");
    assert_true(number_at(client.reply, "players.0.x") > start);
    assert_true(number_at(client.reply, "players.2.x") < start);
    assert_at(ask(&client, "{'players': [{'leave': true}]}"), "players.0", "null");
    assert_at(client.reply, "events.0.type", "'left'");
    client_stop(&client);
}

TEST(the_tick_limit_ends_each_game) {
    Client client = client_start("invasion", "--ticks", "50");
    for (int game = 0; game < 2; game++) {
        assert_at(ask(&client, "{'ticks': 40}"), "done", "false");
        assert_at(ask(&client, "{'ticks': 40}"), "tick", "50");
        assert_at(client.reply, "done", "true");
        assert_at(client.reply, "truncated", "true");
        assert_at(client.reply, "outcome", "'running'");
        assert_at(ask(&client, "{'do': 'reset'}"), "map.rows", "[]");
    }
    client_stop(&client);
}

static const json_t *send_buttons(Client *client, int32_t buttons) {
    static const struct {
        Button button;
        const char *name;
    } known[] = {{BUTTON_UP, "up"},       {BUTTON_DOWN, "down"},     {BUTTON_LEFT, "left"},
                 {BUTTON_RIGHT, "right"}, {BUTTON_ATTACK, "attack"}, {BUTTON_SPECIAL, "special"},
                 {BUTTON_USE, "use"},     {BUTTON_NEXT, "next"},     {BUTTON_DROP, "drop"},
                 {BUTTON_CALL, "call"},   {BUTTON_DASH, "dash"}};
    Buffer list = {0};
    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        if ((buttons & (int32_t)known[i].button) != 0) {
            buffer_printf(&list, "%s'%s'", list.size > 0 ? "," : "", known[i].name);
        }
    }
    ask(client, "{'buttons': [%s]}", buffer_text(&list));
    buffer_free(&list);
    return client->reply;
}

/* The game's own bot plays in this process, and its buttons are sent to the agent. */
static void play_until_a_perk(Client *client) {
    Run run;
    const RunOptions options = run_default_options(testing_catalogue());
    assert_true(run_open(&run, "endless", &options, NULL));
    Bot *bot = bot_create(BOT_EXPERT, 1);
    while (world_is_running(run.world)) {
        const Input input = bot_play(bot, run.world);
        assert_true(run_step(&run, &input, NULL));
        const json_t *seen = send_buttons(client, input.players[0].buttons);
        assert_int_equal(number_at(seen, "score"), run.world->run.score);
        assert_in_range(run.world->run.tick, 1, 10 * 60 * TICKS_PER_SECOND);
    }
    bot_free(bot);
    run_close(&run);
}

TEST(a_perk_is_chosen_by_name) {
    Client client = client_start("endless", "--record", "deep.replay");
    assert_at(ask(&client, "{'perk': 'thorns'}"), "message", "'no perk is on offer now'");
    play_until_a_perk(&client);
    assert_at(client.reply, "phase", "'perk'");
    assert_at(client.reply, "outcome", "'running'");
    assert_at(client.reply, "done", "false");
    json_t *offer = json_deep_copy(value_at(client.reply, "perks_offered.1"));
    assert_at(ask(&client, "{'perk': 'luck'}"), "type", "'error'");
    const json_t *next = ask(&client, "{'perk': '%s', 'ticks': 5}", json_string_value(offer));
    assert_at(next, "level.depth", "2");
    assert_at(next, "perks_offered", "[]");
    assert_true(json_equal(value_at(next, "perks.0"), offer));
    assert_non_null(value_at(next, "map"));
    const Hash hash = hash_of(next);
    const int ticks = number_at(next, "tick");
    json_decref(offer);
    client_stop(&client);
    assert_replay("deep.replay", hash, ticks);
}

TEST(a_call_is_queued_previewed_made_and_counted) {
    write_text("sky.txt", "%s", level_with_a_saucer);
    Client client = client_start("sky.txt", "--ticks", "1200");
    while (value_at(ask(&client, "{'ticks': 5}"), "queue.0") == NULL) {
        assert_at(client.reply, "done", "false");
    }
    assert_at(client.reply, "queue",
              "[{'hull': 'simple_saucer', 'shape': 'ring', 'element': 'plain', 'rank': 0}]");
    assert_at(ask(&client, "{'buttons': ['call'], 'ticks': 5}"), "warnings.0.shape", "'preview'");
    assert_at(client.reply, "calls", "0");
    assert_at(ask(&client, "{'ticks': 2}"), "calls", "1");
    assert_at(client.reply, "warnings.0.shape", "'call'");
    assert_at(client.reply, "warnings.0.figure", "'ring'");
    assert_at(client.reply, "queue", "[]");
    assert_at(client.reply, "players.0.dash_percent", "100");
    assert_in_range(
        number_at(ask(&client, "{'buttons': ['dash'], 'ticks': 15}"), "players.0.dash_percent"), 0,
        99);
    client_stop(&client);
}

TEST(a_horde_shows_its_clock_and_its_own_medal) {
    write_text("horde.txt",
               "goal: horde\noutlast: 1\nmedal: few_calls 2\nA......\n[things]\nburrow 6 0\n");
    Client client = client_start("horde.txt");
    assert_at(ask(&client, "{'ticks': 10}"), "goal",
              "{'name': 'horde', 'done': 0, 'total': 1, 'ticks_left': 50}");
    assert_at(client.reply, "own_medal", "{'name': 'few_calls', 'amount': 2, 'count': 0}");
    assert_at(ask(&client, "{'ticks': 50}"), "medals", "['treasure', 'unhurt', 'own']");
    client_stop(&client);
}

TEST(a_saucer_is_released_by_choice_or_else_the_new_one_goes) {
    write_full_wing_save("full.save");
    Client client = client_start("full.save");
    assert_at(client.reply, "phase", "'offer'");
    assert_at(client.reply, "offers.3.topic", "'release'");
    assert_at(client.reply, "offers.3.weapon.hull", "'jelly'");
    assert_at(ask(&client, "{'choice': 4}"), "message", "'`choice` is from 0 to 3 now'");
    assert_at(ask(&client, "{'choice': -1}"), "type", "'error'");
    assert_at(ask(&client, "{'choice': 1, 'ticks': 9}"), "wing.1.hull", "'jelly'");
    assert_at(client.reply, "step.ticks", "1");

    ask(&client, "{'do': 'reset'}");
    assert_at(ask(&client, "{'buttons': ['attack'], 'ticks': 9}"), "phase", "'perk'");
    assert_at(client.reply, "wing.1.hull", "'needle'");
    assert_at(client.reply, "wing.2.hull", "'kite'");
    assert_at(ask(&client, "{}"), "offers.0.topic", "'perk'");
    assert_at(ask(&client, "{'choice': 0}"), "level.depth", "2");
    assert_non_null(value_at(client.reply, "map"));
    assert_at(ask(&client, "{'choice': 0}"), "message", "'nothing is on offer now'");
    client_stop(&client);
}

TEST(the_manual_has_every_key) {
    static const char *const paths[] = {"",          "step",     "level",      "view",    "map",
                                        "players.0", "actors.0", "warnings.0", "legend.#"};
    Client client = start_beside_a_goblin();
    wait_for_a_warning(&client);
    ask(&client, "{'do': 'observe'}");
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        assert_keys_are_documented(value_at(client.reply, paths[i]));
    }
    ask(&client, "{'buttons': ['attack'], 'ticks': 60}");
    assert_keys_are_documented(value_at(client.reply, "events.0"));
    client_stop(&client);
}

TEST(a_packs_things_go_by_their_own_names) {
    Path pack;
    assert_true(path_format(&pack, NULL, "%s/docs/red-moon", getenv("SAUCERFALL_SOURCE")));
    write_text("moon.txt", "perks: lucky_foot\n[map]\nAc..\n[things]\nmoon_hare 3 0\n");
    Client client = client_start("moon.txt", "--pack", pack.text);
    assert_at(client.reply, "legend.c.name", "'cheese'");
    assert_at(client.reply, "actors.1.kind", "'moon_hare'");
    assert_at(client.reply, "perks", "['lucky_foot']");

    ask(&client, "{'do': 'snapshot'}");
    assert_at(ask(&client, "{'do': 'reset', 'level': 'red-moon:crater'}"), "level.id",
              "'red-moon:crater'");
    assert_at(ask(&client, "{'do': 'reset', 'level': '1-1'}"), "perks", "[]");
    assert_at(ask(&client, "{'do': 'restore'}"), "map.rows", "['.c..']");
    client_stop(&client);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_level_is_seen_and_won),
        cmocka_unit_test(a_skip_is_as_many_single_steps),
        cmocka_unit_test(a_blow_is_warned_of_and_counted),
        cmocka_unit_test(seats_join_move_and_leave),
        cmocka_unit_test(the_tick_limit_ends_each_game),
        cmocka_unit_test(a_perk_is_chosen_by_name),
        cmocka_unit_test(a_call_is_queued_previewed_made_and_counted),
        cmocka_unit_test(a_horde_shows_its_clock_and_its_own_medal),
        cmocka_unit_test(a_saucer_is_released_by_choice_or_else_the_new_one_goes),
        cmocka_unit_test(a_packs_things_go_by_their_own_names),
        cmocka_unit_test(the_manual_has_every_key),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
