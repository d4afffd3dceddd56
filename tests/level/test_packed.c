/* A level of a pack is read from the pack's own files, and from no others. */
#include <stdlib.h>
#include <unistd.h>
#include <zip.h>

#include "level/level_testing.h"
#include "level/load.h"
#include "level/tiled/art.h"
#include "level/tmx.h"

#define RAID OBJECTS("<object type='hero'/><object type='gold' x='8'/>")

static const char tileset[] = "<tileset tilewidth='8' tileheight='8'><image source='sheet.png'/>"
                              "<tile id='0' type='wall'/></tileset>";

static Content *make_tiled_pack(void) {
    content_free(make_pack(""));
    write_text("pack/art/set.tsx", "%s", tileset);
    write_png_header("pack/art/sheet.png", 16, 8);
    write_text("pack/guard.tx", "<template><object type='ram'/></template>");
    write_text("pack/levels/map.tmx",
               TMX("<tileset firstgid='1' source='..\\art//./set.tsx'/>" CSV_LAYER(
                   "a", "0,0,0,1,2,0,0,0") RAID OBJECTS("<object template='../guard.tx' y='8'/>")));
    return make_pack("");
}

static void assert_plays_in_its_own_art(const Content *content) {
    Level level;
    assert_true(level_load_packed(&level, content, content->files, "levels/map.tmx", 1, NULL));
    assert_map(&level, ".$.#\n....\n");
    assert_thing(&level, 1, KIND(ram), 0, 1);
    assert_string_equal(level.label.art_source, "levels/map.tmx");
    TiledArt art;
    TiledPicture picture;
    Buffer bytes = {0};
    assert_true(tiled_art_load(&art, content, level.label.art_source, NULL));
    assert_true(tiled_art_tile(&art, 2, &picture));
    assert_true(tiled_art_read_image(&art, picture.image, &bytes, NULL));
    assert_memory_equal(bytes.bytes, "\x89PNG", 4);
    buffer_free(&bytes);
    tiled_art_free(&art);
    level_free(&level);
}

TEST(a_folder_has_its_tilesets_templates_and_images) {
    Content *content = make_tiled_pack();
    assert_plays_in_its_own_art(content);
    content_free(content);
}

