#include "store/format/cells.h"

#include "store/format/names.h"

enum {
    PLANES = 3
};

void cells_write(Buffer *out, const Cell *cells, int32_t count) {
    const size_t area = (size_t)count;
    uint8_t *planes = buffer_extend(out, PLANES * area);
    for (size_t i = 0; planes != NULL && i < area; i++) {
        planes[i] = cells[i].ground;
        planes[area + i] = cells[i].top;
        planes[2 * area + i] = cells[i].wear;
    }
}

bool cell_is_possible(const Content *content, Cell cell) {
    return content_tile_is(content, cell.ground, TRAIT_GROUND) &&
           !content_tile_is(content, cell.top, TRAIT_GROUND);
}

bool cells_read(Source *source, Reader *reader, Cell *cells, int32_t count) {
    const size_t area = (size_t)count;
    const Reader planes = read_bytes(reader, PLANES * area);
    if (planes.failed) {
        return source_damaged(source, "its map has too few cells");
    }
    for (size_t i = 0; i < area; i++) {
        TileId ground = planes.at[i];
        TileId top = planes.at[area + i];
        if (!names_translate(source, SORT_TILE, &ground) ||
            !names_translate(source, SORT_TILE, &top)) {
            return false;
        }
        cells[i] = (Cell){(uint8_t)ground, (uint8_t)top, planes.at[2 * area + i]};
        if (!cell_is_possible(source->content, cells[i])) {
            return source_impossible(source, "a square has the ground %d and the top %d",
                                     cells[i].ground, cells[i].top);
        }
    }
    return true;
}
