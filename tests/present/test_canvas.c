#include "base/rng.h"
#include "present/light.h"
#include "present/rim.h"
#include "present/shapes.h"
#include "present/widgets.h"
#include "testing.h"

enum {
    SIDE = 23 /* no multiple of the four pixels that light works on at once */
};

static const Colour grey = 0xff808080U;
static const Colour red = 0xffff0000U;
static const Colour blue = 0xff0000ffU;

static Canvas filled(Colour *pixels, Colour colour) {
    Canvas canvas = {pixels, SIDE, SIDE, {0, 0, SIDE, SIDE}};
    canvas_clear(&canvas, colour);
    return canvas;
}

static int32_t count_of(const Canvas *canvas, Colour colour) {
    int32_t count = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        count += canvas->pixels[i] == colour;
    }
    return count;
}

TEST(a_translucent_fill_blends_and_is_clipped) {
    Colour pixels[SIDE * SIDE];
    Canvas canvas = filled(pixels, blue);
    Canvas part = canvas_clipped(&canvas, (Rect){-4, 20, 6, 50});
    canvas_fill(&part, (Rect){-100, -100, 999, 999}, colour_with_alpha(red, 128));
    assert_int_equal(*canvas_at(&canvas, 1, 22), 0xff80007eU);
    assert_int_equal(count_of(&canvas, blue), SIDE * SIDE - 2 * 3);
}

TEST(a_band_covers_its_length_times_its_width_at_any_slope) {
    static const Point ends[] = {{15, 5}, {5, 15}, {11, 13}, {13, 11}}; /* each 10 from the start */
    Colour pixels[SIDE * SIDE];
    for (int32_t i = 0; i < COUNT_OF(ends); i++) {
        Canvas canvas = filled(pixels, blue);
        shape_band(&canvas, (Point){5, 5}, ends[i], 5, red);
        assert_in_range(count_of(&canvas, red), 95, 105);
    }
    Canvas canvas = filled(pixels, blue);
    shape_band(&canvas, (Point){5, 5}, (Point){5, 5}, 5, red);
    assert_int_equal(count_of(&canvas, red), 0);
    shape_band(&canvas, (Point){3, -500}, (Point){3, 500}, 1, red);
    assert_int_equal(count_of(&canvas, red), 2 * SIDE);
}

TEST(an_image_flips_and_grows_about_its_origin) {
    const Colour art[] = {red, 0, 0, blue};
    const Image image = {art, 2, 2, 2, {0, 0}};
    Colour pixels[SIDE * SIDE];
    Canvas canvas = filled(pixels, grey);
    canvas_blit(&canvas, image, (Point){5, 5}, (Paint){.flip_x = true});
    assert_int_equal(*canvas_at(&canvas, 5, 5), red);
    assert_int_equal(*canvas_at(&canvas, 4, 6), blue);
    assert_int_equal(count_of(&canvas, grey), SIDE * SIDE - 2);

    canvas_clear(&canvas, grey);
    canvas_blit(&canvas, image, (Point){-1, 3}, (Paint){.flip_y = true, .scale = 3});
    assert_int_equal(count_of(&canvas, red), 2 * 3);
    assert_int_equal(count_of(&canvas, blue), 3 * 3);
    assert_int_equal(*canvas_at(&canvas, 2, 0), blue);
}

TEST(paint_tints_flashes_and_fades) {
    const Colour art[] = {0xffffffffU};
    const struct {
        Paint paint;
        Colour result;
    } cases[] = {{{.tint = red}, red}, {{.flash = blue}, blue}, {{.fade = OPAQUE}, grey}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Colour pixels[SIDE * SIDE];
        Canvas canvas = filled(pixels, grey);
        canvas_blit(&canvas, (Image){art, 1, 1, 1, {0, 0}}, (Point){0, 0}, cases[i].paint);
        assert_int_equal(pixels[0], cases[i].result);
    }
}

/* What canvas_blit says that it does, a pixel at a time. */
static Colour painted(Colour under, Colour top, Paint paint) {
    top = colour_mix(colour_multiply(top, paint.tint != 0 ? paint.tint : NO_TINT), paint.flash,
                     colour_alpha(paint.flash));
    return colour_over(under,
                       colour_with_alpha(top, colour_alpha(top) * (OPAQUE + 1 - paint.fade) >> 8));
}

static Colour any_colour(Rng *rng) {
    const Colour colour = rng_next(rng);
    const Colour choices[] = {0, colour, colour_with_alpha(colour, OPAQUE)};
    return choices[rng_below(rng, COUNT_OF(choices))];
}

