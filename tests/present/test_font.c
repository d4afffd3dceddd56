#include "present/widgets.h"
#include "set.h"
#include "testing.h"

static const TextStyle plain = {.colour = COLOUR_WHITE};

/* Draws on a blank picture, which the caller frees. */
static Canvas written(Font *font, TextStyle style, const char *text) {
    Canvas canvas;
    assert_true(canvas_init(&canvas, 200, 60, NULL));
    font_draw(font, &canvas, (Point){0, 0}, style, text);
    return canvas;
}

static bool look_alike(Canvas a, Canvas b) {
    const bool alike = difference_of(&a, &b).width == 0;
    canvas_free(&a);
    canvas_free(&b);
    return alike;
}

TEST(every_size_fills_its_cell_and_stays_inside_it) {
    Font *font = font_load(NULL);
    Canvas blank = written(font, plain, "");
    for (FontSize size = 0; size < FONT_SIZE_COUNT; size++) {
        Canvas block = written(font, (TextStyle){size, .colour = COLOUR_WHITE}, "██");
        const Rect ink = difference_of(&blank, &block);
        assert_int_equal(ink.width, font_width(size, "██"));
        assert_int_equal(ink.height, font_height(size));
        canvas_free(&block);
    }
    canvas_free(&blank);
    font_free(font);
}

TEST(text_is_utf8_and_what_cannot_be_shown_is_a_question_mark) {
    Font *font = font_load(NULL);
    assert_false(look_alike(written(font, plain, "éЖ"), written(font, plain, "??")));
    assert_true(look_alike(written(font, plain, "a\xffก"), written(font, plain, "a??")));
    /* These two share a slot of the cache. */
    assert_false(look_alike(written(font, plain, "AŁ"), written(font, plain, "AA")));
    font_free(font);
}

TEST(a_long_line_ends_in_an_ellipsis) {
    Font *font = font_load(NULL);
    const TextStyle narrow = {.colour = COLOUR_WHITE, .max_width = 32};
    assert_true(look_alike(written(font, narrow, "Goblin Road"), written(font, plain, "Gobl…")));
    assert_true(look_alike(written(font, narrow, "Gobln"), written(font, plain, "Gobln")));
    font_free(font);
}

TEST(wrapping_breaks_at_spaces_newlines_and_inside_a_long_word) {
    Font *font = font_load(NULL);
    const Rect box = {0, 0, 5 * 6, 999};
    assert_int_equal(font_draw_wrapped(font, NULL, box, plain, ""), 0);
    assert_int_equal(font_draw_wrapped(font, NULL, box, plain, "ab cd"), 12);
    assert_int_equal(font_draw_wrapped(font, NULL, box, plain, "ab cde fghij"), 36);
    assert_int_equal(font_draw_wrapped(font, NULL, box, plain, "a\n\nb"), 36);
    assert_int_equal(font_draw_wrapped(font, NULL, box, plain, "abcdefghijk"), 36);

    Canvas wrapped = written(font, plain, "");
    font_draw_wrapped(font, &wrapped, (Rect){0, 0, 5 * 6, 12}, plain, "ab cde fghij");
    assert_true(look_alike(wrapped, written(font, plain, "ab…")));
    font_free(font);
}

TEST(lines_of_wide_letters_stand_apart_as_far_as_the_box_allows) {
    Font *font = font_load(NULL);
    const char *three_lines = "一二三四五六";
    assert_int_equal(font_draw_wrapped(font, NULL, (Rect){0, 0, 24, 999}, plain, three_lines), 40);
    assert_int_equal(font_draw_wrapped(font, NULL, (Rect){0, 0, 24, 39}, plain, three_lines), 38);
    assert_int_equal(font_draw_wrapped(font, NULL, (Rect){0, 0, 24, 36}, plain, three_lines), 36);
    assert_int_equal(font_draw_wrapped(font, NULL, (Rect){0, 0, 24, 30}, plain, three_lines), 24);
    assert_int_equal(font_draw_wrapped(font, NULL, (Rect){0, 0, 24, 999}, plain, "一二"), 12);
    font_free(font);
}

TEST(a_key_line_is_as_wide_as_its_caps_and_words) {
    Font *font = font_load(NULL);
    const Point at = {0, 0};
    assert_int_equal(widget_key_line(font, NULL, at, plain, "{Space} Punch {}}"),
                     widget_key_cap(font, NULL, at, "Space") + font_width(FONT_SMALL, " Punch ") +
                         widget_key_cap(font, NULL, at, "}"));
    font_free(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_fills_its_cell_and_stays_inside_it),
        cmocka_unit_test(text_is_utf8_and_what_cannot_be_shown_is_a_question_mark),
        cmocka_unit_test(a_long_line_ends_in_an_ellipsis),
        cmocka_unit_test(wrapping_breaks_at_spaces_newlines_and_inside_a_long_word),
        cmocka_unit_test(lines_of_wide_letters_stand_apart_as_far_as_the_box_allows),
        cmocka_unit_test(a_key_line_is_as_wide_as_its_caps_and_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
