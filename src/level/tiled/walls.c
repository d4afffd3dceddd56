#include "level/tiled/walls.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/check/regions.h"
#include "level/tiled/reader.h"

/* A tile's collision shape that misses the centre of its square still blocks the square, if its
 * area in squares is at least the first where it makes a cut, or the second where it makes none. */
static const double HALF_TILE_AREA = 0.4;
static const double POST_AREA = 0.125;

bool walls_begin(TiledReader *reader) {
    const size_t area = (size_t)reader->art.width * (size_t)reader->art.height;
    reader->notes = calloc(area, sizeof(SquareNote));
    return reader->notes != NULL || problems_error(reader->problems, 0, "out of memory");
}

static uint8_t find_source(TiledReader *reader, Clue clue) {
    static const char *const phrases[][2] = {
        [CLUE_CLASS] = {"the class `", "`"},
        [CLUE_NAME] = {"what is named for walls", ""},
        [CLUE_PROPERTY] = {"the property `", "`"},
        [CLUE_LAYER] = {"the layer `", "`"},
        [CLUE_TILESET] = {"the tileset `", "`"},
        [CLUE_SHAPES] = {"tiles' collision shapes", ""},
        [CLUE_NOT_FLOOR] = {"tiles of `", "` that are not marked walkable"},
        [CLUE_UNPAINTED] = {"unpainted squares", ""},
    };
    const char *const *phrase = phrases[clue.kind];
    const char *name = *phrase[1] != '\0' ? clue.name : "";
    Draft *draft = reader->draft;
    for (int32_t i = 0; i < draft->wall_source_count; i++) {
        const Clue known = reader->wall_clues[i];
        if (i == MOST_WALL_SOURCES - 1 ||
            (known.kind == clue.kind && strcmp(known.name, name) == 0)) {
            return (uint8_t)i;
        }
    }
    const int32_t index = draft->wall_source_count++;
    const bool is_last = index == MOST_WALL_SOURCES - 1;
    char shown[48];
    text_copy(shown, sizeof shown, is_last ? "" : name);
    snprintf(draft->wall_sources[index].words, sizeof draft->wall_sources->words, "%s%s%s",
             is_last ? "other marks" : phrase[0], shown, is_last ? "" : phrase[1]);
    reader->wall_clues[index] = (Clue){.kind = clue.kind, .name = name};
    return (uint8_t)index;
}

static bool is_solid(const TiledReader *reader, TileId tile) {
    return content_tile_is(reader->content, tile, TRAIT_COLLIDES);
}

TerrainBrush walls_brush(TiledReader *reader, TileId tile, Clue clue, int32_t line) {
    return (TerrainBrush){tile, is_solid(reader, tile) ? find_source(reader, clue) + 1 : 0, line};
}

SquareNote *walls_note(const TiledReader *reader, Point square) {
    return &reader->notes[map_index(reader->draft->level.map, square)];
}

void walls_lay(TiledReader *reader, TerrainBrush brush, Point square) {
    SquareNote *note = walls_note(reader, square);
    note->is_painted = true;
    note->source = brush.source != 0 ? brush.source : note->source;
    draft_paint(reader->draft, square, brush.tile, brush.line);
}

static uint8_t side_bit(int32_t direction) {
    return (uint8_t)(1U << (uint32_t)direction % DIRECTION_COUNT);
}

static void add_cut(TiledReader *reader, TerrainBrush brush, Point square, Direction side) {
    const Map *map = reader->draft->level.map;
    if (map_is_accessible(map, square)) {
        SquareNote *note = walls_note(reader, square);
        note->cuts |= side_bit((int32_t)side);
        note->cut_tile = (uint8_t)brush.tile;
        note->source = brush.source;
        reader->draft->lines[map_index(map, square)] = brush.line;
    }
}

/* Makes a cut where the line from `a` to `b` crosses the middle of each row, or with x and y
 * swapped, of each column. Returns how many it crosses. */
static int32_t cut_across(TiledReader *reader, TerrainBrush brush, Spot a, Spot b,
                          bool is_swapped) {
    const int32_t rows = is_swapped ? reader->art.width : reader->art.height;
    const int32_t first = int_max((int32_t)ceil(fmin(a.y, b.y) - 0.5), 0);
    const int32_t end = int_min((int32_t)ceil(fmax(a.y, b.y) - 0.5), rows);
    for (int32_t row = first; row < end; row++) {
        const double x = number_clamp(a.x + (b.x - a.x) * (row + 0.5 - a.y) / (b.y - a.y));
        const int32_t column = (int32_t)floor(x);
        const bool is_early = x - column < 0.5;
        if (is_swapped) {
            add_cut(reader, brush, (Point){row, column}, is_early ? NORTH : SOUTH);
        } else {
            add_cut(reader, brush, (Point){column, row}, is_early ? WEST : EAST);
        }
    }
    return int_max(end - first, 0);
}

/* Nudged, so that a line that is snapped to the grid passes through no centre exactly. */
static Spot place_corner(const TiledArt *art, const Outline *shape, int32_t index) {
    const Spot spot = outline_place(art, shape, outline_corner(shape, index));
    return (Spot){spot.x + 1e-6, spot.y + M_SQRT2 * 1e-6};
}

static int64_t cut_outline(TiledReader *reader, TerrainBrush brush, const Outline *shape) {
    int64_t count = 0;
    Spot a = place_corner(&reader->art, shape, 0);
    for (int32_t i = 1; i < outline_corner_count(shape); i++) {
        const Spot b = place_corner(&reader->art, shape, i);
        count += cut_across(reader, brush, a, b, false);
        count += cut_across(reader, brush, (Spot){a.y, a.x}, (Spot){b.y, b.x}, true);
        a = b;
    }
    return count;
}

