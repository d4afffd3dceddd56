#include <stdlib.h>

#include "level/level_testing.h"
#include "level/load.h"
#include "level/tiled/art.h"
#include "level/tmx.h"

static TiledArt load_art(const char *text) {
    write_png_header("sheet.png", 31, 21);
    write_text("map.tmx", "%s", text);
    TiledArt art;
    Path real;
    assert_true(tiled_art_load(&art, testing_content(), realpath("map.tmx", real.text), NULL));
    return art;
}

static void assert_rect(Rect rect, Rect expected) {
    assert_memory_equal(&rect, &expected, sizeof rect);
}

static void assert_box(TiledBox box, TiledBox expected) {
    assert_true(box.x == expected.x && box.y == expected.y);
    assert_true(box.width == expected.width && box.height == expected.height);
}

TEST(a_tile_is_cut_from_its_sheet) {
    TiledArt art = load_art(
        TMX("<tileset firstgid='3' tilewidth='8' tileheight='8' margin='1' spacing='2'>"
            "<tileoffset x='1' y='-2'/><image source='sheet.png' trans='ff00ff'/>"
            "<tile id='0' type='wall'/><tile id='1' type='door'/></tileset>"
            "<tileset firstgid='20'><tile id='5' x='4' width='9'><image source='sheet.png'/></tile>"
            "<tile id='6'><image source='gone.png' width='8' height='8'/></tile></tileset>"));
    TiledPicture picture;
    assert_true(tiled_art_tile(&art, 8 | TILED_FLIP_X, &picture));
    assert_rect(picture.source, (Rect){21, 11, 8, 8});
    assert_box(picture.box, (TiledBox){1, -2, 8, 8});
    assert_int_equal(art.images[picture.image].transparent, 0xff00ff);
    assert_contains(art.images[picture.image].path, "/sheet.png");
    assert_true(tiled_art_tile(&art, 25, &picture));
    assert_rect(picture.source, (Rect){4, 0, 9, 21});
    assert_true(tiled_art_tile(&art, 3, &picture));
    const uint32_t not_drawn[] = {0, 2, 4, 9, 24, 26};
    for (int32_t i = 0; i < COUNT_OF(not_drawn); i++) {
        assert_false(tiled_art_tile(&art, not_drawn[i], &picture));
    }
    tiled_art_free(&art);
}

TEST(groups_pass_their_looks_down) {
    TiledArt art = load_art(TMX(
        "<group offsetx='2' opacity='0.5' tintcolor='#ffff8000'>"
        "<layer offsetx='1' offsety='-3' opacity='0.5' tintcolor='#8080ff'><data encoding='csv'>"
        "0,0,0,0,0,3221225473,0,0</data></layer>"
        "<group visible='0'><imagelayer repeatx='1'><image "
        "source='sheet.png'/></imagelayer></group></group>"));
    assert_int_equal(art.layer_count, 2);
    const TiledLayer *layers = art.layers;
    assert_int_equal(layers[0].gids[5], 1 | TILED_FLIP_X | TILED_FLIP_Y);
    assert_true(point_equals(layers[0].offset, (Point){3, -3}));
    assert_int_equal(layers[0].opacity, 64);
    assert_int_equal(layers[0].tint, 0x804000);
    assert_true(layers[0].is_visible && !layers[1].is_visible && layers[1].repeats_x);
    assert_box(layers[1].sprites[0].box, (TiledBox){0, 0, 31, 21});
    tiled_art_free(&art);
}

TEST(scenery_is_kept_from_back_to_front) {
    TiledArt art = load_art(TMX(OBJECTS(
        "<object gid='1' x='3' y='12' width='6' height='4' rotation='45'/><object gid='2' y='9'/>"
        "<object gid='3' type='gold'/><object gid='4' visible='0'/><object/>")));
    const TiledLayer *layer = &art.layers[0];
    assert_int_equal(layer->sprite_count, 2);
    assert_int_equal(layer->sprites[0].gid, 2);
    assert_box(layer->sprites[1].box, (TiledBox){3, 8, 6, 4});
    assert_true(layer->sprites[1].degrees == 45);
    tiled_art_free(&art);
}

TEST(only_a_map_with_its_own_tilesets_is_an_art_source) {
    Level level;
    Path real;
    write_text("own.tmx", TMX("<tileset firstgid='1'/>"));
    assert_true(level_load(&level, testing_content(), "own.tmx", 1, NULL));
    assert_string_equal(level.label.art_source, realpath("own.tmx", real.text));
    level_free(&level);
    write_text("kit.tmx", TMX("<tileset firstgid='1' source='../saucerfall.tsx'/>" CSV_LAYER(
                              "a", "17,0,0,0,0,0,0,0")));
    assert_true(level_load(&level, testing_content(), "kit.tmx", 1, NULL));
    assert_string_equal(level.label.art_source, "");
    assert_int_equal(map_tile(level.map, (Point){0, 0}), TILE_WALL);
    level_free(&level);
}

TEST(a_tile_that_keeps_its_aspect_is_centred) {
    TiledArt art =
        load_art(TMX("<tileset firstgid='1' tilewidth='8' tileheight='16' tilerendersize='grid' "
                     "fillmode='preserve-aspect-fit'><image source='sheet.png'/></tileset>" OBJECTS(
                         "<object gid='1' y='16' width='32' height='16'/>")));
    TiledPicture picture;
    assert_true(tiled_art_tile(&art, 1, &picture));
    assert_box(picture.box, (TiledBox){2, 0, 4, 8});
    assert_true(tiled_art_tile(&art, 1 | TILED_FLIP_DIAGONAL, &picture));
    assert_box(picture.box, (TiledBox){0, 2, 8, 4});
    assert_box(art.layers[0].sprites[0].box, (TiledBox){12, 0, 8, 16});
    tiled_art_free(&art);
}

TEST(a_thing_stands_where_its_tile_offset_shows_it) {
    assert_map_reads_as("..*.\n....\n", TMX(TILESET("<tileoffset x='16' y='-8'/>")
                                                OBJECTS("<object gid='1' type='chest' y='16'/>")));
}

TEST(layers_are_overhead_by_name_or_property) {
    TiledArt art = load_art(
        TMX("<objectgroup name='over'/><objectgroup name='Above Player'/><objectgroup name='Above "
            "ground'/>"
            "<group name='Roofs'><objectgroup/><objectgroup>" PROPERTY(
                "overhead", "false") "</objectgroup></group>"
                                     "<objectgroup>" PROPERTY(
                                         "overhead",
                                         "true") "</objectgroup><objectgroup name='clover'/>"));
    const bool expected[] = {false, true, false, true, false, true, false};
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(art.layers[i].is_overhead, expected[i]);
    }
    tiled_art_free(&art);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_is_cut_from_its_sheet),
        cmocka_unit_test(groups_pass_their_looks_down),
        cmocka_unit_test(scenery_is_kept_from_back_to_front),
        cmocka_unit_test(only_a_map_with_its_own_tilesets_is_an_art_source),
        cmocka_unit_test(a_tile_that_keeps_its_aspect_is_centred),
        cmocka_unit_test(a_thing_stands_where_its_tile_offset_shows_it),
        cmocka_unit_test(layers_are_overhead_by_name_or_property),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
