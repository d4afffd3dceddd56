#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/ground.h"
#include "level/keys/setting.h"
#include "level/text/sheet.h"
#include "level/text/text_level.h"

/* A symbol hides the ground under it. Where a reader would guess that ground wrongly, the grid
 * shows the ground instead, and what stands there goes under [things]. */
typedef struct GridLayout {
    Map *map;           /* with no ground under the things that are in the grid */
    TileId *guesses;    /* the ground that a reader would give each square */
    int32_t grid_count; /* how many of the level's first things are in the grid */
} GridLayout;

/* Reading keeps the order of things only if those in the grid come first, row by row. */
static int32_t count_grid_things(const Level *level) {
    int32_t previous = -1;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        if ((thing->kind != KIND_PLAIN && thing->kind != KIND_DEFENDER) ||
            thing_has_settings(thing) || !map_is_bare(level->map, thing->square) ||
            map_index(level->map, thing->square) <= previous) {
            return i;
        }
        previous = map_index(level->map, thing->square);
    }
    return level->thing_count;
}

static bool guess_grounds(const Level *level, GridLayout *layout) {
    for (int32_t y = 0; y < level->map->height; y++) {
        for (int32_t x = 0; x < level->map->width; x++) {
            map_set_cell(layout->map, (Point){x, y}, map_cell(level->map, (Point){x, y}));
        }
    }
    for (int32_t i = 0; i < layout->grid_count; i++) {
        map_set_cell(layout->map, level->things[i].square, (Cell){.ground = TILE_NONE});
    }
    free(layout->guesses);
    layout->guesses = ground_guess(level->content, layout->map);
    return layout->guesses != NULL;
}

/* The ground under a wall or a tree never comes into play, and is not worth a line. */
static bool is_guessed_well(const Level *level, const GridLayout *layout, Point square) {
    const Cell cell = map_cell(level->map, square);
    return cell.top == TILE_WALL || cell.top == TILE_TREE ||
           layout->guesses[map_index(level->map, square)] == cell.ground;
}

static bool lay_out(const Level *level, GridLayout *layout) {
    layout->map = map_create(level->map->width, level->map->height, &level->content->tuning);
    layout->grid_count = count_grid_things(level);
    if (layout->map == NULL || !guess_grounds(level, layout)) {
        return false;
    }
    for (int32_t i = 0; i < layout->grid_count; i++) {
        if (!is_guessed_well(level, layout, level->things[i].square)) {
            layout->grid_count = 0;
            return guess_grounds(level, layout);
        }
    }
    return true;
}

static void write_header(const Level *level, Buffer *out) {
    for (HeaderKey key = 0; key < HEADER_COUNT; key++) {
        const size_t start = out->size;
        buffer_printf(out, "%s: ", header_keys[key]);
        const size_t value_start = out->size;
        header_write(level, key, out);
        if (out->size == value_start) {
            buffer_truncate(out, start);
        } else {
            buffer_printf(out, "\n");
        }
    }
}

static void write_grid(const Level *level, const GridLayout *layout, const char *gap, Buffer *out,
                       Buffer *things) {
    int32_t next = 0;
    for (int32_t y = 0; y < level->map->height; y++) {
        for (int32_t x = 0; x < level->map->width; x++) {
            const Point square = {x, y};
            TileId tile = map_tile(level->map, square);
            if (!is_guessed_well(level, layout, square)) {
                buffer_printf(things, "%s %d %d\n", content_name(level->content, SORT_TILE, tile),
                              x, y);
                tile = map_cell(level->map, square).ground;
            }
            uint32_t symbol = tile_symbol(&level->content->tiles[tile]);
            if (next < layout->grid_count && point_equals(level->things[next].square, square)) {
                symbol = level->things[next++].kind == KIND_PLAIN ? SYMBOL_HERO : SYMBOL_DEFENDER;
            }
            char bytes[UTF8_MAX_BYTES + 1];
            buffer_append(out, gap, x > 0 ? strlen(gap) : 0);
            buffer_append(out, bytes, utf8_encode(symbol, bytes));
        }
        buffer_append(out, "\n", 1);
    }
}

static void write_thing(const Level *level, const Thing *thing, Buffer *out) {
    buffer_printf(out, "%s %d %d", thing_name(level, thing), thing->square.x, thing->square.y);
    for (SettingKey key = 0; key < SETTING_COUNT; key++) {
        const size_t start = out->size;
        buffer_printf(out, " %s=", setting_keys[key]);
        const size_t value_start = out->size;
        setting_write(level, thing, key, out);
        buffer_truncate(out, out->size == value_start ? start : out->size);
    }
    buffer_printf(out, "\n");
}

void text_level_write(const Level *level, Buffer *out) {
    GridLayout layout = {0};
    Buffer things = {0};
    const bool is_laid_out = lay_out(level, &layout);
    if (is_laid_out) {
        write_header(level, out);
        buffer_printf(out, "\n[map]\n");
        const size_t start = out->size;
        write_grid(level, &layout, "", out, &things);
        /* Grass in every second column would be read as a spreadsheet's commas. */
        if (sheet_format_of(level->content, buffer_text(out) + start).separator != 0) {
            buffer_truncate(out, start);
            buffer_truncate(&things, 0);
            write_grid(level, &layout, "\t", out, &things);
        }
        for (int32_t i = layout.grid_count; i < level->thing_count; i++) {
            write_thing(level, &level->things[i], &things);
        }
        buffer_printf(out, "%s", things.size > 0 ? "\n[things]\n" : "");
        buffer_append(out, things.bytes, things.size);
    }
    out->failed |= !is_laid_out || things.failed;
    buffer_free(&things);
    free(layout.map);
    free(layout.guesses);
}
