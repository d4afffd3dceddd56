#include "level/draft.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/text.h"
#include "level/ground.h"

bool level_source_read(const PackFiles *files, const char *source, size_t limit, Buffer *bytes,
                       Error *error) {
    return files != NULL ? pack_files_read(files, source, limit, bytes, error)
                         : file_read(source, limit, bytes, error);
}

Draft draft_blank(const Content *content, const PackFiles *files, const char *source) {
    const char *in_pack = files != NULL ? pack_files_full_name(files, source) : NULL;
    return (Draft){
        .content = content, .files = files, .problems.file = in_pack != NULL ? in_pack : source};
}

void draft_fault(Draft *draft, int32_t line, const char *remedy, const char *format, ...) {
    char cause[sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (draft->is_foreign) {
        problems_warn(&draft->problems, line, "%s; it %s", cause, remedy);
    } else {
        problems_error(&draft->problems, line, "%s", cause);
    }
}

static void name_after_file(Label *label, const char *path) {
    const Path stem = pack_name_stem(path);
    const char *name = *stem.text != '\0' ? stem.text : path_name(path);
    text_copy(label->id, sizeof label->id, name);
    text_copy(label->name, sizeof label->name, name);
}

bool draft_begin(Draft *draft, int32_t width, int32_t height, int32_t line) {
    Error cause;
    if (!level_init(&draft->level, draft->content, width, height, &cause)) {
        return problems_error(&draft->problems, line, "%s", cause.message);
    }
    draft->lines = calloc((size_t)width * (size_t)height, sizeof(int32_t));
    if (draft->lines == NULL) {
        return problems_error(&draft->problems, 0, "out of memory");
    }
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            map_set_cell(draft->level.map, (Point){x, y}, (Cell){.ground = TILE_NONE});
        }
    }
    name_after_file(&draft->level.label, draft->problems.file);
    return true;
}

void draft_paint(Draft *draft, Point square, TileId tile, int32_t line) {
    Map *map = draft->level.map;
    Cell cell = map_cell(map, square);
    if (tile_is(map, cell.top, TRAIT_LOOTABLE) && tile != cell.top &&
        !tile_is(map, tile, TRAIT_GROUND)) {
        problems_warn(&draft->problems, line, "the %s at %s is lost under the %s",
                      content_name(draft->content, SORT_TILE, cell.top),
                      level_square_name(&draft->level, square).text,
                      content_name(draft->content, SORT_TILE, tile));
    }
    *(tile_is(map, tile, TRAIT_GROUND) ? &cell.ground : &cell.top) = (uint8_t)tile;
    map_set_cell(map, square, cell);
    draft->lines[map_index(map, square)] = line;
}

/* Unlike paint, what is placed never replaces another top. */
static void place_tile(Draft *draft, const Placement *placement) {
    const Point square = placement->square;
    const TileId tile = placement->piece.tile;
    const TileId there = map_cell(draft->level.map, square).top;
    if (tile_is(draft->level.map, tile, TRAIT_GROUND) || there == tile || there == TILE_NONE) {
        draft_paint(draft, square, tile, placement->line);
    } else {
        draft_fault(draft, placement->line, "is left out", "the %s at %s is in the %s",
                    content_name(draft->content, SORT_TILE, tile),
                    level_square_name(&draft->level, square).text,
                    content_name(draft->content, SORT_TILE, there));
    }
}

bool draft_place(Draft *draft, const Placement *placement) {
    const Map *map = draft->level.map;
    const Point square = placement->square;
    if (!map_contains(map, square)) {
        draft_fault(
            draft, placement->line, "is left out",
            "the %s at %s is off the map, which runs from %s to %s",
            piece_name(draft->content, placement->piece),
            level_square_name(&draft->level, square).text,
            level_square_name(&draft->level, (Point){0, 0}).text,
            level_square_name(&draft->level, (Point){map->width - 1, map->height - 1}).text);
        return true;
    }
    if (placement->piece.kind == KIND_NONE) {
        place_tile(draft, placement);
        return true;
    }
    const Thing thing = {.kind = placement->piece.kind,
                         .square = square,
                         .traits = placement->traits,
                         .line = placement->line};
    Error cause;
    return level_add_thing(&draft->level, thing, placement->route, placement->route_length,
                           &cause) ||
           problems_error(&draft->problems, placement->line, "%s", cause.message);
}

bool draft_finish(Draft *draft) {
    headers_warn_of_ignored(draft);
    return ground_fill(draft->content, draft->level.map) ||
           problems_error(&draft->problems, 0, "out of memory");
}

void draft_free(Draft *draft) {
    level_free(&draft->level);
    free(draft->lines);
    buffer_free(&draft->linked_files);
    problems_free(&draft->problems);
    *draft = (Draft){0};
}
