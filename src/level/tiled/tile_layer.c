/* A layer of tiles: its cells go to the art as they are, and to the level by their meaning. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "level/tiled/cells.h"
#include "level/tiled/solid.h"

typedef struct CellPainter CellPainter;

/* Is given each cell that is not empty, with its square in the level. */
typedef bool CellVisitor(CellPainter *painter, Point square, uint32_t gid, int32_t line);

struct CellPainter {
    TiledReader *reader;
    const MapLayer *layer;
    CellVisitor *visit;
    const char *encoding, *compression;
    Rect *painted;      /* for measuring */
    uint32_t *art_gids; /* may be null */
    Point shift;        /* the layer's offset, to the nearest square */
    int64_t paid_cells; /* charged to the budget and not yet decoded */
    bool has_strays;    /* tiles of no tileset */
    uint32_t gid;       /* the last one, since it tends to repeat; the rest follows from it */
    const TiledTileset *tileset;
    const TiledTile *tile;
    Meaning meaning;
    Imprint imprint;
    TerrainBrush brush;
};

static void look_up(CellPainter *painter, uint32_t gid, int32_t line) {
    TiledReader *reader = painter->reader;
    const TiledTileset *tileset = painter->tileset = tileset_of_gid(&reader->art, gid);
    const TiledTile *tile = painter->tile = tileset_tile(tileset, gid);
    painter->gid = gid;
    painter->meaning = tile != NULL ? meaning_with_defaults(reader, tile->meaning) : (Meaning){0};
    painter->imprint = imprint_of_cell(painter->layer, tileset, &painter->meaning,
                                       tile != NULL && tile->shape_count > 0);
    painter->brush = walls_brush(reader, painter->imprint.piece.tile, painter->imprint.clue, line);
    if (tileset == NULL && !painter->has_strays) {
        painter->has_strays = true;
        problems_warn(reader->problems, line, "tile %u is in no tileset; the game's art stands in",
                      gid & TILED_ID_MASK);
    }
}

/* The numbers that a conveyor or a mirror would have after the gid's flips. */
static TileTuning turn_numbers(TileTuning tile, uint32_t gid) {
    const int32_t mirrors = TRAIT_MIRROR_RISING | TRAIT_MIRROR_FALLING;
    const bool flips_x = (gid & TILED_FLIP_X) != 0;
    const bool flips_y = (gid & TILED_FLIP_Y) != 0;
    tile.traits ^= (tile.traits & mirrors) != 0 && flips_x != flips_y ? mirrors : 0;
    if (tile.carries != 0) {
        Point step = direction_step(2 * (tile.carries - 1));
        step = (gid & TILED_FLIP_DIAGONAL) != 0 ? (Point){step.y, step.x} : step;
        step = (Point){flips_x ? -step.x : step.x, flips_y ? -step.y : step.y};
        tile.carries = (int32_t)direction_of(step) / 2 + 1;
    }
    return tile;
}

/* Finds the tile that has the turned numbers. A pack may have several sets of conveyors, so the
 * search goes outward from this tile's place in the data. */
static TileId find_turned(const Tuning *tuning, TileId tile, uint32_t gid) {
    const TileTuning wanted = turn_numbers(tuning->tiles[tile], gid);
    for (int32_t i = 0; i < 2 * tuning->tile_count; i++) {
        const TileId other = tile + (i % 2 == 0 ? -i / 2 : i / 2 + 1);
        if (other > TILE_NONE && other < tuning->tile_count &&
            memcmp(&tuning->tiles[other], &wanted, sizeof wanted) == 0) {
            return other;
        }
    }
    return tile;
}

/* Turning a conveyor or a mirror in Tiled turns it in the game. */
static TileId turn(TiledReader *reader, TileId tile, uint32_t gid) {
    uint8_t *turned = &reader->turned[tile][gid / TILED_FLIP_DIAGONAL];
    if (*turned == TILE_NONE) {
        *turned = (uint8_t)find_turned(&reader->content->tuning, tile, gid);
    }
    return *turned;
}

