/* saucerfall/observation.h. A SaucerfallValue is one of jansson's, under another name. */
#include "saucerfall/observation.h"

#include <string.h>

#include "base/text.h"
#include "library/library.h"

/* Copies the word at the front of a text, cut short if it must be, and returns what follows it and
 * its separator. */
static const char *take_word(const char *text, const char *separator, char word[NAME_BYTES]) {
    const size_t length = strcspn(text, separator);
    text_copy(word, length < NAME_BYTES ? length + 1 : NAME_BYTES, text);
    return text + length + (text[length] != '\0');
}

static bool read_keys(const char *names, KeySet *keys, Error *cause) {
    *keys = names == NULL ? observation_usual_keys(true, true) : 0;
    while (names != NULL && *names != '\0') {
        char name[NAME_BYTES];
        names = take_word(names, " ,", name);
        if (*name != '\0' && !observation_add_key(keys, name, cause)) {
            return false;
        }
    }
    return true;
}

SaucerfallValue *saucerfall_game_observe(const SaucerfallGame *game, const char *keys,
                                         SaucerfallError *error) {
    const Observation observation = {.run = &game->run,
                                     .start = game->step_start,
                                     .ticks = game->has_stepped,
                                     .events =
                                         game->has_stepped ? run_events(&game->run) : (Events){0}};
    Error cause = {"out of memory"};
    KeySet wanted = 0;
    json_t *json = read_keys(keys, &wanted, &cause) ? observation_json(&observation, wanted) : NULL;
    if (json == NULL) {
        library_fail(error, &cause);
    }
    return (SaucerfallValue *)json;
}

void saucerfall_value_destroy(SaucerfallValue *observation) {
    json_decref((json_t *)observation);
}

static json_t *find(const SaucerfallValue *value, const char *path) {
    json_t *json = (json_t *)value;
    while (json != NULL && *path != '\0') {
        char key[NAME_BYTES];
        int32_t index = 0;
        path = take_word(path, ".", key);
        const bool is_index = json_is_array(json) && text_to_int(key, 0, INT32_MAX, &index);
        json = is_index ? json_array_get(json, (size_t)index) : json_object_get(json, key);
    }
    return json;
}

static const SaucerfallValue *as_value(const json_t *json) {
    return json_is_null(json) ? NULL : (const SaucerfallValue *)json;
}

/* jansson's iterator, or null. */
static void *find_member(json_t *object, int32_t index) {
    void *member = index >= 0 ? json_object_iter(object) : NULL;
    for (int32_t i = 0; member != NULL && i < index; i++) {
        member = json_object_iter_next(object, member);
    }
    return member;
}

const SaucerfallValue *saucerfall_value_at(const SaucerfallValue *value, const char *path) {
    return as_value(find(value, path));
}

int32_t saucerfall_value_count(const SaucerfallValue *value, const char *path) {
    const json_t *json = find(value, path);
    return (int32_t)(json_is_array(json) ? json_array_size(json) : json_object_size(json));
}

const SaucerfallValue *saucerfall_value_item(const SaucerfallValue *value, const char *path,
                                             int32_t index) {
    json_t *json = find(value, path);
    return as_value(json_is_array(json) ? json_array_get(json, (size_t)index)
                                        : json_object_iter_value(find_member(json, index)));
}

const char *saucerfall_value_key(const SaucerfallValue *value, const char *path, int32_t index) {
    return json_object_iter_key(find_member(find(value, path), index));
}

double saucerfall_value_real(const SaucerfallValue *value, const char *path) {
    const json_t *json = find(value, path);
    return json_is_true(json) ? 1 : json_number_value(json);
}

int32_t saucerfall_value_int(const SaucerfallValue *value, const char *path) {
    return (int32_t)saucerfall_value_real(value, path);
}

const char *saucerfall_value_text(const SaucerfallValue *value, const char *path) {
    return json_string_value(find(value, path));
}

char *saucerfall_value_json(const SaucerfallValue *value, const char *path) {
    return json_dumps(find(value, path), JSON_COMPACT | JSON_ENCODE_ANY);
}
