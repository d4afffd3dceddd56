/* Resets, snapshots, and the files that an agent's game leaves. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "agent/client.h"

#define run_agent(...)                                                                             \
    run_program((const char *[]){getenv("SAUCERFALL_BINARY"), "agent", __VA_ARGS__, NULL})

static const json_t *go(Client *client, const char *way, int ticks) {
    return ask(client, "{'buttons': ['%s', 'attack'], 'ticks': %d}", way, ticks);
}

TEST(a_restored_game_goes_on_alike) {
    Client client = client_start("1-2");
    const Hash fork = hash_of(go(&client, "right", 100));
    assert_at(ask(&client, "{'do': 'snapshot'}"), "", "{'type': 'ok'}");
    const Hash end = hash_of(go(&client, "right", 200));
    for (int i = 0; i < 2; i++) {
        assert_hash(ask(&client, "{'do': 'restore'}"), fork);
        assert_non_null(value_at(client.reply, "map"));
        assert_hash(go(&client, "right", 200), end);
    }
    ask(&client, "{'do': 'snapshot'}");
    assert_hash(ask(&client, "{'do': 'restore'}"), end);
    assert_at(ask(&client, "{'do': 'forget'}"), "type", "'ok'");
    assert_at(ask(&client, "{'do': 'restore'}"), "type", "'error'");
    client_stop(&client);
}

TEST(a_reset_keeps_what_it_is_not_given) {
    Client client = client_start("1-1", "--hero", "flying", "--seed", "3");
    const Hash first = hash_of(client.reply);
    go(&client, "right", 50);
    assert_hash(ask(&client, "{'do': 'reset'}"), first);
    assert_at(ask(&client, "{'do': 'reset', 'level': 'endless'}"), "level.seed", "'3'");
    assert_at(ask(&client, "{'do': 'reset', 'seed': '18446744073709551615'}"), "level.id",
              "'endless'");
    assert_at(ask(&client, "{'do': 'reset', 'level': 'gone.txt', 'seed': 4}"), "type", "'error'");
    assert_at(ask(&client, "{'do': 'reset'}"), "level.seed", "'18446744073709551615'");
    assert_hash(ask(&client, "{'do': 'reset', 'level': '1-1', 'seed': 3.0}"), first);
    client_stop(&client);
}

TEST(the_files_follow_the_line_that_stands) {
    Client client = client_start("1-1", "--record", "end.replay", "--save", "end.save", "--trace",
                                 "trace", "--screenshot", "end.png");
    go(&client, "right", 100);
    ask(&client, "{'do': 'snapshot', 'name': 'early'}");
    go(&client, "right", 30);
    const Hash branch = hash_of(go(&client, "up", 70));
    ask(&client, "{'do': 'snapshot', 'name': 'late'}");
    ask(&client, "{'do': 'reset', 'level': 'invasion'}");
    const Hash other = hash_of(go(&client, "left", 90));
    assert_at(ask(&client, "{'do': 'record', 'file': 'other.replay'}"), "type", "'ok'");
    ask(&client, "{'do': 'restore', 'name': 'late'}");
    ask(&client, "{'do': 'record', 'file': 'branch.replay'}");
    ask(&client, "{'do': 'restore', 'name': 'early'}");
    ask(&client, "{'do': 'forget', 'name': 'early'}");
    const Hash end = hash_of(go(&client, "down", 25));
    client_stop(&client);
    assert_replay("other.replay", other, 90);
    assert_replay("branch.replay", branch, 200);
    assert_replay("end.replay", end, 125);
    assert_int_equal(access("end.png", R_OK), 0);
    Buffer trace = {0};
    assert_true(file_read("trace", 1 << 20, &trace, NULL));
    assert_contains(buffer_text(&trace), " punched ");
    assert_contains(buffer_text(&trace), " fired ");
    buffer_free(&trace);

    client = client_start("end.save");
    assert_hash(client.reply, end);
    const Hash later = hash_of(go(&client, "up", 10));
    assert_at(ask(&client, "{'do': 'save', 'file': 'later.save'}"), "type", "'ok'");
    assert_hash(ask(&client, "{'do': 'reset'}"), end);
    assert_hash(ask(&client, "{'do': 'reset', 'level': 'later.save'}"), later);
    client_stop(&client);
}

TEST(a_client_that_goes_away_leaves_its_replay) {
    Client client = client_start("1-1", "--record", "deaf.replay", "--json");
    const Hash hash = hash_of(go(&client, "right", 20));
    fclose(client.replies);
    client.replies = NULL;
    fputs("{\"do\": \"observe\"}\n{}\n", client.requests);
    client_stop(&client);
    assert_replay("deaf.replay", hash, 20);

    client = client_start("1-1", "--record", "stopped.replay");
    go(&client, "right", 20);
    assert_int_equal(kill(client.process, SIGTERM), 0);
    client_stop(&client);
    assert_replay("stopped.replay", hash, 20);
}

TEST(bad_options_are_refused_before_play) {
    assert_int_equal(run_agent("1-1", "--record", "gone/x.replay"), 1);
    assert_int_equal(run_agent("gone.txt"), 1);
    assert_int_equal(run_agent("1-1", "--trace", "-"), 2);
    assert_int_equal(run_agent("1-1", "--bot", "idle"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_game_goes_on_alike),
        cmocka_unit_test(a_reset_keeps_what_it_is_not_given),
        cmocka_unit_test(the_files_follow_the_line_that_stands),
        cmocka_unit_test(a_client_that_goes_away_leaves_its_replay),
        cmocka_unit_test(bad_options_are_refused_before_play),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