static bool lay_shapes(const CellPainter *painter, TerrainBrush brush, Point square) {
    const TiledArt *art = &painter->reader->art;
    const TiledTile *tile = painter->tile;
    TiledBox box = tileset_cell_box(art, painter->tileset, tile, painter->gid);
    box.x += (double)square.x * art->tile_width + painter->layer->x;
    box.y += (double)square.y * art->tile_height + painter->layer->y;
    const Transform transform =
        transform_tile(tileset_tile_size(painter->tileset, tile), box, painter->gid);
    return walls_lay_tile_shapes(painter->reader, brush, tile->shapes, tile->shape_count,
                                 &transform);
}

static bool paint_cell(CellPainter *painter, Point square, uint32_t gid, int32_t line) {
    Draft *draft = painter->reader->draft;
    draft->tiled.tiles++;
    if (painter->art_gids != NULL && map_contains(draft->level.map, square)) {
        painter->art_gids[map_index(draft->level.map, square)] = gid;
    }
    if (gid != painter->gid) {
        look_up(painter, gid, line);
    }
    TiledReader *reader = painter->reader;
    const Piece piece = painter->imprint.piece;
    TerrainBrush brush = {painter->brush.tile, painter->brush.source, line};
    const Point shifted = point_add(square, painter->shift);
    if (!map_contains(draft->level.map, shifted)) {
        return true;
    }
    walls_note(reader, shifted)->is_painted = true;
    if (!piece_is_known(piece)) {
        if (painter->meaning.role != ROLE_NONE) {
            start_add_marker(reader, shifted, painter->meaning.role, line);
        }
        return true;
    }
    if (painter->imprint.by_shapes) {
        return lay_shapes(painter, brush, square);
    }
    if (piece.kind == KIND_NONE && !tile_is(draft->level.map, piece.tile, TRAIT_LOOTABLE)) {
        brush.tile = turn(reader, piece.tile, gid);
        walls_lay(reader, brush, shifted);
        return true;
    }
    Placement placement = {.piece = piece, .square = shifted, .line = line};
    meaning_apply(reader, &painter->meaning, &placement);
    return tiled_place(reader, &placement);
}

static bool visit_cells(CellPainter *painter, const Cells *cells, Point corner) {
    const uint32_t *gid = cells->gids;
    for (int32_t y = 0; y < cells->height; y++) {
        for (int32_t x = 0; x < cells->width; x++, gid++) {
            const Point square = {corner.x + x, corner.y + y};
            if ((*gid & TILED_ID_MASK) != 0 &&
                !painter->visit(painter, square, *gid, cells->row_lines[y])) {
                return false;
            }
        }
    }
    return true;
}

static bool read_block(CellPainter *painter, const Node *data, Rect squares) {
    TiledReader *reader = painter->reader;
    if (squares.width < 1 || squares.height < 1 || squares.width > MAP_MAX_SIDE ||
        squares.height > MAP_MAX_SIDE) {
        return problems_error(reader->problems, data->line,
                              "the layer is %d x %d tiles; the limits are 1 x 1 and %d x %d",
                              squares.width, squares.height, MAP_MAX_SIDE, MAP_MAX_SIDE);
    }
    if (strcmp(data->name, "data") == 0 && node_next(data) != NULL) {
        return problems_error(reader->problems, data->line,
                              "the layer's data must be one list of plain whole numbers");
    }
    const size_t count = (size_t)squares.width * (size_t)squares.height;
    painter->paid_cells -= (int64_t)count;
    if (painter->paid_cells < 0 && !budget_spend(&reader->budget, count * 4, data->line)) {
        return false;
    }
    int32_t row_lines[MAP_MAX_SIDE];
    const Cells cells = {painter->encoding,
                         painter->compression,
                         squares.width,
                         squares.height,
                         calloc(count, sizeof(uint32_t)),
                         row_lines};
    if (cells.gids == NULL) {
        return problems_error(reader->problems, data->line, "out of memory");
    }
    const Point corner = point_sub((Point){squares.x, squares.y}, reader->origin);
    const bool ok =
        cells_decode(&cells, data, reader->problems) && visit_cells(painter, &cells, corner);
    free(cells.gids);
    return ok;
}