TEST(rows_of_every_length_are_painted_and_filled_as_single_pixels_are) {
    Rng rng = rng_seeded(1);
    for (int32_t round = 0; round < 2000; round++) {
        const int32_t width = round % SIDE;
        Colour art[SIDE];
        Colour before[2][SIDE];
        Colour after[2][SIDE];
        for (int32_t x = 0; x < SIDE; x++) {
            art[x] = any_colour(&rng);
            before[0][x] = after[0][x] = before[1][x] = after[1][x] = any_colour(&rng);
        }
        Paint paint = {.flip_x = rng_coin(&rng)};
        paint.tint = any_colour(&rng);
        paint.flash = any_colour(&rng);
        paint.fade = colour_alpha(any_colour(&rng));
        Canvas canvas = {after[0], SIDE, 1, {0, 0, SIDE, 1}};
        canvas_blit(&canvas, (Image){art, width, 1, width, {0, 0}},
                    (Point){paint.flip_x ? width - 1 : 0, 0}, paint);
        canvas.pixels = after[1];
        canvas_fill(&canvas, (Rect){0, 0, width, 1}, art[0]);
        for (int32_t x = 0; x < width; x++) {
            before[0][x] = painted(before[0][x], art[paint.flip_x ? width - 1 - x : x], paint);
            before[1][x] = colour_over(before[1][x], art[0]);
        }
        assert_memory_equal(after, before, sizeof after);
    }
}

/* The image is larger than the pieces that a rim is drawn in, and hangs over the canvas's edge. */
TEST(a_rim_is_the_silhouette_moved_every_way) {
    enum {
        LARGE = 90
    };
    static Colour art[LARGE * LARGE];
    static Colour pixels[2][LARGE * LARGE];
    Rng rng = rng_seeded(2);
    for (int32_t round = 0; round < 4 * RIM_MOST_REACH; round++) {
        for (int32_t i = 0; i < LARGE * LARGE; i++) {
            art[i] = rng_below(&rng, 40) == 0 ? grey : 0;
            pixels[0][i] = pixels[1][i] = 0;
        }
        const Image image = {art, LARGE - 9, LARGE - 2, LARGE, {30, 50}};
        const Paint paint = {.flip_x = round & 1, .flip_y = round & 2, .flash = red};
        const Point at = {40, 44};
        const int32_t reach = 1 + round / 4;
        Canvas canvas = {pixels[0], LARGE, LARGE, {0, 0, LARGE, LARGE}};
        rim_draw(&canvas, image, at, paint, reach, red);
        canvas.pixels = pixels[1];
        for (int32_t way = 0; way < 16; way++) {
            const Point far = point_times(direction_step(way / 4 * 2), reach - 1);
            canvas_blit(&canvas, image, point_add(point_add(at, far), direction_step(way % 4 * 2)),
                        paint);
        }
        assert_memory_equal(pixels[0], pixels[1], sizeof pixels[0]);
    }
}

TEST(a_glow_is_round_coloured_and_brightest_in_the_middle) {
    Colour pixels[SIDE * SIDE];
    Canvas canvas = filled(pixels, grey);
    light_glow(&canvas, (Point){11, 11}, 10, red);
    for (int32_t x = 2; x < 11; x++) {
        assert_true(*canvas_at(&canvas, x, 11) <= *canvas_at(&canvas, x + 1, 11));
    }
    assert_true(*canvas_at(&canvas, 11, 11) > 0xffe00000U);
    assert_int_equal(*canvas_at(&canvas, 11, 11) & 0xffff, 0x8080);
    assert_int_equal(*canvas_at(&canvas, 19, 19), grey);
    assert_int_equal(*canvas_at(&canvas, 22, 11), grey);
}

TEST(every_transition_runs_from_clear_to_covered_without_turning_back) {
    Canvas canvas;
    assert_true(canvas_init(&canvas, CANVAS_WIDTH, CANVAS_HEIGHT, NULL));
    for (Transition transition = TRANSITION_FADE; transition <= TRANSITION_IRIS; transition++) {
        int32_t covered = 0;
        for (int32_t percent = 0; percent <= 100; percent += 20) {
            canvas_clear(&canvas, grey);
            widget_transition(&canvas, transition, percent, (Point){30, 900});
            const int32_t now = count_of(&canvas, COLOUR_INK);
            assert_true(percent == 0 ? now == 0 : now >= covered);
            covered = now;
        }
        assert_int_equal(covered, CANVAS_WIDTH * CANVAS_HEIGHT);
    }
    canvas_free(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_translucent_fill_blends_and_is_clipped),
        cmocka_unit_test(a_band_covers_its_length_times_its_width_at_any_slope),
        cmocka_unit_test(an_image_flips_and_grows_about_its_origin),
        cmocka_unit_test(paint_tints_flashes_and_fades),
        cmocka_unit_test(rows_of_every_length_are_painted_and_filled_as_single_pixels_are),
        cmocka_unit_test(a_rim_is_the_silhouette_moved_every_way),
        cmocka_unit_test(a_glow_is_round_coloured_and_brightest_in_the_middle),
        cmocka_unit_test(every_transition_runs_from_clear_to_covered_without_turning_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
