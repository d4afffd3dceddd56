/* Lines that are wrong, and lines that are only untidy. */
#include "agent/client.h"

static const struct {
    const char *line, *words;
} faults[] = {
    {"right", "not JSON"},
    {"{'buttons': ['up']", "not JSON"},
    {"{} {}", "not JSON"},
    {"{'name': '\xff'}", "not JSON"},
    {"{'ticks': 1, 'ticks': 2}", "duplicate"},
    {"['up']", "one JSON object"},
    {"{'butons': []}", "unknown key `butons`; the nearest is `buttons`"},
    {"{'buttons': 'up'}", "takes a list"},
    {"{'buttons': [1]}", "give the button as a string"},
    {"{'buttons': ['up', 'atack']}", "the nearest is `attack`"},
    {"{'buttons': [], 'players': []}", "not both"},
    {"{'players': [{}, {}, {}, {}, {}]}", "at most 4"},
    {"{'players': [7]}", "an object, or null"},
    {"{'players': [{'join': 'goblin'}]}", "unknown hero"},
    {"{'players': [{'leave': 1}]}", "true or false"},
    {"{'players': [{'ticks': 1}]}", "unknown key"},
    {"{'ticks': 0}", "from 1 to 3600"},
    {"{'ticks': 3601}", "from 1 to 3600"},
    {"{'ticks': 1.5}", "from 1 to 3600"},
    {"{'ticks': 1e300}", "from 1 to 3600"},
    {"{'ticks': '2'}", "from 1 to 3600"},
    {"{'perk': 1}", "takes a string"},
    {"{'do': 'rest'}", "the nearest is `reset`"},
    {"{'do': 'reset', 'ticks': 1}", "unknown key"},
    {"{'do': 'reset', 'seed': 1e17}", "as a string"},
    {"{'do': 'reset', 'seed': -1}", "whole number"},
    {"{'do': 'reset', 'seed': '18446744073709551616'}", "whole number"},
    {"{'do': 'reset', 'level': '9-9'}", "9-9"},
    {"{'do': 'snapshot', 'name': 'a\\n'}", "printable"},
    {"{'do': 'restore', 'name': 'é'}", "no snapshot `é`"},
    {"{'do': 'record'}", "needs a `file`"},
    {"{'do': 'record', 'file': 'gone/a'}", "gone/a"},
    {"{'do': 'save', 'file': 'gone/a'}", "gone/a"},
};

static void assert_error(const json_t *reply, int line, const char *words) {
    assert_at(reply, "type", "'error'");
    assert_int_equal(number_at(reply, "line"), line);
    assert_contains(json_string_value(value_at(reply, "message")), words);
}

TEST(a_bad_line_gets_an_error_and_changes_nothing) {
    Client client = client_start("1-1");
    const Hash before = hash_of(client.reply);
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        assert_error(ask(&client, "%s", faults[i].line), i + 1, faults[i].words);
    }
    assert_hash(ask(&client, "{'do': 'observe'}"), before);
    assert_at(ask(&client, "{}"), "tick", "1");
    client_stop(&client);
}

TEST(huge_deep_and_binary_lines_are_survived) {
    Client client = client_start("1-1");
    fprintf(client.requests, "%65533s", "");
    assert_at(ask(&client, "{}"), "tick", "1");
    fprintf(client.requests, "%65534s", "");
    assert_error(ask(&client, "{}"), 2, "at most 65535 bytes");
    for (int depth = 0; depth < 60000; depth++) {
        putc('[', client.requests);
    }
    assert_error(ask(&client, "]"), 3, "not JSON");
    putc('\0', client.requests);
    assert_error(ask(&client, "{}"), 4, "zero byte");
    assert_at(ask(&client, "{}"), "tick", "2");
    client_stop(&client);
}

TEST(untidy_lines_are_taken) {
    Client client = client_start("1-1", "--json");
    assert_at(ask(&client, "\xef\xbb\xbf{'ticks': 2}\r"), "tick", "2");
    assert_at(ask(&client, "\n \t\r\n {'do': null, 'perk': null} "), "tick", "3");
    fputs("{}", client.requests);
    assert_int_equal(fclose(client.requests), 0);
    client.requests = NULL;
    assert_at(client_read(&client), "tick", "4");
    assert_at(client_read(&client), "ticks", "4");
    client_stop(&client);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_line_gets_an_error_and_changes_nothing),
        cmocka_unit_test(huge_deep_and_binary_lines_are_survived),
        cmocka_unit_test(untidy_lines_are_taken),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
