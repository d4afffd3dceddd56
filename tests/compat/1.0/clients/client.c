#include "client.h"

#include "base/text.h"

int enter_with_frozen_files(void **state) {
    return shell_enter(state) != 0
               ? -1
               : shell(
                     "for folder in levels saves replays; do mkdir $folder && "
                     "cp \"$SAUCERFALL_SOURCE\"/tests/compat/1.0/$folder/* $folder || exit; done");
}

const json_t *printed_json(int32_t line) {
    static json_t *parsed;
    const char *text = printed();
    for (; line > 0; line--) {
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    json_decref(parsed);
    parsed = json_loadb(text, strcspn(text, "\n"), 0, NULL);
    assert_true(json_is_object(parsed));
    return parsed;
}

const json_t *value_at(const json_t *root, const char *path) {
    Path keys;
    char *rest = NULL;
    text_copy(keys.text, sizeof keys.text, path);
    for (char *key = strtok_r(keys.text, ".", &rest); key; key = strtok_r(NULL, ".", &rest)) {
        root = json_is_array(root) ? json_array_get(root, strtoul(key, NULL, 10))
                                   : json_object_get(root, key);
    }
    if (root == NULL) {
        fail_msg("there is no `%s`", path);
    }
    return root;
}

void assert_keys(const json_t *object, const char *keys) {
    static const char letters[] = {
        [JSON_OBJECT] = 'O', [JSON_ARRAY] = 'A', [JSON_STRING] = 'S', [JSON_INTEGER] = 'I',
        [JSON_REAL] = 'R',   [JSON_TRUE] = 'B',  [JSON_FALSE] = 'B',  [JSON_NULL] = 'N',
    };
    Path list;
    char *rest = NULL;
    text_copy(list.text, sizeof list.text, keys);
    for (char *key = strtok_r(list.text, " ", &rest); key; key = strtok_r(NULL, " ", &rest)) {
        char *colon = strchr(key, ':');
        const char *types = colon == NULL ? "I" : colon + 1;
        key[strcspn(key, ":")] = '\0';
        const json_t *value = value_at(object, key);
        if (value == NULL || strchr(types, letters[json_typeof(value)]) == NULL) {
            fail_msg("`%s` is not of type %s", key, types);
        }
    }
}

void assert_value(const json_t *root, const char *path, const char *json) {
    json_t *wanted = json_loads(json, JSON_DECODE_ANY, NULL);
    const bool is_same = json_equal(value_at(root, path), wanted);
    json_decref(wanted);
    if (!is_same) {
        fail_msg("`%s` is not %s", path, json);
    }
}
