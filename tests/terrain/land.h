/* A map, a landscape and a canvas for the tests of the terrain. */
#pragma once

#include "testing.h"

#include "base/rng.h"
#include "named.h"
#include "present/terrain/terrain.h"

enum {
    LAND_WIDTH = 24,
    LAND_HEIGHT = 16,
};

typedef struct Land {
    Atlas *atlas;
    Landscape *landscape;
    Cell cells[LAND_WIDTH * LAND_HEIGHT];
    Terrain terrain;
    Canvas canvas, other; /* both as large as the map */
} Land;

/* Each test gets a map of bare floor. */
int land_set_up(void **state);
int land_tear_down(void **state);
#define LAND_TEST(name) cmocka_unit_test_setup_teardown(name, land_set_up, land_tear_down)

/* Ground replaces the whole square, and any other tile its top. */
void land_place(Land *land, Rect squares, TileId tile);
void land_clear(Land *land, TileId ground);

/* Drops small patches of any tile at random. */
void land_scatter(Land *land, Rng *rng, int32_t patches);

/* Draws the whole map, with its props. */
void land_draw(Land *land, Canvas *canvas, int32_t tick);

int32_t count_differences(const Canvas *a, const Canvas *b, Rect area);
int32_t mean_luma(const Canvas *canvas, Rect area);
