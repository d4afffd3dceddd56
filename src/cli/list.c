/* `list`: the ids of what the game holds. */
#include <jansson.h>
#include <stdio.h>

#include "cli/cli.h"

/* False if memory runs out. */
static bool add(json_t *lists, const char *list, const char *id) {
    if (json_object_get(lists, list) == NULL) {
        json_object_set_new(lists, list, json_array());
    }
    return json_array_append_new(json_object_get(lists, list), json_string(id)) == 0;
}

static bool gather(json_t *lists) {
    static const char *const families[] = {
        [FAMILY_HERO] = "heroes", [FAMILY_MONSTER] = "monsters", [FAMILY_UFO] = "ufos"};
    bool ok = true;
    for (int32_t i = 0; i < CAMPAIGN_LEVELS; i++) {
        ok = ok && add(lists, "levels", campaign_id(i));
    }
    for (Mode mode = MODE_ENDLESS; mode <= MODE_DUNGEON; mode++) {
        ok = ok && add(lists, "modes", mode_names[mode]);
    }
    for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++) {
        const char *list = kind_is_boss(kind) ? "bosses" : families[kind_family(kind)];
        ok = ok && (list == NULL || add(lists, list, kind_name(kind)));
    }
    for (TileId tile = TILE_NONE; tile < TILE_COUNT; tile++) {
        ok = ok && (!tile_is_carried(tile) || add(lists, "items", tile_id_name(tile)));
    }
    for (Perk perk = 0; perk < PERK_COUNT; perk++) {
        ok = ok && add(lists, "perks", perk_infos[perk].name);
    }
    return ok;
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
    bool ok = gather(lists);
    if (ok && options_have(options, OPTION_JSON)) {
        ok = json_dumpf(lists, stdout, 0) == 0 && putchar('\n') != EOF;
    } else if (ok) {
        print_lines(lists);
    }
    json_decref(lists);
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &(Error){"cannot print the list"});
}
