#include "present/terrain/terrain.h"

#include <stdlib.h>
#include <string.h>

#include "present/terrain/plot.h"
#include "present/terrain/space.h"

enum {
    /* Enough plots for an ordinary level, which is then painted only once. A larger map wraps round
     * them, so a plot that scrolls in takes the place of one that has long scrolled out. */
    PLOTS_ACROSS = 9,
    PLOTS_DOWN = 6,
    PROP_REACH = TILE_ART + 2,
    FLICKER_TICKS = 7,
};

_Static_assert((PLOTS_ACROSS - 1) * PLOT_ART >= CANVAS_WIDTH &&
                   (PLOTS_DOWN - 1) * PLOT_ART >= CANVAS_HEIGHT,
               "the plots must cover the canvas wherever the camera is");

struct Landscape {
    const Atlas *atlas;
    const Content *content;
    Theme theme; /* of the tileset, or -1 */
    Tileset tileset;
    Easel easel;
    Plot plots[PLOTS_DOWN][PLOTS_ACROSS];
    Space space;
};

Landscape *landscape_create(Error *error) {
    Landscape *landscape = calloc(1, sizeof *landscape);
    if (!landscape) {
        error_set(error, "out of memory for the terrain");
        return NULL;
    }
    easel_init(&landscape->easel);
    return landscape;
}

void landscape_use(Landscape *landscape, const Atlas *atlas, const Content *content) {
    landscape->atlas = atlas;
    landscape->content = content;
    landscape->theme = -1;
    landscape->space.is_painted = false;
    for (int32_t y = 0; y < PLOTS_DOWN; y++) {
        for (int32_t x = 0; x < PLOTS_ACROSS; x++) {
            landscape->plots[y][x].is_painted = false;
        }
    }
}

void landscape_set_light(Landscape *landscape, Colour light) {
    landscape->easel.light = colour_with_alpha(light, OPAQUE);
}

static const Tileset *tileset_for(Landscape *landscape, const Terrain *terrain) {
    if (landscape->theme != terrain->theme) {
        landscape->theme = terrain->theme;
        tileset_init(&landscape->tileset, landscape->atlas, landscape->content, terrain->theme);
    }
    return &landscape->tileset;
}

void landscape_free(Landscape *landscape) {
    free(landscape);
}

/* The cells of a grid that an area touches. */
static Rect cells_under(Rect area, int32_t cell_side) {
    const int32_t left = int_floor_div(area.x, cell_side);
    const int32_t top = int_floor_div(area.y, cell_side);
    return (Rect){left, top, int_floor_div(area.x + area.width - 1, cell_side) - left + 1,
                  int_floor_div(area.y + area.height - 1, cell_side) - top + 1};
}

static int32_t wrap(int32_t value, int32_t count) {
    return value - int_floor_div(value, count) * count;
}

static Plot *plot_at(Landscape *landscape, int32_t x, int32_t y) {
    return &landscape->plots[wrap(y, PLOTS_DOWN)][wrap(x, PLOTS_ACROSS)];
}

/* Whole rows of the canvas in turn, which memory serves faster than whole plots. */
static void copy_row(Landscape *landscape, Colour *out, Point first, int32_t width) {
    const int32_t down = int_floor_div(first.y, PLOT_ART);
    for (int32_t x = first.x; x < first.x + width;) {
        const Plot *plot = plot_at(landscape, int_floor_div(x, PLOT_ART), down);
        const int32_t skipped = wrap(x, PLOT_ART);
        const int32_t count = int_min(PLOT_ART - skipped, first.x + width - x);
        memcpy(out + (x - first.x), &plot->pixels[wrap(first.y, PLOT_ART) * PLOT_ART + skipped],
               (size_t)count * sizeof *out);
        x += count;
    }
}

