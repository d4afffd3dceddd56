/* What a player must be able to tell from the land, in every theme. */
#include "land.h"

#include "present/terrain/plot.h"

static const Rect middle = {9, 6, 1, 1};
static const Rect middle_pixels = {9 * TILE_ART, 6 * TILE_ART, TILE_ART, TILE_ART};

static void draw_alone(Land *land, Canvas *canvas, TileId tile, int32_t tick) {
    land_clear(land, TILE_FLOOR);
    land_place(land, middle, tile);
    Canvas clipped = canvas_clipped(canvas, middle_pixels);
    land_draw(land, &clipped, tick);
}

static void no_two_tiles_look_alike(void **state) {
    Land *land = *state;
    for (land->terrain.theme = 0; land->terrain.theme < THEME(space); land->terrain.theme++) {
        /* Side by side along the top of the other canvas. */
        for (int32_t tile = TILE_FLOOR; tile <= TILE_GATE; tile++) {
            draw_alone(land, &land->canvas, (TileId)tile, 0);
            canvas_copy(&land->other, canvas_image(&land->canvas, middle_pixels),
                        square_corner(tile - TILE_FLOOR, 0));
            for (int32_t earlier = TILE_FLOOR; earlier < tile && tile != TILE_WEB; earlier++) {
                const Rect kept = square_rect(earlier - TILE_FLOOR, 0);
                canvas_copy(&land->canvas, canvas_image(&land->canvas, middle_pixels),
                            (Point){kept.x, kept.y});
                assert_in_range(count_differences(&land->canvas, &land->other, kept), 40, 256);
            }
        }
    }
}

static void only_what_should_move_does(void **state) {
    Land *land = *state;
    for (land->terrain.theme = 0; land->terrain.theme < THEME(space); land->terrain.theme++) {
        for (TileId tile = TILE_FLOOR; tile <= TILE_GATE; tile++) {
            draw_alone(land, &land->canvas, tile, 0);
            draw_alone(land, &land->other, tile, 205);
            const bool should_move = tile == TILE_WATER || tile == TILE_TORCH ||
                                     (tile >= TILE_CONVEYOR_EAST && tile <= TILE_CONVEYOR_NORTH) ||
                                     (tile == TILE_PIT && land->terrain.theme == THEME(foundry));
            assert_int_equal(count_differences(&land->canvas, &land->other, middle_pixels) > 0,
                             should_move);
        }
    }
}

static void a_belt_runs_the_way_it_carries(void **state) {
    Land *land = *state;
    const int32_t frame_ticks = atlas_find(land->atlas, "terrain.conveyor")->frame_ticks;
    for (int32_t turn = 0; turn < 4; turn++) {
        const Point step = direction_step(EAST + 2 * turn);
        draw_alone(land, &land->canvas, (TileId)(TILE_CONVEYOR_EAST + turn), 0);
        const Rect bed = rect_grown(middle_pixels, -4);
        canvas_copy(&land->other, canvas_image(&land->canvas, middle_pixels),
                    (Point){middle_pixels.x + step.x, middle_pixels.y + step.y});
        land_draw(land, &land->canvas, frame_ticks);
        assert_int_equal(count_differences(&land->canvas, &land->other, bed), 0);
    }
}

static void each_hit_shows_on_a_pillar(void **state) {
    Land *land = *state;
    land_place(land, middle, TILE_PILLAR);
    Cell *pillar = &land->cells[middle.y * LAND_WIDTH + middle.x];
    for (land->terrain.theme = 0; land->terrain.theme < THEME(space); land->terrain.theme++) {
        for (pillar->wear = 0;
             pillar->wear + 1 < testing_content()->tuning.tiles[TILE_PILLAR].hits;) {
            land_draw(land, &land->canvas, 0);
            pillar->wear++;
            land_draw(land, &land->other, 0);
            assert_true(count_differences(&land->canvas, &land->other, land->canvas.clip) > 15);
        }
    }
}

