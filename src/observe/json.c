#include "observe/json.h"

json_t *json_appended(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

json_t *json_merged(json_t *object, json_t *more) {
    const bool ok = json_object_update(object, more) == 0;
    json_decref(more);
    if (!ok) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *json_number_unless(int32_t number, int32_t none) {
    return number != none ? json_integer(number) : json_null();
}

json_t *json_of_bits(int32_t bits, const char *const *names, int32_t count) {
    json_t *list = json_array();
    for (int32_t bit = 0; bit < count; bit++) {
        list = (bits >> bit & 1) != 0 ? json_appended(list, json_string(names[bit])) : list;
    }
    return list;
}

json_t *json_of_weapon(const Content *content, Weapon weapon) {
    if (weapon.hull == KIND_NONE) {
        return json_null();
    }
    const KindTuning *hull = &content->tuning.kinds[weapon.hull];
    return json_pack("{ss ss ss si}", "hull", content_name(content, SORT_KIND, weapon.hull),
                     "shape", shape_names[hull->shape], "element", element_names[hull->element],
                     "rank", weapon.rank);
}

json_t *json_of_perks(const Content *content, const Perk perks[MOST_PERKS_HELD], bool hidden) {
    json_t *list = json_array();
    for (int32_t held = 0; held < MOST_PERKS_HELD && perks[held] != PERK_NONE; held++) {
        if ((content->tuning.perks[perks[held]].stacks == 0) == hidden) {
            list = json_appended(list, json_string(content_name(content, SORT_PERK, perks[held])));
        }
    }
    return list;
}
