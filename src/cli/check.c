/* `saucerfall check LEVEL...`: every problem of each level. */
#include <jansson.h>
#include <stdio.h>

#include "base/file.h"
#include "base/text.h"
#include "cli/cli.h"
#include "level/check/check.h"
#include "level/level_file.h"

static void print_list(const Problems *problems, const ProblemList *list) {
    fputs(buffer_text(&list->messages), stderr);
    if (list->count > list->listed) {
        Error rest;
        error_at(&rest, problems->file, 0, "and %d more", list->count - list->listed);
        fprintf(stderr, "%s\n", rest.message);
    }
}

void cli_print_problems(const Problems *problems) {
    print_list(problems, &problems->errors);
    print_list(problems, &problems->warnings);
}

/* Takes the container, and gives it back or frees it. jansson's setters return 0 for success. */
static json_t *unless_failed(json_t *container, int status) {
    if (status == 0) {
        return container;
    }
    json_decref(container);
    return NULL;
}

static json_t *list_to_json(const ProblemList *list) {
    json_t *array = json_array();
    Error message;
    for (size_t at = 0; array != NULL && problems_next(list, &at, &message);) {
        array = unless_failed(array, json_array_append_new(array, json_string(message.message)));
    }
    return array;
}

static json_t *add_count(json_t *things, Piece piece, int32_t count) {
    if (count == 0) {
        return things;
    }
    return unless_failed(things,
                         json_object_set_new(things, piece_name(piece), json_integer(count)));
}

static json_t *things_to_json(const Level *level) {
    int32_t kinds[KIND_COUNT] = {0};
    int32_t tiles[TILE_COUNT] = {0};
    for (int32_t i = 0; i < level->thing_count; i++) {
        kinds[level->things[i].kind]++;
    }
    for (int32_t i = 0; level->map != NULL && i < level->map->width * level->map->height; i++) {
        const TileId top = map_cells(level->map)[i].top;
        tiles[top] += tile_is_lootable(tile_get(top));
    }
    json_t *things = json_object();
    for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++) {
        things = add_count(things, (Piece){.kind = kind}, kinds[kind]);
    }
    for (TileId tile = TILE_NONE; tile < TILE_COUNT; tile++) {
        things = add_count(things, (Piece){.tile = tile}, tiles[tile]);
    }
    return things;
}

static bool print_json(const Draft *draft, const char *file) {
    const Map *map = draft->level.map;
    const Problems *problems = &draft->problems;
    json_t *object =
        json_pack("{ss sb ss si si so so so}", "file", file, "ok", problems->errors.count == 0,
                  "name", draft->level.label.name, "width", map == NULL ? 0 : map->width, "height",
                  map == NULL ? 0 : map->height, "things", things_to_json(&draft->level), "errors",
                  list_to_json(&problems->errors), "warnings", list_to_json(&problems->warnings));
    if (draft->is_tiled) {
        json_t *counts = json_pack("{si si si}", "tile_layers", draft->tiled.tile_layers, "tiles",
                                   draft->tiled.tiles, "objects", draft->tiled.objects);
        object = unless_failed(object, json_object_set_new(object, "tiled", counts));
    }
    const bool ok = object != NULL && json_dumpf(object, stdout, 0) == 0 && putchar('\n') != EOF;
    json_decref(object);
    return ok;
}

static void print_summary(const Draft *draft, const char *file) {
    const Level *level = &draft->level;
    printf("%s: ok: %s, %d x %d\n", file, level->label.name, level->map->width, level->map->height);
}

static bool check_file(const char *what, bool as_json) {
    Path path;
    Draft draft;
    if (level_file_read(&draft, cli_level_path(what, &path))) {
        level_check(&draft.level, draft.lines, &draft.problems);
    }
    cli_print_problems(&draft.problems);
    char file[PATH_BYTES];
    text_copy(file, sizeof file, what);
    bool ok = draft.problems.errors.count == 0;
    if (as_json && !print_json(&draft, file)) {
        fprintf(stderr, "%s: cannot print the result\n", file);
        ok = false;
    } else if (!as_json && ok) {
        print_summary(&draft, file);
    }
    draft_free(&draft);
    return ok;
}

const char *cli_level_path(const char *what, Path *path) {
    return campaign_index(what) >= 0 && run_shipped_level(what, path) ? path->text : what;
}

ExitStatus cli_check(const Options *options) {
    bool ok = true;
    for (int i = 0; i < options->operand_count; i++) {
        ok = check_file(options->operands[i], options_have(options, OPTION_JSON)) && ok;
    }
    return ok ? EXIT_OK : EXIT_BAD_FILE;
}
