#include "testing.h"

#include "app/scaler.h"

static void assert_place(Point canvas, Point window, Rect expected) {
    const Rect place = scaler_place(canvas, window);
    assert_memory_equal(&place, &expected, sizeof place);
}

TEST(the_canvas_grows_by_any_factor_and_is_centred) {
    const Point canvas = {640, 360};
    assert_place(canvas, (Point){1280, 720}, (Rect){0, 0, 1280, 720});
    assert_place(canvas, (Point){1366, 768}, (Rect){0, 0, 1365, 768});
    assert_place(canvas, (Point){1366, 709}, (Rect){53, 0, 1260, 709});
    assert_place(canvas, (Point){1919, 1200}, (Rect){0, 60, 1919, 1079});
    assert_place(canvas, (Point){3840, 2160}, (Rect){0, 0, 3840, 2160});
}

TEST(bars_are_on_one_axis_at_most_and_the_shape_is_kept) {
    for (Point window = {600, 0}; window.x < 1400; window.x++) {
        for (window.y = 340; window.y < 800; window.y++) {
            const Rect place = scaler_place((Point){640, 360}, window);
            assert_true(place.width == window.x || place.height == window.y);
            assert_true(place.x >= 0 && place.width <= window.x && place.height <= window.y);
            assert_true(int_abs(place.width * 360 - place.height * 640) < 640);
        }
    }
}

TEST(every_art_pixel_covers_the_same_area_at_any_factor) {
    enum {
        SIDE = 8,
        MOST = 4 * SIDE
    };
    for (int32_t size = SIDE; size <= MOST; size++) {
        for (int32_t lit = 0; lit < SIDE * SIDE; lit++) {
            Colour pixels[SIDE * SIDE] = {0};
            Colour out[MOST * MOST];
            pixels[lit] = 0xff;
            const Canvas canvas = {pixels, SIDE, SIDE, {0, 0, SIDE, SIDE}};
            assert_true(scaler_copy(&canvas, out, size, (Point){size, size}));
            int32_t light = 0;
            for (int32_t index = 0; index < size * size; index++) {
                light += (int32_t)out[index];
            }
            const int32_t expected = 0xff * size * size / (SIDE * SIDE);
            assert_in_range(light, expected * 97 / 100, expected * 103 / 100);
        }
    }
}

TEST(a_window_that_is_forced_too_small_is_not_cropped) {
    assert_place((Point){640, 360}, (Point){320, 400}, (Rect){0, 110, 320, 180});
}

TEST(invasion_fills_the_height) {
    assert_place((Point){400, 400}, (Point){1280, 720}, (Rect){280, 0, 720, 720});
    assert_place((Point){400, 400}, (Point){700, 900}, (Rect){0, 100, 700, 700});
}

TEST(whole_scaling_repeats_each_pixel_exactly) {
    Colour pixels[] = {1, 2, 3, 4, 5, 6};
    const Canvas canvas = {pixels, 3, 2, {0, 0, 3, 2}};
    for (int32_t factor = 1; factor <= 4; factor++) {
        Colour out[8][13] = {{0}};
        scaler_copy(&canvas, &out[0][0], 13, (Point){3 * factor, 2 * factor});
        for (int32_t y = 0; y < 8; y++) {
            for (int32_t x = 0; x < 13; x++) {
                const bool inside = x < 3 * factor && y < 2 * factor;
                assert_int_equal(out[y][x], inside ? pixels[y / factor * 3 + x / factor] : 0);
            }
        }
    }
}

TEST(doubling_is_the_same_wherever_the_rows_begin) {
    enum {
        WIDTH = 24,
        PITCH = 80
    };
    Colour pixels[2 * WIDTH];
    for (int32_t i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = (Colour)i + 1;
    }
    const Canvas canvas = {pixels, WIDTH, 2, {0, 0, WIDTH, 2}};
    for (int32_t left = 0; left <= 16; left++) {
        _Alignas(SCALER_ALIGNMENT) Colour out[4][PITCH] = {{0}};
        assert_true(scaler_copy(&canvas, &out[0][0] + left, PITCH, (Point){2 * WIDTH, 4}));
        for (int32_t y = 0; y < 4; y++) {
            for (int32_t x = -left; x < PITCH - left; x++) {
                const bool inside = x >= 0 && x < 2 * WIDTH;
                assert_int_equal(out[y][left + x], inside ? pixels[y / 2 * WIDTH + x / 2] : 0);
            }
        }
    }
}

TEST(other_scaling_blends_only_the_seams) {
    Colour pixels[] = {0x00, 0xc8, 0xc8, 0x00};
    const Canvas canvas = {pixels, 2, 2, {0, 0, 2, 2}};
    Colour out[5][5];
    scaler_copy(&canvas, &out[0][0], 5, (Point){5, 5});
    for (int32_t y = 0; y < 5; y++) {
        for (int32_t x = 0; x < 5; x++) {
            if (x == 2 || y == 2) {
                assert_in_range(out[y][x], 0x62, 0x66);
            } else {
                assert_int_equal(out[y][x], pixels[y / 3 * 2 + x / 3]);
            }
        }
    }
}

TEST(every_size_is_filled_from_within_the_canvas) {
    Canvas canvas;
    assert_true(canvas_init(&canvas, 7, 7, NULL));
    canvas_clear(&canvas, COLOUR_GOLD);
    for (int32_t size = 1; size <= 30; size++) {
        Colour out[30 * 30] = {0};
        scaler_copy(&canvas, out, size, (Point){size, size});
        for (int32_t index = 0; index < size * size; index++) {
            assert_int_equal(out[index], COLOUR_GOLD);
        }
    }
    canvas_free(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_canvas_grows_by_any_factor_and_is_centred),
        cmocka_unit_test(bars_are_on_one_axis_at_most_and_the_shape_is_kept),
        cmocka_unit_test(every_art_pixel_covers_the_same_area_at_any_factor),
        cmocka_unit_test(a_window_that_is_forced_too_small_is_not_cropped),
        cmocka_unit_test(invasion_fills_the_height),
        cmocka_unit_test(whole_scaling_repeats_each_pixel_exactly),
        cmocka_unit_test(doubling_is_the_same_wherever_the_rows_begin),
        cmocka_unit_test(other_scaling_blends_only_the_seams),
        cmocka_unit_test(every_size_is_filled_from_within_the_canvas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
