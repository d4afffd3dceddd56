#include "cli/json.h"

#include <stdio.h>

json_t *cli_json_append(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

json_t *cli_json_merge(json_t *object, json_t *more) {
    const bool ok = json_object_update(object, more) == 0;
    json_decref(more);
    if (!ok) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *cli_json_perks(const Content *content, const Perk perks[MOST_PERKS_HELD]) {
    json_t *chosen = json_array();
    json_t *hidden = json_array();
    for (int32_t held = 0; held < MOST_PERKS_HELD && perks[held] != PERK_NONE; held++) {
        json_t **list = content->tuning.perks[perks[held]].stacks > 0 ? &chosen : &hidden;
        *list = cli_json_append(*list, json_string(content_name(content, SORT_PERK, perks[held])));
    }
    return json_pack("{so so}", "perks", chosen, "hidden_perks", hidden);
}

bool cli_json_print(json_t *value) {
    const bool ok = value != NULL && json_dumpf(value, stdout, 0) == 0 && putchar('\n') != EOF;
    json_decref(value);
    return ok;
}
