#include "testing.h"

#include "app/scaler.h"

static void assert_place(Point canvas, Point window, Rect expected) {
    const Rect place = scaler_place(canvas, window);
    assert_memory_equal(&place, &expected, sizeof place);
}

TEST(the_canvas_grows_by_whole_numbers_and_is_centred) {
    const Point canvas = {640, 360};
    assert_place(canvas, (Point){1280, 720}, (Rect){0, 0, 1280, 720});
    assert_place(canvas, (Point){1366, 768}, (Rect){43, 24, 1280, 720});
    assert_place(canvas, (Point){1919, 1200}, (Rect){319, 240, 1280, 720});
    assert_place(canvas, (Point){3840, 2160}, (Rect){0, 0, 3840, 2160});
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
        cmocka_unit_test(the_canvas_grows_by_whole_numbers_and_is_centred),
        cmocka_unit_test(a_window_that_is_forced_too_small_is_not_cropped),
        cmocka_unit_test(invasion_fills_the_height),
        cmocka_unit_test(whole_scaling_repeats_each_pixel_exactly),
        cmocka_unit_test(other_scaling_blends_only_the_seams),
        cmocka_unit_test(every_size_is_filled_from_within_the_canvas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