/* An infinite map keeps its cells in chunks. */
static const Node *first_chunk(const MapLayer *layer) {
    const Node *chunk = node_child(layer->node, "chunk");
    return chunk != NULL ? chunk : node_child(node_child(layer->node, "data"), "chunk");
}

static Rect chunk_squares(const Node *chunk) {
    enum {
        FAR = 1 << 28
    };
    return (Rect){int_clamp(node_int(chunk, "x", 0), -FAR, FAR),
                  int_clamp(node_int(chunk, "y", 0), -FAR, FAR),
                  int_clamp(node_int(chunk, "width", 0), 0, FAR),
                  int_clamp(node_int(chunk, "height", 0), 0, FAR)};
}

static bool read_blocks(CellPainter *painter) {
    const TiledReader *reader = painter->reader;
    const Node *layer = painter->layer->node;
    const Node *data = node_child(layer, "data");
    const Node *format = node_child(data, "encoding") != NULL ? data : layer;
    const Node *chunk = first_chunk(painter->layer);
    painter->encoding = node_text(format, "encoding");
    painter->compression = node_text(format, "compression");
    if (chunk == NULL && !reader->is_infinite) {
        const Rect squares = {0, 0, node_int(layer, "width", reader->art.width),
                              node_int(layer, "height", reader->art.height)};
        return read_block(painter, data != NULL ? data : layer, squares);
    }
    for (; chunk != NULL; chunk = node_next(chunk)) {
        const Node *inner = node_child(chunk, "data");
        if (!read_block(painter, inner != NULL ? inner : chunk, chunk_squares(chunk))) {
            return false;
        }
    }
    return true;
}

static void widen(Rect *rect, Rect more) {
    if (rect->width == 0) {
        *rect = more;
        return;
    }
    const Point low = {int_min(rect->x, more.x), int_min(rect->y, more.y)};
    *rect = (Rect){low.x, low.y, int_max(rect->x + rect->width, more.x + more.width) - low.x,
                   int_max(rect->y + rect->height, more.y + more.height) - low.y};
}

static bool measure_cell(CellPainter *painter, Point square, uint32_t gid, int32_t line) {
    (void)gid;
    (void)line;
    widen(painter->painted, (Rect){square.x, square.y, 1, 1});
    return true;
}

bool tile_layer_measure(TiledReader *reader, const MapLayer *layer, Extent *extent) {
    for (const Node *chunk = first_chunk(layer); chunk != NULL; chunk = node_next(chunk)) {
        widen(&extent->chunks, chunk_squares(chunk));
    }
    CellPainter painter = {
        .reader = reader, .layer = layer, .visit = measure_cell, .painted = &extent->painted};
    return first_chunk(layer) == NULL || read_blocks(&painter);
}

bool tile_layer_read(TiledReader *reader, const MapLayer *layer, TiledLayer *art) {
    const int32_t area = reader->art.width * reader->art.height;
    const size_t size = (size_t)area * sizeof(uint32_t);
    /* The charge is the same either way, so a level that loads can also be drawn. */
    art->gids = reader->keeps_art ? arena_alloc(&reader->kept, size, layer->node->line) : NULL;
    if (reader->keeps_art ? art->gids == NULL
                          : !budget_spend(&reader->budget, size, layer->node->line)) {
        return false;
    }
    CellPainter painter = {
        .reader = reader,
        .layer = layer,
        .art_gids = art->gids,
        .visit = paint_cell,
        .shift = {(int32_t)floor(layer->x / reader->art.tile_width + 0.5),
                  (int32_t)floor(layer->y / reader->art.tile_height + 0.5)},
        .paid_cells = area,
    };
    reader->draft->tiled.tile_layers++;
    return read_blocks(&painter);
}