static bool paint_covered(TiledReader *reader, TerrainBrush brush, const Outline *shape,
                          Rect bounds) {
    bool covers_any = false;
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++) {
            if (outline_covers(&reader->art, shape, (Point){x, y})) {
                covers_any = true;
                walls_lay(reader, brush, (Point){x, y});
            }
        }
    }
    return covers_any;
}

typedef enum ShapeUse {
    SHAPE_OF_OBJECT,
    SHAPE_OF_TILE,
    SHAPE_OF_FENCE,
} ShapeUse;

static bool lay(TiledReader *reader, TerrainBrush brush, const Outline *shape, ShapeUse use) {
    const TiledArt *art = &reader->art;
    const bool is_line = shape->form == OUTLINE_POLYLINE || use == SHAPE_OF_FENCE;
    const Rect bounds = outline_bounds(art, shape);
    const size_t filled = is_line ? 0 : (size_t)bounds.width * (size_t)bounds.height;
    const size_t tests = filled + (size_t)int_max(bounds.width, bounds.height) + 1;
    if (!budget_spend(&reader->budget, tests * (size_t)(shape->point_count + 8), brush.line)) {
        return false;
    }
    const bool covers = !is_line && paint_covered(reader, brush, shape, bounds);
    const bool is_on_map = bounds.width > 0 && bounds.height > 0;
    const bool cuts =
        is_on_map && is_solid(reader, brush.tile) && cut_outline(reader, brush, shape) > 0;
    const bool stands = use == SHAPE_OF_TILE
                            ? outline_area(art, shape) >= (cuts ? HALF_TILE_AREA : POST_AREA)
                            : !cuts;
    const Point square = outline_middle(art, shape);
    if (!covers && !is_line && stands && map_contains(reader->draft->level.map, square)) {
        walls_lay(reader, brush, square);
    }
    return true;
}

bool walls_lay_shape(TiledReader *reader, TerrainBrush brush, const Outline *shape) {
    return lay(reader, brush, shape, SHAPE_OF_OBJECT);
}

bool walls_lay_fence(TiledReader *reader, TerrainBrush brush, const Outline *shape) {
    return lay(reader, brush, shape, SHAPE_OF_FENCE);
}

bool walls_lay_tile_shapes(TiledReader *reader, TerrainBrush brush, const Outline *shapes,
                           int32_t count, const Transform *tile) {
    for (int32_t i = 0; i < count; i++) {
        Outline shape = shapes[i];
        shape.transform = transform_chain(tile, &shape.transform);
        if (!lay(reader, brush, &shape, SHAPE_OF_TILE)) {
            return false;
        }
    }
    return true;
}

/* From an open square to the one beside it. */
static bool can_step(const TiledReader *reader, Point from, int32_t direction) {
    const Point to = point_add(from, direction_step(direction));
    return map_is_accessible(reader->draft->level.map, to) &&
           (walls_note(reader, from)->cuts & side_bit(direction)) == 0 &&
           (walls_note(reader, to)->cuts & side_bit(direction + 4)) == 0;
}

/* Whether its open sides are joined only through it, as on a bridge. */
static bool is_passage(const TiledReader *reader, Point square) {
    int32_t parts = 0;
    for (int32_t side = EAST; side < DIRECTION_COUNT; side += 2) {
        const bool joins_next =
            can_step(reader, square, side + 2) && can_step(reader, square, side) &&
            can_step(reader, point_add(square, direction_step(side)), side + 2) &&
            can_step(reader, point_add(square, direction_step(side + 2)), side);
        parts += can_step(reader, square, side) && !joins_next;
    }
    return parts > 1;
}

static int32_t cost_of_blocking(const TiledReader *reader, Point square) {
    const bool is_taken =
        walls_note(reader, square)->is_occupied || !map_is_bare(reader->draft->level.map, square);
    return 2 * is_taken + is_passage(reader, square);
}

void walls_close_cuts(TiledReader *reader) {
    const Map *map = reader->draft->level.map;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const SquareNote note = reader->notes[i];
        for (int32_t side = EAST; side < DIRECTION_COUNT && note.cuts != 0; side += 2) {
            const Point own = map_square(map, i);
            const Point other = point_add(own, direction_step(side));
            if ((note.cuts & side_bit(side)) != 0 && map_is_accessible(map, own) &&
                map_is_accessible(map, other)) {
                const bool spares_own =
                    cost_of_blocking(reader, other) < cost_of_blocking(reader, own);
                walls_lay(reader,
                          (TerrainBrush){note.cut_tile, note.source, reader->draft->lines[i]},
                          spares_own ? other : own);
            }
        }
    }
}

void walls_count(TiledReader *reader) {
    Draft *draft = reader->draft;
    const Map *map = draft->level.map;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (reader->notes[i].source != 0 && !map_is_accessible(map, map_square(map, i))) {
            draft->wall_sources[reader->notes[i].source - 1].squares++;
        }
    }
    int32_t kept = 0;
    bool has_marked = false;
    bool is_all_classes = true;
    for (int32_t i = 0; i < draft->wall_source_count; i++) {
        if (draft->wall_sources[i].squares > 0) {
            has_marked |= reader->wall_clues[i].kind != CLUE_UNPAINTED;
            is_all_classes &= reader->wall_clues[i].kind == CLUE_CLASS;
            draft->wall_sources[kept++] = draft->wall_sources[i];
        }
    }
    draft->wall_source_count = reader->has_kit && is_all_classes ? 0 : kept;
    if (!has_marked && !reader->has_kit && draft->tiled.tiles > 0) {
        problems_warn(reader->problems, 0,
                      "nothing is marked as a wall; name a layer `walls`, or give tiles collision "
                      "shapes or a `solid` property");
    }
}