/* Whatever the ground, a wall hides its own square and leaves those around it in view. */
static void a_wall_covers_just_its_square_in_every_neighbourhood(void **state) {
    Land *land = *state;
    const Rect around = rect_grown(middle_pixels, TILE_ART);
    Canvas on_floor = canvas_clipped(&land->canvas, around);
    Canvas on_water = canvas_clipped(&land->other, around);
    const Point centre = {3, 3};
    for (int32_t neighbours = 0; neighbours < 1 << DIRECTION_COUNT; neighbours++) {
        land->terrain.theme = neighbours / 3 % THEME(space);
        for (int32_t pass = 0; pass < 2; pass++) {
            land_clear(land, pass ? TILE_WATER : TILE_FLOOR);
            land_place(land, (Rect){centre.x, centre.y, 1, 1}, TILE_WALL);
            for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
                const Point next = point_add(centre, direction_step(direction));
                land_place(land, (Rect){next.x, next.y, neighbours >> direction & 1, 1}, TILE_WALL);
            }
            const Point camera = square_corner(centre.x - middle.x, centre.y - middle.y);
            landscape_draw(land->landscape, pass ? &on_water : &on_floor, &land->terrain, camera,
                           0);
        }
        assert_in_range(count_differences(&on_floor, &on_water, middle_pixels), 0, 20);
        for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Point next = point_add((Point){middle.x, middle.y}, direction_step(direction));
            const int32_t ground =
                count_differences(&on_floor, &on_water, square_rect(next.x, next.y));
            assert_true(neighbours >> direction & 1 ? ground <= 20 : ground >= 252);
        }
    }
}

/* Dark monsters and bright loot both need a middle tone behind them, and saucers a dark one. */
static void ground_is_mid_toned_and_the_wilderness_dark(void **state) {
    Land *land = *state;
    const TileId grounds[] = {TILE_FLOOR, TILE_GRASS, TILE_PATH, TILE_ICE};
    const Rect inland = rect_grown(land->canvas.clip, -2 * TILE_ART);
    for (land->terrain.theme = 0; land->terrain.theme < THEME(space); land->terrain.theme++) {
        for (int32_t i = 0; i < COUNT_OF(grounds); i++) {
            land_clear(land, grounds[i]);
            land_draw(land, &land->canvas, 0);
            assert_in_range(mean_luma(&land->canvas, inland), 80, 175);
        }
        landscape_draw(land->landscape, &land->canvas, &land->terrain, (Point){-999, -999}, 0);
        assert_in_range(mean_luma(&land->canvas, inland), 20, 60);
    }
}

/* How much a pixel differs from the next, in grey: the grain of a surface. */
static int32_t mean_grain(const Canvas *canvas, Rect area) {
    int32_t sum = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            sum += int_abs(colour_luma(*canvas_at(canvas, x, y)) -
                           colour_luma(*canvas_at(canvas, x + 1, y)));
        }
    }
    return int_scale(sum, 1, area.width * area.height);
}

static void what_the_elements_work_on_is_told_in_grey(void **state) {
    Land *land = *state;
    const Rect inland = rect_grown(land->canvas.clip, -2 * TILE_ART);
    const TileId pairs[][2] = {{TILE(tall_grass), TILE_GRASS}, {TILE(tall_grass), TILE_FLOOR},
                               {TILE(oil), TILE_FLOOR},        {TILE(oil), TILE_GRASS},
                               {TILE(shallows), TILE_WATER},   {TILE(shallows), TILE_ICE}};
    for (land->terrain.theme = 0; land->terrain.theme < THEME(space); land->terrain.theme++) {
        for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
            for (int32_t side = 0; side < 2; side++) {
                land_clear(land, TILE_GRASS);
                land_clear(land, pairs[i][side]);
                land_draw(land, side == 0 ? &land->canvas : &land->other, 0);
            }
            const int32_t tone = mean_luma(&land->canvas, inland) - mean_luma(&land->other, inland);
            const int32_t grain =
                mean_grain(&land->canvas, inland) - mean_grain(&land->other, inland);
            if (int_abs(tone) < 20 && int_abs(grain) < 12) {
                fail_msg("world %d, pair %d: tone %d, grain %d", land->terrain.theme, i, tone,
                         grain);
            }
        }
    }
}

