#include "cli/agent/request.h"

#include <jansson.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "cli/cli.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const verb_names[] = {"step",   "observe", "reset", "snapshot", "restore",
                                         "forget", "record",  "save",  NULL};

static const char *const *const verb_keys[VERB_COUNT] = {
    [VERB_STEP] = NAMES("do", "buttons", "players", "ticks", "perk", "choice"),
    [VERB_OBSERVE] = NAMES("do"),
    [VERB_RESET] = NAMES("do", "level", "seed"),
    [VERB_SNAPSHOT] = NAMES("do", "name"),
    [VERB_RESTORE] = NAMES("do", "name"),
    [VERB_FORGET] = NAMES("do", "name"),
    [VERB_RECORD] = NAMES("do", "file"),
    [VERB_SAVE] = NAMES("do", "file"),
};

static const char *const button_names[] = {"up",  "down", "left", "right", "attack", "special",
                                           "use", "next", "drop", "call",  "dash",   NULL};
static const Button button_bits[] = {BUTTON_UP,     BUTTON_DOWN,    BUTTON_LEFT, BUTTON_RIGHT,
                                     BUTTON_ATTACK, BUTTON_SPECIAL, BUTTON_USE,  BUTTON_NEXT,
                                     BUTTON_DROP,   BUTTON_CALL,    BUTTON_DASH};
_Static_assert(COUNT_OF(button_names) == COUNT_OF(button_bits) + 1, "each button needs a name");

/* Finds a word in a list that ends with null. `noun` says in an error what the word stood for. */
static bool choose(const char *word, const char *const *names, const char *noun, int32_t *index,
                   Error *error) {
    if (word == NULL) {
        return error_set(error, "a %s is a string, such as \"%s\"", noun, names[0]);
    }
    int32_t count = 0;
    for (; names[count] != NULL; count++) {
        if (strcmp(word, names[count]) == 0) {
            *index = count;
            return true;
        }
    }
    return error_set(error, "unknown %s `%.40s`; the nearest is `%s`", noun, word,
                     nearest_of(word, names, count).name);
}

/* A misspelt key would otherwise leave an agent standing still, with no word of why. */
static bool check_keys(json_t *object, const char *const *keys, Error *error) {
    for (void *at = json_object_iter(object); at != NULL; at = json_object_iter_next(object, at)) {
        int32_t index = 0;
        if (!choose(json_object_iter_key(at), keys, "key", &index, error)) {
            return false;
        }
    }
    return true;
}

