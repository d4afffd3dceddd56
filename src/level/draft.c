#include "level/draft.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "base/words.h"
#include "level/ground.h"

bool kind_is_placeable(Kind kind) {
    if (kind == KIND_NONE || kind == KIND_PLAIN || kind == KIND_DEFENDER) {
        return kind != KIND_NONE;
    }
    return kind_family(kind) == FAMILY_MONSTER || kind_family(kind) == FAMILY_UFO;
}

Piece piece_find(const char *name) {
    const Kind kind = text_same_name(name, "hero") ? KIND_PLAIN : kind_find(name);
    return kind_is_placeable(kind) ? (Piece){.kind = kind} : (Piece){.tile = tile_find(name)};
}

bool piece_is_known(Piece piece) {
    return piece.kind != KIND_NONE || piece.tile != TILE_NONE;
}

const char *piece_name(Piece piece) {
    if (piece.kind == KIND_NONE) {
        return tile_id_name(piece.tile);
    }
    return piece.kind == KIND_PLAIN ? "hero" : kind_name(piece.kind);
}

const char *piece_nearest_name(const char *word) {
    const Kind meant = kind_find(word);
    if (meant != KIND_NONE && kind_family(meant) == FAMILY_HERO) {
        return "hero";
    }
    Nearest nearest = {.word = word};
    for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++) {
        if (kind_is_placeable(kind)) {
            nearest_consider(&nearest, piece_name((Piece){.kind = kind}));
        }
    }
    for (TileId tile = TILE_FLOOR; tile < TILE_COUNT; tile++) {
        nearest_consider(&nearest, tile_id_name(tile));
    }
    return nearest.name;
}

static void name_after_file(Label *label, const char *path) {
    const char *base = path_name(path);
    const char *dot = strrchr(base, '.');
    char stem[sizeof label->id + UTF8_MAX_BYTES] = "";
    const size_t length = dot == NULL || dot == base ? strlen(base) : (size_t)(dot - base);
    memcpy(stem, base, length < sizeof stem ? length : sizeof stem - 1);
    text_copy(label->id, sizeof label->id, stem);
    text_copy(label->name, sizeof label->name, stem);
}

bool draft_begin(Draft *draft, int32_t width, int32_t height, int32_t line) {
    Error cause;
    if (!level_init(&draft->level, width, height, &cause)) {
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
    if (tile_is_lootable(tile_get(cell.top)) && tile != cell.top && !tile_has(tile, TRAIT_GROUND)) {
        problems_warn(&draft->problems, line, "the %s at %d,%d is lost under the %s",
                      tile_id_name(cell.top), square.x, square.y, tile_id_name(tile));
    }
    *(tile_has(tile, TRAIT_GROUND) ? &cell.ground : &cell.top) = (uint8_t)tile;
    map_set_cell(map, square, cell);
    draft->lines[map_index(map, square)] = line;
}

/* Unlike paint, what is placed never replaces another top. */
static void place_tile(Draft *draft, const Placement *placement) {
    const Point square = placement->square;
    const TileId tile = placement->piece.tile;
    const TileId there = map_cell(draft->level.map, square).top;
    if (tile_has(tile, TRAIT_GROUND) || there == tile || there == TILE_NONE) {
        draft_paint(draft, square, tile, placement->line);
    } else {
        problems_error(&draft->problems, placement->line, "the %s at %d,%d is in the %s",
                       tile_id_name(tile), square.x, square.y, tile_id_name(there));
    }
}

bool draft_place(Draft *draft, const Placement *placement) {
    const Map *map = draft->level.map;
    const Point square = placement->square;
    if (!map_contains(map, square)) {
        problems_error(&draft->problems, placement->line,
                       "the %s at %d,%d is off the map, which runs from 0,0 to %d,%d",
                       piece_name(placement->piece), square.x, square.y, map->width - 1,
                       map->height - 1);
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
    return ground_fill(draft->level.map) || problems_error(&draft->problems, 0, "out of memory");
}

void draft_free(Draft *draft) {
    level_free(&draft->level);
    free(draft->lines);
    buffer_free(&draft->linked_files);
    problems_free(&draft->problems);
    *draft = (Draft){0};
}
