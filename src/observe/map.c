/* The map as rows of symbols, and what each symbol means. */
#include "base/text.h"
#include "observe/parts.h"

static json_t *rows_json(const Content *content, const Terrain *terrain, bool with_tops) {
    json_t *rows = json_array();
    Buffer row = {0};
    const Cell *cell = terrain->cells;
    for (int32_t y = 0; y < terrain->height; y++) {
        buffer_truncate(&row, 0);
        for (int32_t x = 0; x < terrain->width; x++, cell++) {
            const int tile = with_tops && cell->top != TILE_NONE ? cell->top : cell->ground;
            char symbol[UTF8_MAX_BYTES + 1];
            buffer_append(&row, symbol, utf8_encode(tile_symbol(&content->tiles[tile]), symbol));
        }
        rows = json_appended(rows, row.failed ? NULL : json_string(buffer_text(&row)));
    }
    buffer_free(&row);
    return rows;
}

json_t *observe_map(const Observed *seen) {
    const Terrain *terrain = &seen->scene->terrain;
    return json_pack("{si si so so}", "width", terrain->width, "height", terrain->height, "rows",
                     rows_json(seen->content, terrain, true), "ground",
                     rows_json(seen->content, terrain, false));
}

json_t *observe_legend(const Observed *seen) {
    json_t *legend = json_object();
    for (TileId id = TILE_FLOOR; id < content_count(seen->content, SORT_TILE); id++) {
        const Tile *tile = &seen->content->tiles[id];
        char symbol[UTF8_MAX_BYTES + 1];
        utf8_encode(tile_symbol(tile), symbol);
        legend = json_merged(legend, json_pack("{s{ss sb}}", symbol, "name", tile_name(tile),
                                               "solid", tile_collides(tile)));
    }
    return legend;
}
