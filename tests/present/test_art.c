/* The shipped art is complete, and a damaged installation is reported. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "named.h"
#include "present/font.h"
#include "present/pack_media.h"
#include "present/picture.h"
#include "present/sprite_table.h"
#include "scratch.h"
#include "testing.h"

static void expect_sprite(const Atlas *atlas, const char *name, const char *rest) {
    if (!atlas_findf(atlas, "%s.%s", name, rest)) {
        fail_msg("%s.%s is not drawn", name, rest);
    }
}

static void expect_hero(const Atlas *atlas, const char *name) {
    static const char *const poses[] = {"idle", "move",  "attack", "special",
                                        "hurt", "death", "dash",   "call"};
    static const char *const aspects[] = {"down", "up", "side"};
    for (int32_t i = 0; i < COUNT_OF(poses) * COUNT_OF(aspects); i++) {
        char rest[32];
        (void)snprintf(rest, sizeof rest, "%s.%s", poses[i / COUNT_OF(aspects)],
                       aspects[i % COUNT_OF(aspects)]);
        expect_sprite(atlas, name, rest);
    }
    expect_sprite(atlas, name, "portrait");
}

TEST(every_kind_has_its_poses) {
    static const char *const poses[] = {"idle", "move", "warn", "attack", "death"};
    Atlas *atlas = atlas_load(NULL);
    const Content *content = testing_content();
    for (Kind id = KIND_NONE + 1; id < content->tuning.kind_count; id++) {
        const KindInfo *kind = &content->kinds[id];
        /* A wreck and a wingman are drawn as their hulls, a thaw is the water itself, and a
         * blast is seen only as it goes off. */
        if (content->tuning.kinds[id].class == content_find(content, SORT_CLASS, "blast") ||
            kind->named.like != id || id == KIND_WRECK || id == KIND_WINGMAN || id == KIND_THAW) {
            continue;
        }
        if (kind->family == FAMILY_HERO) {
            expect_hero(atlas, kind->named.name);
            continue;
        }
        for (int32_t i = 0; i < (kind->family == FAMILY_PROP ? 1 : COUNT_OF(poses)); i++) {
            if (id != KIND(burrow) || strcmp(poses[i], "move") != 0) {
                expect_sprite(atlas, kind->named.name, poses[i]);
            }
        }
    }
    atlas_free(atlas);
}

TEST(every_tile_perk_and_effect_is_drawn) {
    Atlas *atlas = atlas_load(NULL);
    Problems problems = {0};
    assert_true(pack_media_check(testing_content(), &problems));
    assert_string_equal(buffer_text(&problems.warnings.messages), "");
    problems_free(&problems);
    static SpriteTable table;
    sprite_table_init(&table, atlas, testing_content());
    for (Art art = ART_NONE + 1; art < ART_COUNT; art++) {
        assert_non_null(table.art[art]);
    }
    atlas_free(atlas);
}

TEST(an_animation_loops_or_holds_its_last_frame) {
    const Colour pixels[3] = {0};
    Sprite sprite = {"test", {pixels, 1, 1, 3, {0, 0}}, 3, 5, .loops = true};
    assert_ptr_equal(sprite_frame_at(&sprite, 14).pixels, pixels + 2);
    assert_ptr_equal(sprite_frame_at(&sprite, 15).pixels, pixels);
    assert_ptr_equal(sprite_frame(&sprite, -1).pixels, pixels + 2);
    sprite.loops = false;
    assert_ptr_equal(sprite_frame_at(&sprite, 15).pixels, pixels + 2);
}

static Buffer read_source(const char *name) {
    Path path;
    Buffer text = {0};
    assert_true(path_format(&path, NULL, "%s/%s", getenv("SAUCERFALL_SOURCE"), name));
    assert_true(file_read(path.text, 1 << 20, &text, NULL));
    return text;
}