/* The plots are enough for a canvas of the usual size. */
static void draw_screenful(Landscape *landscape, Canvas *canvas, Rect part, const Terrain *terrain,
                           Point camera, int32_t tick) {
    const Tileset *tileset = tileset_for(landscape, terrain);
    const Rect area = {camera.x + part.x, camera.y + part.y, part.width, part.height};
    const Rect seen = cells_under(area, PLOT_ART);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            Plot *plot = plot_at(landscape, x, y);
            plot_refresh(plot, &landscape->easel, tileset, terrain,
                         point_times((Point){x, y}, PLOT_SQUARES));
            plot_move(plot, &landscape->easel, tileset,
                      (Rect){area.x - x * PLOT_ART, area.y - y * PLOT_ART, area.width, area.height},
                      tick);
        }
    }
    for (int32_t y = 0; y < part.height; y++) {
        copy_row(landscape, canvas_at(canvas, part.x, part.y + y), (Point){area.x, area.y + y},
                 part.width);
    }
}

void landscape_draw(Landscape *landscape, Canvas *canvas, const Terrain *terrain, Point camera,
                    int32_t tick) {
    const Rect clip = canvas->clip;
    for (int32_t y = clip.y; y < clip.y + clip.height; y += CANVAS_HEIGHT) {
        for (int32_t x = clip.x; x < clip.x + clip.width; x += CANVAS_WIDTH) {
            const Rect part = rect_overlap((Rect){x, y, CANVAS_WIDTH, CANVAS_HEIGHT}, clip);
            draw_screenful(landscape, canvas, part, terrain, camera, tick);
        }
    }
}

/* Empty for a square with no prop. */
static Image prop_image(const Tileset *tileset, Cell cell, Point square, int32_t tick) {
    const LandTile *tile = &tileset->tiles[cell.top];
    const int32_t luck = noise_hash(square, ROLL_VARIANT);
    if (tile->form == FORM_LAMP) {
        return sprite_frame(tile->sprite, tick / tile->sprite->frame_ticks + luck % TILE_ART);
    }
    if (tile->form != FORM_FIXTURE) {
        return (Image){0};
    }
    return sprite_frame(tile->sprite,
                        tile->wears ? int_min(cell.wear, tile->sprite->frame_count - 1) : luck);
}

int32_t landscape_props(Landscape *landscape, const Terrain *terrain, Rect area, int32_t tick,
                        Prop *props, int32_t capacity) {
    const Tileset *tileset = tileset_for(landscape, terrain);
    const Rect squares = cells_under(rect_grown(area, PROP_REACH), TILE_ART);
    int32_t count = 0;
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        for (int32_t x = squares.x; x < squares.x + squares.width && count < capacity; x++) {
            const Cell cell = terrain_cell(terrain, (Point){x, y});
            const Image image = prop_image(tileset, cell, (Point){x, y}, tick);
            if (image.pixels) {
                props[count++] = (Prop){image, square_middle(x, y), cell.top,
                                        tileset->tiles[cell.top].form == FORM_LAMP};
            }
        }
    }
    return count;
}

static Light torch_light(const LandStyle *style, Point square, int32_t tick) {
    const int32_t flicker = noise_hash(square, tick / FLICKER_TICKS) % 4;
    return (Light){point_add(square_middle(square.x, square.y), (Point){0, -3}),
                   style->lighting.radius - flicker, style->lighting.lamp};
}

int32_t landscape_lights(Landscape *landscape, const Terrain *terrain, Rect area, int32_t tick,
                         Light *lights, int32_t capacity) {
    const Tileset *tileset = tileset_for(landscape, terrain);
    const LandStyle *style = tileset->style;
    const Rect squares = cells_under(rect_grown(area, style->lighting.radius), TILE_ART);
    int32_t count = 0;
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        for (int32_t x = squares.x; x < squares.x + squares.width && count < capacity; x++) {
            const Point square = {x, y};
            if (tileset->tiles[terrain_cell(terrain, square).top].form == FORM_LAMP) {
                lights[count++] = torch_light(style, square, tick);
            }
        }
    }
    return count;
}

void landscape_draw_space(Landscape *landscape, Canvas *canvas, int32_t tick) {
    space_draw(&landscape->space, landscape->atlas, canvas, tick);
}