TEST(so_has_a_zip) {
    Content *folder = make_tiled_pack();
    zip_t *zip = zip_open("zipped.zip", ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (int32_t i = 0; i < pack_files_count(folder->files); i++) {
        const char *name = pack_files_name(folder->files, i);
        zip_source_t *file = zip_source_file(zip, pack_files_full_name(folder->files, name), 0, 0);
        assert_true(zip_file_add(zip, name, file, 0) >= 0);
    }
    assert_int_equal(zip_close(zip), 0);
    content_free(folder);
    Problems problems = {0};
    Content *content = content_load(testing_content(), "zipped.zip", &problems);
    assert_non_null(content);
    assert_plays_in_its_own_art(content);
    content_free(content);
}

/* Reads the pack's levels/other.tmx, and compares all of its messages. */
static void assert_messages(const char *expected) {
    Content *content = make_tiled_pack();
    Draft draft;
    level_file_read_packed(&draft, content, content->files, "levels/other.tmx");
    Buffer all = {0};
    buffer_printf(&all, "%s%s", buffer_text(&draft.problems.errors.messages),
                  buffer_text(&draft.problems.warnings.messages));
    assert_string_equal(buffer_text(&all), expected);
    buffer_free(&all);
    draft_free(&draft);
    content_free(content);
}

static void assert_out_of_reach(const char *source) {
    static const char *const links[][2] = {
        {"<tileset source='", "'/>"},
        {"<imagelayer><image source='", "'/></imagelayer>"},
        {"<objectgroup><object template='", "'/></objectgroup>"}};
    Error expected;
    error_set(&expected, "pack/levels/other.tmx:2: `%s` leads out of the pack", source);
    Buffer line = {0};
    buffer_printf(&line, "%s\n", expected.message);
    for (int32_t i = 0; i < COUNT_OF(links); i++) {
        write_text("pack/levels/other.tmx", TMX("%s%s%s"), links[i][0], source, links[i][1]);
        assert_messages(buffer_text(&line));
    }
    buffer_free(&line);
}

TEST(nothing_outside_the_pack_is_reached) {
    content_free(make_pack(""));
    write_text("outside.tsx", "%s", tileset);
    Path real;
    assert_out_of_reach("../../outside.tsx");
    assert_out_of_reach("..\\..\\outside.tsx");
    assert_out_of_reach("../art/../../pack/art/set.tsx");
    assert_out_of_reach(realpath("outside.tsx", real.text));
}

TEST(nor_by_a_link_that_is_made_after_the_pack_was_opened) {
    Content *content = make_tiled_pack();
    write_text("outside.tsx", "%s", tileset);
    assert_int_equal(unlink("pack/art/set.tsx"), 0);
    assert_int_equal(symlink("../../outside.tsx", "pack/art/set.tsx"), 0);
    Level level;
    Error error;
    assert_false(level_load_packed(&level, content, content->files, "levels/map.tmx", 1, &error));
    assert_contains(error.message, "set.tsx");
    assert_int_equal(unlink("pack/art/set.tsx"), 0);
    content_free(content);
}

TEST(nor_by_the_art_source_of_a_save) {
    Content *content = make_tiled_pack();
    write_text("outside.tmx", TMX(""));
    TiledArt art;
    Error error;
    assert_false(tiled_art_load(&art, content, "../outside.tmx", &error));
    assert_contains(error.message, "no such file in the pack");
    content_free(content);
}

TEST(the_kit_serves_wherever_the_map_says_it_is) {
    content_free(make_pack(""));
    write_text("pack/levels/other.tmx",
               TMX("<tileset firstgid='1' source='/opt/game/tiled/saucerfall.tsx'/>" CSV_LAYER(
                   "a", "49,29,17,0,0,0,0,0")));
    assert_messages("");
    Content *content = make_pack("");
    Level level;
    assert_true(level_load_packed(&level, content, content->files, "levels/other.tmx", 1, NULL));
    assert_map(&level, ".$#.\n....\n");
    assert_string_equal(level.label.art_source, "");
    assert_true(level_file_write(&level, "pack/levels/other.tmx", NULL));
    assert_messages("");
    level_free(&level);
    content_free(content);
}

TEST(problems_name_the_file_within_the_pack) {
    content_free(make_pack(""));
    write_text("pack/levels/self.tx", "<template>\n<object template='self.tx'/></template>");
    write_text("pack/levels/other.tmx",
               TMX("<tileset source='gone.tsx'/>" OBJECTS("<object template='self.tx'/>")));
    assert_messages("pack/levels/self.tx:2: the template `self.tx` includes itself\n"
                    "pack/levels/other.tmx:2: warning: the tileset `gone.tsx` is missing; the "
                    "game's art stands in\n");
}

TEST(a_huge_image_is_never_handed_on) {
    Content *content = make_tiled_pack();
    TiledArt art;
    Buffer bytes = {0};
    Level level;
    Error error;
    assert_true(tiled_art_load(&art, content, "levels/map.tmx", NULL));
    write_png_header("pack/art/sheet.png", 8193, 8);
    assert_false(tiled_art_read_image(&art, 0, &bytes, NULL));
    assert_false(level_load_packed(&level, content, content->files, "levels/map.tmx", 1, &error));
    assert_contains(error.message, "pack/art/set.tsx:1: the image `sheet.png` is 8193 x 8");
    buffer_free(&bytes);
    tiled_art_free(&art);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_has_its_tilesets_templates_and_images),
        cmocka_unit_test(so_has_a_zip),
        cmocka_unit_test(nothing_outside_the_pack_is_reached),
        cmocka_unit_test(nor_by_a_link_that_is_made_after_the_pack_was_opened),
        cmocka_unit_test(nor_by_the_art_source_of_a_save),
        cmocka_unit_test(the_kit_serves_wherever_the_map_says_it_is),
        cmocka_unit_test(problems_name_the_file_within_the_pack),
        cmocka_unit_test(a_huge_image_is_never_handed_on),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
