/* `saucerfall check LEVEL|PACK...`: every problem of each. */
#include <stdio.h>

#include "base/text.h"
#include "cli/cli.h"
#include "cli/json.h"
#include "level/check/check.h"
#include "run/tricks.h"
#include "sim/goals/goal.h"

static json_t *list_to_json(const ProblemList *list) {
    json_t *array = json_array();
    Error message;
    for (size_t at = 0; array != NULL && problems_next(list, &at, &message);) {
        array = json_appended(array, json_string(message.message));
    }
    return array;
}

/* Takes over the details, which go into the JSON. Without --json, the summary is printed. */
static bool report(const Options *options, const char *what, const Problems *problems,
                   json_t *details, const char *summary) {
    char file[PATH_BYTES];
    text_copy(file, sizeof file, what);
    cli_print_problems(problems);
    const bool ok = problems->errors.count == 0;
    json_t *object = json_merged(json_pack("{ss sb}", "file", file, "ok", ok), details);
    object = json_merged(object, json_pack("{so so}", "errors", list_to_json(&problems->errors),
                                           "warnings", list_to_json(&problems->warnings)));
    if (!options_have(options, OPTION_JSON)) {
        json_decref(object);
        return ok && printf("%s: ok: %s\n", file, summary) > 0;
    }
    if (!cli_json_print(object)) {
        fprintf(stderr, "%s: cannot print the result\n", file);
        return false;
    }
    return ok;
}

static json_t *add_count(json_t *things, const Content *content, Piece piece, int32_t count) {
    return count == 0 ? things
                      : json_merged(things, json_pack("{si}", piece_name(content, piece), count));
}

static json_t *things_to_json(const Content *content, const Level *level) {
    int32_t kinds[MAX_NAMED] = {0};
    int32_t tiles[MAX_NAMED] = {0};
    for (int32_t i = 0; i < level->thing_count; i++) {
        kinds[level->things[i].kind] += thing_heads(content, &level->things[i]);
    }
    for (int32_t i = 0; level->map != NULL && i < level->map->width * level->map->height; i++) {
        const TileId top = map_cells(level->map)[i].top;
        tiles[top] += tile_is(level->map, top, TRAIT_LOOTABLE);
    }
    json_t *things = json_object();
    for (Kind kind = KIND_NONE; kind < MAX_NAMED; kind++) {
        things = add_count(things, content, (Piece){.kind = kind}, kinds[kind]);
    }
    for (TileId tile = TILE_NONE; tile < MAX_NAMED; tile++) {
        things = add_count(things, content, (Piece){.tile = tile}, tiles[tile]);
    }
    return things;
}

static json_t *walls_to_json(const Draft *draft) {
    json_t *walls = json_array();
    for (int32_t i = 0; i < draft->wall_source_count; i++) {
        const WallSource *source = &draft->wall_sources[i];
        walls = json_appended(
            walls, json_pack("{ss si}", "from", source->words, "squares", source->squares));
    }
    return json_pack("{so}", "walls", walls);
}

static void print_walls(const Draft *draft) {
    Buffer list = {0};
    for (int32_t i = 0; i < draft->wall_source_count; i++) {
        buffer_printf(&list, "%s%d from %s", i > 0 ? ", " : "", draft->wall_sources[i].squares,
                      draft->wall_sources[i].words);
    }
    Error line;
    error_at(&line, draft->problems.file, 0, "walls: %s", buffer_text(&list));
    fprintf(stderr, "%s\n", line.message);
    buffer_free(&list);
}

static bool check_level(const Options *options, const char *what) {
    Draft draft;
    const bool is_whole = cli_read_level(&draft, options->run.catalogue, what);
    if (is_whole) {
        level_check(&draft.level, draft.lines, &draft.problems);
    }
    const Level *level = &draft.level;
    if (draft.problems.errors.count == 0 &&
        (goal_classes[level->settings.goal]->needs & NEEDS_CALLS) != 0) {
        tricks_check(level, &draft.problems);
    }
    const Point size =
        level->map != NULL ? (Point){level->map->width, level->map->height} : (Point){0};
    json_t *details = json_pack("{ss si si so}", "name", level->label.name, "width", size.x,
                                "height", size.y, "things", things_to_json(draft.content, level));
    if (draft.is_tiled) {
        details = json_merged(
            details, json_pack("{s{si si si}}", "tiled", "tile_layers", draft.tiled.tile_layers,
                               "tiles", draft.tiled.tiles, "objects", draft.tiled.objects));
    }
    if (is_whole && draft.wall_source_count > 0) {
        details = json_merged(details, walls_to_json(&draft));
        print_walls(&draft);
    }
    char summary[2 * NAME_BYTES];
    snprintf(summary, sizeof summary, "%s, %d x %d", level->label.name, (int)size.x, (int)size.y);
    const bool ok = report(options, what, &draft.problems, details, summary);
    draft_free(&draft);
    return ok;
}

static bool check_pack(const Options *options, const char *path) {
    Problems problems = {.file = path};
    Content *content = cli_inspect_pack(catalogue_base(options->run.catalogue), path, &problems);
    const char *title = content != NULL ? content->pack.named.title : "";
    const int count = content != NULL ? content->level_count : 0;
    json_t *levels = json_array();
    for (int i = 0; i < count; i++) {
        levels = json_appended(levels, json_string(content->levels[i].id));
    }
    char summary[2 * NAME_BYTES];
    snprintf(summary, sizeof summary, "%s, %d level%s", title, count, count == 1 ? "" : "s");
    const bool ok = report(options, path, &problems,
                           json_pack("{ss so}", "name", title, "levels", levels), summary);
    content_free(content);
    problems_free(&problems);
    return ok;
}

ExitStatus cli_check(const Options *options) {
    bool ok = true;
    for (int i = 0; i < options->operand_count; i++) {
        const char *what = options->operands[i];
        ok = (path_is_pack(what) ? check_pack(options, what) : check_level(options, what)) && ok;
    }
    return ok ? EXIT_OK : EXIT_BAD_FILE;
}
