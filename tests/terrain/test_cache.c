/* However the land is cut into plots and kept, it looks as if painted afresh in one piece. */
#include "land.h"

#include "present/terrain/plot.h"

static void assert_as_if_fresh(Land *land, Point camera, int32_t tick) {
    landscape_draw(land->landscape, &land->canvas, &land->terrain, camera, tick);
    Landscape *fresh = landscape_create(NULL);
    assert_non_null(fresh);
    landscape_use(fresh, land->atlas, testing_content());
    landscape_draw(fresh, &land->other, &land->terrain, camera, tick);
    landscape_free(fresh);
    assert_int_equal(count_differences(&land->canvas, &land->other, land->canvas.clip), 0);
}

static void changes_show_though_the_revision_recurs(void **state) {
    Land *land = *state;
    Rng rng = rng_seeded(1);
    land_scatter(land, &rng, 80);
    for (int32_t round = 0; round < 24; round++) {
        land->terrain.theme = round / 6;
        land_scatter(land, &rng, 1);
        assert_as_if_fresh(land, (Point){0, 0}, 5);
    }
}

static void what_moves_is_never_left_behind(void **state) {
    Land *land = *state;
    Rng rng = rng_seeded(5);
    land_scatter(land, &rng, 120);
    land->terrain.theme = THEME(foundry);
    for (int32_t tick = 0; tick < 26; tick++) {
        assert_as_if_fresh(land, (Point){0, 0}, tick);
    }
    assert_as_if_fresh(land, (Point){0, 0}, 3);
}

static void the_largest_map_scrolls_to_its_corners(void **state) {
    enum {
        SIDE = 1024,
        END = SIDE * TILE_ART - 200
    };
    static Cell cells[SIDE * SIDE];
    Land *land = *state;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        cells[i] = (Cell){.ground = i % 7 < 3 ? TILE_WATER : TILE_GRASS};
    }
    land->terrain = (Terrain){.width = SIDE, .height = SIDE, .cells = cells};
    const Point cameras[] = {{-99, -70}, {0, 0}, {131, 3}, {768, 512}, {END, 0}, {END, END}};
    for (int32_t i = 0; i < COUNT_OF(cameras); i++) {
        assert_as_if_fresh(land, cameras[i], 5);
    }
}

static void the_land_moves_with_the_camera(void **state) {
    Land *land = *state;
    Rng rng = rng_seeded(2);
    land_scatter(land, &rng, 80);
    const Point camera = {-37, 21};
    landscape_draw(land->landscape, &land->canvas, &land->terrain, camera, 9);
    canvas_copy(&land->other, canvas_image(&land->canvas, land->canvas.clip), camera);
    landscape_draw(land->landscape, &land->canvas, &land->terrain, (Point){0, 0}, 9);
    assert_int_equal(count_differences(&land->canvas, &land->other, (Rect){0, 21, 340, 230}), 0);
}

/* A plot laid across the corner where four meet has their seams in its middle. */
static void plots_join_without_a_seam(void **state) {
    static Easel easel;
    static Plot plot;
    Land *land = *state;
    easel_init(&easel);
    Rng rng = rng_seeded(3);
    const Point corner = {PLOT_SQUARES / 2, PLOT_SQUARES / 2};
    const Rect area = {PLOT_ART / 2, PLOT_ART / 2, PLOT_ART, PLOT_ART};
    Canvas clipped = canvas_clipped(&land->canvas, area);
    for (int32_t round = 0; round < 100; round++) {
        const Theme theme = (Theme)(round % THEME(space));
        Tileset tileset;
        tileset_init(&tileset, land->atlas, testing_content(), theme);
        land->terrain.theme = (int32_t)theme;
        land_clear(land, round % 3 == 0 ? TILE_PIT : TILE_FLOOR);
        land_scatter(land, &rng, 70);
        landscape_draw(land->landscape, &clipped, &land->terrain, (Point){0, 0}, round);
        plot_refresh(&plot, &easel, &tileset, &land->terrain, corner);
        plot_move(&plot, &easel, &tileset, (Rect){0, 0, PLOT_ART, PLOT_ART}, round);
        canvas_copy(&land->other, (Image){plot.pixels, PLOT_ART, PLOT_ART, PLOT_ART, {0, 0}},
                    (Point){area.x, area.y});
        assert_int_equal(count_differences(&land->canvas, &land->other, area), 0);
    }
}

static void drawing_covers_the_clip_and_nothing_else(void **state) {
    Land *land = *state;
    Rng rng = rng_seeded(4);
    land_scatter(land, &rng, 120);
    const Rect clip = {13, 7, 301, 222};
    Canvas clipped = canvas_clipped(&land->canvas, clip);
    for (int32_t theme = 0; theme < testing_content()->theme_count; theme++) {
        land->terrain.theme = theme;
        canvas_clear(&land->canvas, 0);
        landscape_draw(land->landscape, &clipped, &land->terrain, (Point){-40, -40}, INT32_MAX);
        for (int32_t y = 0; y < land->canvas.height; y++) {
            for (int32_t x = 0; x < land->canvas.width; x++) {
                assert_int_equal(colour_alpha(*canvas_at(&land->canvas, x, y)),
                                 rect_contains(clip, (Point){x, y}) ? OPAQUE : 0);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAND_TEST(changes_show_though_the_revision_recurs),
        LAND_TEST(what_moves_is_never_left_behind),
        LAND_TEST(the_largest_map_scrolls_to_its_corners),
        LAND_TEST(the_land_moves_with_the_camera),
        LAND_TEST(plots_join_without_a_seam),
        LAND_TEST(drawing_covers_the_clip_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
