#include "land.h"

#include <stdlib.h>

int land_set_up(void **state) {
    Land *land = calloc(1, sizeof *land);
    *state = land;
    if (!land) {
        return 1;
    }
    Error error;
    land->terrain = (Terrain){.width = LAND_WIDTH, .height = LAND_HEIGHT, .cells = land->cells};
    land_clear(land, TILE_FLOOR);
    land->atlas = atlas_load(&error);
    land->landscape = land->atlas ? landscape_create(&error) : NULL;
    if (land->landscape &&
        canvas_init(&land->canvas, LAND_WIDTH * TILE_ART, LAND_HEIGHT * TILE_ART, &error) &&
        canvas_init(&land->other, LAND_WIDTH * TILE_ART, LAND_HEIGHT * TILE_ART, &error)) {
        landscape_use(land->landscape, land->atlas, testing_content());
        return 0;
    }
    print_error("%s\n", error.message);
    return 1;
}

int land_tear_down(void **state) {
    Land *land = *state;
    canvas_free(&land->canvas);
    canvas_free(&land->other);
    landscape_free(land->landscape);
    atlas_free(land->atlas);
    free(land);
    return 0;
}

void land_place(Land *land, Rect squares, TileId tile) {
    squares = rect_overlap(squares, (Rect){0, 0, LAND_WIDTH, LAND_HEIGHT});
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        for (int32_t x = squares.x; x < squares.x + squares.width; x++) {
            Cell *cell = &land->cells[y * LAND_WIDTH + x];
            *cell = content_tile_is(testing_content(), tile, TRAIT_GROUND)
                        ? (Cell){.ground = (uint8_t)tile}
                        : (Cell){.ground = cell->ground, .top = (uint8_t)tile};
        }
    }
}

void land_clear(Land *land, TileId ground) {
    land_place(land, (Rect){0, 0, LAND_WIDTH, LAND_HEIGHT}, ground);
}

void land_scatter(Land *land, Rng *rng, int32_t patches) {
    for (int32_t i = 0; i < patches; i++) {
        Rect patch;
        patch.x = rng_below(rng, LAND_WIDTH);
        patch.y = rng_below(rng, LAND_HEIGHT);
        patch.width = rng_between(rng, 1, 4);
        patch.height = rng_between(rng, 1, 4);
        const TileId others[] = {TILE(tall_grass), TILE(oil), TILE(shallows), TILE(seal)};
        const int32_t roll = rng_between(rng, TILE_FLOOR - COUNT_OF(others), TILE_CRATE);
        land_place(land, patch, roll < TILE_FLOOR ? others[TILE_FLOOR - 1 - roll] : roll);
    }
}

void land_draw(Land *land, Canvas *canvas, int32_t tick) {
    landscape_draw(land->landscape, canvas, &land->terrain, (Point){0, 0}, tick);
    Prop props[LAND_WIDTH * LAND_HEIGHT];
    const int32_t count = landscape_props(land->landscape, &land->terrain, canvas->clip, tick,
                                          props, COUNT_OF(props));
    for (int32_t i = 0; i < count; i++) {
        canvas_blit(canvas, props[i].image, props[i].at, (Paint){0});
    }
}

int32_t count_differences(const Canvas *a, const Canvas *b, Rect area) {
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            count += *canvas_at(a, x, y) != *canvas_at(b, x, y);
        }
    }
    return count;
}

int32_t mean_luma(const Canvas *canvas, Rect area) {
    int32_t sum = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            sum += colour_luma(*canvas_at(canvas, x, y));
        }
    }
    return int_scale(sum, 1, area.width * area.height);
}