TEST(every_named_colour_is_in_the_palette) {
    Buffer header = read_source("src/present/palette.h");
    Buffer palette = read_source("assets/art/palette.txt");
    int32_t count = 0;
    for (const char *at = strstr(buffer_text(&header), "#define COLOUR_"); at;
         at = strstr(at + 1, "#define COLOUR_")) {
        char digits[8];
        assert_int_equal(sscanf(at, "#define %*s 0xff%6s", digits), 1);
        if (!strstr(buffer_text(&palette), digits)) {
            fail_msg("%s is not in the palette", digits);
        }
        count++;
    }
    assert_true(count > 0);
    buffer_free(&header);
    buffer_free(&palette);
}

static void expect_refusal(const void *bytes, size_t size, const char *cause) {
    Scratch scratch = scratch_open();
    const Path path = scratch_write(&scratch, "image", bytes, size);
    Canvas picture;
    Error error;
    assert_false(picture_load(&picture, path.text, &error));
    assert_non_null(strstr(error.message, path.text));
    assert_non_null(strstr(error.message, cause));
    scratch_close(&scratch);
}

TEST(an_oversize_image_is_refused_from_its_header) {
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\x01\0\0\0\x02";
    static const char jpeg[] = "\xff\xd8\xff\xe0\0\x03.\xff\xc2\0\x11\x08\0\x02\x20\x01";
    static const char gif[] = "GIF89a\1\0\1\0\0\0\0!\xf9\1.\0,\0\0\0\0\x01\x20\x02\0";
    static const char bmp[] = "BM............\x28\0\0\0\x01\x20\0\0\xfe\xff\xff\xff";
    const char *cause = "the image is 8193 x 2; the limit is 8192 a side";
    expect_refusal(png, sizeof png, cause);
    expect_refusal(jpeg, sizeof jpeg, cause);
    expect_refusal(gif, sizeof gif, cause);
    expect_refusal(bmp, sizeof bmp, cause);
    expect_refusal("hello", 5, "not a PNG, JPEG, GIF or BMP image");
    expect_refusal("BM", 2, "damaged image");
}

TEST(a_saved_picture_loads_as_it_was) {
    Colour pixels[] = {0xff102030U, 0x80fedcbaU};
    Scratch scratch = scratch_open();
    const Path path = scratch_path(&scratch, "a.png");
    Canvas loaded;
    assert_true(canvas_save_png(&(Canvas){pixels, 2, 1, {0}}, path.text, NULL));
    assert_true(picture_load(&loaded, path.text, NULL));
    assert_memory_equal(loaded.pixels, pixels, sizeof pixels);
    assert_false(canvas_save_png(&loaded, scratch.folder.text, NULL));
    canvas_free(&loaded);
    scratch_close(&scratch);
}

/* It moves the assets, so it comes last. */
TEST(a_missing_or_mismatched_asset_is_named) {
    Scratch scratch = scratch_open();
    Error error;
    assert_int_equal(setenv("SAUCERFALL_ASSETS", scratch.folder.text, 1), 0);
    assert_null(atlas_load(&error));
    assert_non_null(strstr(error.message, "atlas.pixels: "));
    assert_null(font_load(&error));
    assert_non_null(strstr(error.message, "terminus-normal.otb: "));

    const char *const wrong[][2] = {{"a 1 1 1 0 0 8 1\nb 1 1 2 0 0 8 1\n", "atlas.txt:2: does not"},
                                    {"a 1 1 1 0 0 8 1\n", "atlas.txt:1: does not"},
                                    {"a -1 -2 1 0 0 8 1\n", "atlas.txt:1: does not"}};
    const char two_pixels[256 * sizeof(Colour) + 2] = {0};
    scratch_write(&scratch, "atlas.pixels", two_pixels, sizeof two_pixels);
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        scratch_write(&scratch, "atlas.txt", wrong[i][0], strlen(wrong[i][0]));
        assert_null(atlas_load(&error));
        assert_non_null(strstr(error.message, wrong[i][1]));
    }
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_has_its_poses),
        cmocka_unit_test(every_tile_perk_and_effect_is_drawn),
        cmocka_unit_test(an_animation_loops_or_holds_its_last_frame),
        cmocka_unit_test(every_named_colour_is_in_the_palette),
        cmocka_unit_test(an_oversize_image_is_refused_from_its_header),
        cmocka_unit_test(a_saved_picture_loads_as_it_was),
        cmocka_unit_test(a_missing_or_mismatched_asset_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