static void a_pit_is_told_from_the_floor_in_grey(void **state) {
    Land *land = *state;
    const Rect inland = rect_grown(land->canvas.clip, -2 * TILE_ART);
    for (land->terrain.theme = 0; land->terrain.theme < THEME(space); land->terrain.theme++) {
        land_clear(land, TILE_FLOOR);
        land_draw(land, &land->other, 0);
        land_clear(land, TILE_PIT);
        land_draw(land, &land->canvas, 0);
        const int32_t tone = mean_luma(&land->canvas, inland) - mean_luma(&land->other, inland);
        assert_in_range(int_abs(tone), 35, 255);
    }
}

static void only_a_molten_pit_lights_the_floor_beside_it(void **state) {
    Land *land = *state;
    const Rect beside = square_rect(middle.x + 1, middle.y);
    const Rect far_half = {beside.x + TILE_ART / 2, beside.y, TILE_ART / 2, TILE_ART};
    for (Theme theme = THEME(abbey); theme < THEME(space); theme++) {
        land->terrain.theme = (int32_t)theme;
        land_clear(land, TILE_FLOOR);
        land_draw(land, &land->other, 0);
        land_place(land, middle, TILE_PIT);
        land_draw(land, &land->canvas, 0);
        const int32_t gain = mean_luma(&land->canvas, far_half) - mean_luma(&land->other, far_half);
        assert_int_equal(gain > 2, theme == THEME(foundry));
    }
}

static void torches_give_light(void **state) {
    Land *land = *state;
    Light lights[3];
    land_place(land, (Rect){2, 2, 1, 1}, TILE_TORCH);
    Landscape *landscape = land->landscape;
    const Rect all = land->canvas.clip;
    assert_int_equal(landscape_lights(landscape, &land->terrain, all, 0, lights, 3), 1);
    assert_true(rect_contains(square_rect(2, 2), lights[0].at));
    land_place(land, middle, TILE_TORCH);
    assert_int_equal(landscape_lights(landscape, &land->terrain, all, 0, lights, 3), 2);
    assert_int_equal(landscape_lights(landscape, &land->terrain, all, 0, lights, 1), 1);
    assert_int_equal(landscape_lights(landscape, &land->terrain, square_rect(5, 2), 0, lights, 1),
                     1);
    assert_int_equal(landscape_lights(landscape, &land->terrain, square_rect(20, 2), 0, lights, 3),
                     0);
}

static void space_is_dark_and_twinkles_gently(void **state) {
    Land *land = *state;
    const Rect all = land->canvas.clip;
    assert_non_null(atlas_find(land->atlas, "space.moon"));
    assert_non_null(atlas_find(land->atlas, "space.skyline"));
    landscape_draw_space(land->landscape, &land->canvas, 0);
    landscape_draw_space(land->landscape, &land->other, 40);
    assert_in_range(mean_luma(&land->canvas, all), 15, 60);
    assert_in_range(count_differences(&land->canvas, &land->other, all), 10, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAND_TEST(no_two_tiles_look_alike),
        LAND_TEST(only_what_should_move_does),
        LAND_TEST(a_belt_runs_the_way_it_carries),
        LAND_TEST(each_hit_shows_on_a_pillar),
        LAND_TEST(a_wall_covers_just_its_square_in_every_neighbourhood),
        LAND_TEST(ground_is_mid_toned_and_the_wilderness_dark),
        LAND_TEST(what_the_elements_work_on_is_told_in_grey),
        LAND_TEST(a_pit_is_told_from_the_floor_in_grey),
        LAND_TEST(only_a_molten_pit_lights_the_floor_beside_it),
        LAND_TEST(torches_give_light),
        LAND_TEST(space_is_dark_and_twinkles_gently),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
