#include "agent/client.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

enum {
    MAX_WORDS = 20
};

Client client_start_with(const char *const *words) {
    const char *arguments[MAX_WORDS] = {getenv("SAUCERFALL_BINARY"), "agent"};
    for (int i = 0; words[i] != NULL && i + 3 < MAX_WORDS; i++) {
        arguments[i + 2] = words[i];
    }
    int in[2];
    int out[2];
    assert_int_equal(pipe(in), 0);
    assert_int_equal(pipe(out), 0);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0) {
        if (arguments[0] != NULL && dup2(in[0], STDIN_FILENO) >= 0 &&
            dup2(out[1], STDOUT_FILENO) >= 0 && close(in[1]) == 0 && close(out[0]) == 0) {
            execv(arguments[0], (char *const *)arguments);
        }
        _exit(127);
    }
    close(in[0]);
    close(out[1]);
    Client client = {process, fdopen(in[1], "w"), fdopen(out[0], "r"), NULL};
    assert_true(client.requests != NULL && client.replies != NULL);
    client_read(&client);
    return client;
}

const json_t *client_read(Client *client) {
    char *line = NULL;
    size_t capacity = 0;
    assert_true(getline(&line, &capacity, client->replies) > 0);
    json_decref(client->reply);
    client->reply = json_loads(line, JSON_REJECT_DUPLICATES, NULL);
    free(line);
    assert_non_null(client->reply);
    return client->reply;
}

static void requote(char *text) {
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
}

const json_t *ask(Client *client, const char *format, ...) {
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(line, sizeof line, format, arguments), 0, sizeof line - 1);
    va_end(arguments);
    requote(line);
    assert_true(fprintf(client->requests, "%s\n", line) > 0);
    assert_int_equal(fflush(client->requests), 0);
    return client_read(client);
}

void client_stop(Client *client) {
    if (client->requests != NULL) {
        assert_int_equal(fclose(client->requests), 0);
    }
    if (client->replies != NULL) {
        assert_int_equal(getc(client->replies), EOF);
        fclose(client->replies);
    }
    json_decref(client->reply);
    int status = -1;
    assert_int_equal(waitpid(client->process, &status, 0), client->process);
    assert_int_equal(status, 0);
}

const json_t *value_at(const json_t *json, const char *path) {
    char keys[128];
    text_copy(keys, sizeof keys, path);
    for (const char *key = strtok(keys, "."); key != NULL; key = strtok(NULL, ".")) {
        json = json_is_array(json) ? json_array_get(json, strtoul(key, NULL, 10))
                                   : json_object_get(json, key);
    }
    return json;
}

int number_at(const json_t *json, const char *path) {
    assert_true(json_is_integer(value_at(json, path)));
    return (int)json_integer_value(value_at(json, path));
}

void assert_at(const json_t *json, const char *path, const char *expected) {
    char text[512];
    text_copy(text, sizeof text, expected);
    requote(text);
    json_t *wanted = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!json_equal(wanted, value_at(json, path))) {
        fail_msg("%s is %s, not %s", path, json_dumps(value_at(json, path), JSON_ENCODE_ANY), text);
    }
    json_decref(wanted);
}

Hash hash_of(const json_t *json) {
    Hash hash = {{0}};
    assert_int_equal(json_string_length(value_at(json, "hash")), sizeof hash.text - 1);
    text_copy(hash.text, sizeof hash.text, json_string_value(value_at(json, "hash")));
    return hash;
}

void assert_hash(const json_t *json, Hash expected) {
    const Hash found = hash_of(json);
    assert_string_equal(found.text, expected.text);
}

void assert_replay(const char *path, Hash hash, int ticks) {
    const char *const command[] = {getenv("SAUCERFALL_BINARY"), "verify", path, "--json", NULL};
    assert_int_equal(run_program(command), 0);
    json_t *verdict = json_load_file("stdout", 0, NULL);
    assert_at(verdict, "resimulated", "true");
    assert_int_equal(number_at(verdict, "ticks"), ticks);
    assert_hash(verdict, hash);
    json_decref(verdict);
}

void assert_keys_are_documented(const json_t *object) {
    Buffer manual = {0};
    assert_true(file_read(source_path("docs/agent.md").text, 1 << 20, &manual, NULL));
    assert_true(json_is_object(object));
    json_t *walked = (json_t *)object;
    for (void *at = json_object_iter(walked); at != NULL; at = json_object_iter_next(walked, at)) {
        char quoted[64];
        snprintf(quoted, sizeof quoted, "`%s`", json_object_iter_key(at));
        if (strstr(buffer_text(&manual), quoted) == NULL) {
            fail_msg("the manual lacks %s", quoted);
        }
    }
    buffer_free(&manual);
}
