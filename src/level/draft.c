#include "level/draft.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/path.h"
#include "base/text.h"
#include "base/words.h"
#include "level/ground.h"
#include "level/level_keys.h"

bool kind_is_placeable(const Content *content, Kind kind) {
    const Family family = content->kinds[kind].family;
    return kind == KIND_PLAIN || kind == KIND_DEFENDER || family == FAMILY_MONSTER ||
           family == FAMILY_UFO;
}

static Kind find_kind(const Content *content, const char *name) {
    return int_max(content_find(content, SORT_KIND, name), KIND_NONE);
}

Piece piece_find(const Content *content, const char *name) {
    const Kind kind = text_same_name(name, "hero") ? KIND_PLAIN : find_kind(content, name);
    if (kind_is_placeable(content, kind)) {
        return (Piece){.kind = kind};
    }
    return (Piece){.tile = int_max(content_find(content, SORT_TILE, name), TILE_NONE)};
}

bool piece_is_known(Piece piece) {
    return piece.kind != KIND_NONE || piece.tile != TILE_NONE;
}

const char *piece_name(const Content *content, Piece piece) {
    if (piece.kind == KIND_NONE) {
        return content_name(content, SORT_TILE, piece.tile);
    }
    return piece.kind == KIND_PLAIN ? "hero" : content_name(content, SORT_KIND, piece.kind);
}

Suggestion piece_suggestion(const Content *content, const char *word) {
    if (kind_is_hero(find_kind(content, word))) {
        return nearest_suggestion((Nearest){.name = "hero"});
    }
    Nearest nearest = {.word = word};
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        if (kind_is_placeable(content, kind)) {
            nearest_consider(&nearest, piece_name(content, (Piece){.kind = kind}));
        }
    }
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        nearest_consider(&nearest, content_name(content, SORT_TILE, tile));
    }
    return nearest_suggestion(nearest);
}

TileId tile_of_symbol(const Content *content, uint32_t symbol) {
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        if (tile_symbol(&content->tiles[tile]) == symbol) {
            return tile;
        }
    }
    return TILE_NONE;
}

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
