/* `list`: the ids of what the game holds. */
#include <stdio.h>

#include "base/language.h"
#include "cli/cli.h"
#include "cli/json.h"
#include "run/tricks.h"

/* The list that a thing belongs in, or null for one that is only a part of others. */
static const char *list_of(const Content *content, Sort sort, int32_t id) {
    static const char *const families[] = {
        [FAMILY_HERO] = "heroes", [FAMILY_MONSTER] = "monsters", [FAMILY_UFO] = "ufos"};
    switch (sort) {
    case SORT_KIND:
        return content->kinds[id].is_boss ? "bosses" : families[content->kinds[id].family];
    case SORT_TILE:
        return traits_are_carried(tile_traits(&content->tuning, id)) ? "items" : NULL;
    case SORT_PERK:
        if (content->tuning.perks[id].wing[0] != KIND_NONE) {
            return "wings";
        }
        return content->tuning.perks[id].stacks > 0 ? "perks" : NULL;
    case SORT_THEME:
        return content->themes[id].is_sky ? NULL : "worlds";
    default:
        return "goals";
    }
}

/* False if memory runs out. */
static bool add(json_t *lists, const char *list, const char *id) {
    if (json_object_get(lists, list) == NULL) {
        json_object_set_new(lists, list, json_array());
    }
    return json_array_append_new(json_object_get(lists, list), json_string(id)) == 0;
}

static bool add_levels(json_t *lists, const Content *content) {
    bool ok = true;
    for (int32_t i = 0; i < content->level_count; i++) {
        ok = ok && add(lists, "levels", content->levels[i].id);
    }
    return ok;
}

static bool add_all(json_t *lists, const char *list, const char *const *ids) {
    while (*ids != NULL && add(lists, list, *ids)) {
        ids++;
    }
    return *ids == NULL;
}

static bool gather(json_t *lists, const Content *content) {
    static const Sort sorts[] = {SORT_KIND, SORT_TILE, SORT_PERK, SORT_GOAL, SORT_THEME};
    bool ok = add_levels(lists, content->base) &&
              (content_is_base(content) || add_levels(lists, content));
    for (int32_t i = 0, count = tricks_count(content); i < count; i++) {
        ok = ok && add(lists, "tricks", tricks_name(i).id);
    }
    for (Mode mode = 0; mode < mode_class_count; mode++) {
        ok = ok && (!mode_classes[mode]->is_named || add(lists, "modes", mode_classes[mode]->name));
    }
    for (int32_t i = 0; i < COUNT_OF(sorts); i++) {
        for (int32_t id = 0; id < content_count(content, sorts[i]); id++) {
            const char *list = list_of(content, sorts[i], id);
            ok = ok && (list == NULL || add(lists, list, content_name(content, sorts[i], id)));
        }
    }
    return ok && add_all(lists, "shapes", shape_names) &&
           add_all(lists, "elements", element_names) &&
           add_all(lists, "languages", (const char *[]){EACH_LANGUAGE(LANGUAGE_CODE) NULL});
}

static void print_lines(json_t *lists) {
    for (void *at = json_object_iter(lists); at != NULL; at = json_object_iter_next(lists, at)) {
        const json_t *ids = json_object_iter_value(at);
        printf("%s:", json_object_iter_key(at));
        for (size_t i = 0; i < json_array_size(ids); i++) {
            printf(" %s", json_string_value(json_array_get(ids, i)));
        }
        printf("\n");
    }
}

ExitStatus cli_list(const Options *options) {
    json_t *lists = json_object();
    bool ok = gather(lists, catalogue_chosen(options->run.catalogue));
    if (ok && options_have(options, OPTION_JSON)) {
        ok = cli_json_print(json_incref(lists));
    } else if (ok) {
        print_lines(lists);
    }
    json_decref(lists);
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &(Error){"cannot print the list"});
}
