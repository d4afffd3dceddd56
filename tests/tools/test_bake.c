#include <stdio.h>
#include <string.h>

#include "testing.h"
#include "tools/baked_atlas.h"

static bool read_sheet(SpriteSheet *sheet, const char *sprites, Error *error) {
    char palette[] = "; letters\nk 000001 ink\nr ff0000 red\ng 00ff00 green\n";
    char text[512];
    *sheet = (SpriteSheet){0};
    assert_true(snprintf(text, sizeof text, "%s", sprites) < (int)sizeof text);
    Problems problems = {.file = "art.txt"};
    sheet_read_palette(sheet, palette, &problems);
    sheet_read_sprites(sheet, text, &problems);
    const bool ok = problems_are_harmless(&problems, error);
    problems_free(&problems);
    return ok;
}

static void expect_baked(const char *sprites, const char *index, const char *letters) {
    SpriteSheet sheet;
    BakedAtlas baked;
    Error error;
    assert_true(read_sheet(&sheet, sprites, &error));
    assert_true(sheet_bake(&sheet, &baked, &error));
    assert_string_equal(buffer_text(&baked.index), index);
    assert_string_equal(buffer_text(&baked.pixels) + sizeof sheet.colours, letters);
    assert_int_equal(ROWS(uint32_t, baked.pixels)['r'], 0xffff0000U);
    assert_int_equal(ROWS(uint32_t, baked.pixels)['.'], 0);
    baked_free(&baked);
    sheet_free(&sheet);
}

TEST(a_sprite_gets_an_outline_and_its_origin_moves_with_it) {
    expect_baked("[dot] origin=0,0\nrg\n", "dot 4 3 1 1 1 8 1\n", ".kk.krgk.kk.");
}

TEST(frames_run_across_and_then_down) {
    expect_baked("[a] outline=no ticks=3 loop=no\nr. g.\n.r .g\n\nrr\ngg\n", "a 2 2 3 1 1 3 0\n",
                 "r..rg..grrgg");
}

TEST(the_index_is_sorted_by_name_and_sprites_do_not_overlap) {
    expect_baked("[b] outline=no\nr\n[a] outline=no\ngg\n", "a 2 1 1 1 0 8 1\nb 1 1 1 0 0 8 1\n",
                 "ggr");
}

TEST(spacing_and_letter_case_change_nothing) {
    expect_baked("[ a ]\tOutline = No origin=1, 1 ; note\n; note\n  r.\t g. \n.r .g",
                 "a 2 2 2 1 1 8 1\n", "r..rg..g");
}

TEST(each_fault_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"r\n", "art.txt:1: pixels before the first [name]"},
        {"[a]\nrx\n", "art.txt:2: `x` is not in the palette"},
        {"[a]\nrr\nr\n", "art.txt:3: `r` is 1 wide, but a is 2"},
        {"[a]\nr r\nr\n", "art.txt:3: this row has 1 frames, but the one above has 2"},
        {"[a]\nr\n\nr\nr\n", "art.txt:4: these frames are 2 high, but a is 1"},
        {"[a]\n[b]\nr\n", "art.txt:1: a has no pixels"},
        {"[a]\nr\n[a]\nr\n", "art.txt:3: a is already drawn at art.txt:1"},
        {"[a] ticks=0\nr\n", "art.txt:1: ticks must be from 1 to 600"},
        {"[a] origin=3\nr\n", "art.txt:1: origin must be X,Y"},
        {"[a] loop=maybe\nr\n", "art.txt:1: loop must be yes or no"},
        {"[a b]\nr\n",
         "art.txt:1: a sprite's name is small letters, digits, `_` and `.`, not `a b`"},
        {"[a] frames=2\nr\nr\n", "art.txt:2: a is cut from a PNG, so it takes no grid"},
        {"[a] speed=2\nr\n", "art.txt:1: unknown setting `speed`: there are origin, ticks, loop "
                             "and outline, and for a PNG image, at, size and frames"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        SpriteSheet sheet;
        Error error;
        BakedAtlas baked;
        assert_false(read_sheet(&sheet, cases[i][0], &error) && sheet_bake(&sheet, &baked, &error));
        assert_string_equal(error.message, cases[i][1]);
        sheet_free(&sheet);
    }
}

TEST(a_letter_has_one_colour) {
    SpriteSheet sheet = {0};
    Error error;
    char palette[] = "k 000000\nk 111111\n";
    Problems problems = {.file = "palette.txt"};
    sheet_read_palette(&sheet, palette, &problems);
    assert_false(problems_are_harmless(&problems, &error));
    problems_free(&problems);
    assert_string_equal(error.message, "palette.txt:2: `k` already has a colour");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_gets_an_outline_and_its_origin_moves_with_it),
        cmocka_unit_test(frames_run_across_and_then_down),
        cmocka_unit_test(the_index_is_sorted_by_name_and_sprites_do_not_overlap),
        cmocka_unit_test(spacing_and_letter_case_change_nothing),
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(a_letter_has_one_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