/* A null is the same as no value, since many languages write one for an optional field. */
static json_t *member(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static bool read_text(const json_t *object, const char *key, char *text, size_t size,
                      Error *error) {
    const json_t *value = member(object, key);
    return value == NULL ||
           (json_string_length(value) > 0 && text_copy(text, size, json_string_value(value)) &&
            text_is_printable(json_string_value(value))) ||
           error_set(error, "`%s` takes a string of 1 to %zu printable bytes", key, size - 1);
}

static bool read_buttons(const json_t *list, int32_t *buttons, Error *error) {
    if (list != NULL && !json_is_array(list)) {
        return error_set(error, "`buttons` takes a list, such as [\"right\", \"attack\"]");
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        int32_t index = 0;
        if (!choose(name, button_names, "button", &index, error)) {
            return false;
        }
        *buttons |= (int32_t)button_bits[index];
    }
    return true;
}

static bool read_join(const json_t *hero, int32_t *kind, Error *error) {
    const char *names[HERO_KINDS + 1];
    cli_hero_names(names);
    int32_t index = 0;
    if (!choose(json_string_value(hero), names, "hero", &index, error)) {
        return false;
    }
    *kind = KIND_PLAIN + index;
    return true;
}

static bool read_player(json_t *object, PlayerInput *player, Error *error) {
    if (!json_is_object(object) && !json_is_null(object)) {
        return error_set(error, "each of `players` is an object, or null");
    }
    const json_t *join = member(object, "join");
    const json_t *leave = member(object, "leave");
    if (leave != NULL && !json_is_boolean(leave)) {
        return error_set(error, "`leave` takes true or false");
    }
    player->leave = json_is_true(leave);
    return check_keys(object, NAMES("buttons", "join", "leave"), error) &&
           read_buttons(member(object, "buttons"), &player->buttons, error) &&
           (join == NULL || read_join(join, &player->join, error));
}

static bool read_players(const json_t *object, Input *input, Error *error) {
    const json_t *buttons = member(object, "buttons");
    const json_t *list = member(object, "players");
    if (list == NULL) {
        return read_buttons(buttons, &input->players[0].buttons, error);
    }
    if (buttons != NULL) {
        return error_set(error, "give `buttons` or `players`, not both");
    }
    if (!json_is_array(list) || json_array_size(list) > MAX_PLAYERS) {
        return error_set(error, "`players` takes a list of at most %d seats", MAX_PLAYERS);
    }
    for (size_t seat = 0; seat < json_array_size(list); seat++) {
        if (!read_player(json_array_get(list, seat), &input->players[seat], error)) {
            return false;
        }
    }
    return true;
}

/* -1 for anything else. 4.0 will do, since some languages have no other way to write it. */
static int64_t whole_number(const json_t *value) {
    if (json_is_integer(value)) {
        return json_integer_value(value);
    }
    const double real = json_is_real(value) ? json_real_value(value) : -1;
    const bool is_exact = real >= 0 && real < 0x1p53 && real == (double)(int64_t)real;
    return is_exact ? (int64_t)real : -1;
}

static bool read_ticks(const json_t *value, int32_t *ticks, Error *error) {
    const int64_t number = value != NULL ? whole_number(value) : 1;
    if (number < 1 || number > MAX_STEP_TICKS) {
        return error_set(error, "`ticks` takes a whole number from 1 to %d", MAX_STEP_TICKS);
    }
    *ticks = (int32_t)number;
    return true;
}

static bool read_choice(const json_t *value, int32_t *choice, Error *error) {
    const int64_t row = whole_number(value);
    if (value != NULL && (row < 0 || row >= OFFER_ROWS)) {
        return error_set(error, "`choice` takes an index into `offers`, from 0");
    }
    *choice = (int32_t)row + 1;
    return true;
}

static bool read_seed(const json_t *value, Request *request, Error *error) {
    const int64_t number = whole_number(value);
    request->has_seed = value != NULL;
    request->seed = (uint64_t)number;
    return value == NULL || number >= 0 ||
           (json_is_string(value) && text_to_u64(json_string_value(value), &request->seed)) ||
           error_set(error, "`seed` takes a whole number from 0; send a large one as a string");
}

static bool read_request(json_t *object, Request *request, Error *error) {
    const json_t *word = member(object, "do");
    int32_t verb = VERB_STEP;
    if (word != NULL && !choose(json_string_value(word), verb_names, "request", &verb, error)) {
        return false;
    }
    request->verb = (Verb)verb;
    if ((verb == VERB_RECORD || verb == VERB_SAVE) && member(object, "file") == NULL) {
        return error_set(error, "`%s` needs a `file`", verb_names[verb]);
    }
    return check_keys(object, verb_keys[verb], error) &&
           read_players(object, &request->input, error) &&
           read_ticks(member(object, "ticks"), &request->ticks, error) &&
           read_choice(member(object, "choice"), &request->input.players[0].choice, error) &&
           read_seed(member(object, "seed"), request, error) &&
           read_text(object, "perk", request->perk, sizeof request->perk, error) &&
           read_text(object, "name", request->name, sizeof request->name, error) &&
           read_text(object, "file", request->file.text, sizeof request->file.text, error) &&
           read_text(object, "level", request->level.text, sizeof request->level.text, error);
}

bool request_parse(Request *request, const char *line, size_t length, Error *error) {
    *request = (Request){0};
    if (memchr(line, '\0', length) != NULL) {
        return error_set(error, "not JSON: it holds a zero byte; send UTF-8, not UTF-16");
    }
    json_error_t fault;
    json_t *object = json_loadb(line, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    if (object == NULL) {
        return error_set(error, "not JSON: %s", fault.text);
    }
    const bool ok = json_is_object(object) ? read_request(object, request, error)
                                           : error_set(error, "a line is one JSON object");
    json_decref(object);
    return ok;
}
