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
    [VERB_STEP] = NAMES("do", "buttons", "players", "ticks", "perk", "choice", "keys"),
    [VERB_OBSERVE] = NAMES("do", "keys"),
    [VERB_RESET] = NAMES("do", "level", "seed", "hero", "players", "difficulty", "rules", "heat",
                         "wing", "keys"),
    [VERB_SNAPSHOT] = NAMES("do", "name"),
    [VERB_RESTORE] = NAMES("do", "name", "keys"),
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
        return error_set(error, "give the %s as a string, such as \"%s\"", noun, names[0]);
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

/* Leaves the number as it is if the key is not given. */
static bool read_number(const json_t *object, const char *key, int32_t low, int32_t high,
                        int32_t *number, Error *error) {
    const json_t *value = member(object, key);
    const int64_t given = whole_number(value);
    if (value != NULL && (given < low || given > high)) {
        return error_set(error, "`%s` takes a whole number from %d to %d", key, low, high);
    }
    *number = value != NULL ? (int32_t)given : *number;
    return true;
}

/* Likewise, for one of a list of names. */
static bool read_name(const json_t *object, const char *key, const char *const *names,
                      int32_t *index, Error *error) {
    const json_t *value = member(object, key);
    return value == NULL || choose(json_string_value(value), names, key, index, error);
}

static bool read_choice(const json_t *value, int32_t *choice, Error *error) {
    const int64_t row = whole_number(value);
    if (value != NULL && (row < 0 || row >= OFFER_ROWS)) {
        return error_set(error, "`choice` takes an index into `offers`, from 0");
    }
    *choice = (int32_t)row + 1;
    return true;
}

static bool read_seed(const json_t *value, ResetOptions *reset, Error *error) {
    const int64_t number = whole_number(value);
    reset->has_seed = value != NULL;
    reset->seed = (uint64_t)number;
    return value == NULL || number >= 0 ||
           (json_is_string(value) && text_to_u64(json_string_value(value), &reset->seed)) ||
           error_set(error, "`seed` takes a whole number from 0; send a large one as a string");
}

static bool read_reset(const json_t *object, ResetOptions *reset, Error *error) {
    *reset = (ResetOptions){.hero = -1, .players = -1, .difficulty = -1, .rules = -1, .heat = -1};
    const char *heroes[HERO_KINDS + 1];
    cli_hero_names(heroes);
    const char *difficulties[DIFFICULTY_COUNT + 1] = {NULL};
    memcpy(difficulties, difficulty_names, DIFFICULTY_COUNT * sizeof *difficulties);
    const char *const *rules = NAMES(rules_names[RULES_RAID], rules_names[RULES_DUNGEON]);
    return read_seed(member(object, "seed"), reset, error) &&
           read_name(object, "hero", heroes, &reset->hero, error) &&
           read_number(object, "players", 1, MAX_PLAYERS, &reset->players, error) &&
           read_name(object, "difficulty", difficulties, &reset->difficulty, error) &&
           read_name(object, "rules", rules, &reset->rules, error) &&
           read_number(object, "heat", 0, MAX_HEAT, &reset->heat, error) &&
           read_text(object, "wing", reset->wing, sizeof reset->wing, error);
}

static bool read_step(const json_t *object, Request *request, Error *error) {
    request->ticks = 1;
    return read_players(object, &request->input, error) &&
           read_number(object, "ticks", 1, MAX_STEP_TICKS, &request->ticks, error) &&
           read_choice(member(object, "choice"), &request->input.players[0].choice, error) &&
           read_text(object, "perk", request->perk, sizeof request->perk, error);
}

static bool read_keys(const json_t *list, Request *request, Error *error) {
    static const char usage[] = "`keys` takes a list of strings, such as [\"players\", \"done\"]";
    request->has_keys = list != NULL;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        if (name == NULL) {
            return error_set(error, "%s", usage);
        }
        if (!observation_add_key(&request->keys, name, error)) {
            return false;
        }
    }
    return list == NULL || json_is_array(list) || error_set(error, "%s", usage);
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
           (verb != VERB_STEP || read_step(object, request, error)) &&
           (verb != VERB_RESET || read_reset(object, &request->reset, error)) &&
           read_keys(member(object, "keys"), request, error) &&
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
