#include <stdlib.h>

#include "base/text.h"
#include "present/level_art/level_art.h"
#include "present/picture.h"
#include "scratch.h"
#include "set.h"
#include "testing.h"

static const Colour red = 0xffff0000U;
static const Colour blue = 0xff0000ffU;

static Path data_path(const char *name) {
    Path path;
    assert_true(
        path_format(&path, NULL, "%s/tests/present/data/%s", getenv("SAUCERFALL_SOURCE"), name));
    return path;
}

static int32_t largest_gap(Colour a, Colour b) {
    int32_t gap = 0;
    for (int32_t shift = 0; shift < 32; shift += 8) {
        gap = int_max(gap, int_abs((int32_t)(a >> shift & 0xff) - (int32_t)(b >> shift & 0xff)));
    }
    return gap;
}

/* Faint and tinted layers may be rounded differently, and the edge of a turned tile may fall on
 * another pixel. Returns how many pixels differ by more than that rounding. */
static int32_t count_differences(const char *map_name, const char *reference_name) {
    const Path map = data_path(map_name);
    const Path reference = data_path(reference_name);
    const Cell cells[8 * 6] = {0};
    const Terrain terrain = {8, 6, .cells = cells};
    Canvas expected;
    Canvas drawn;
    assert_true(picture_load(&expected, reference.text, NULL));
    assert_true(canvas_init(&drawn, 8 * TILE_ART, 6 * TILE_ART, NULL));
    Scene scene = {.content = testing_content(), .terrain = terrain};
    assert_true(text_copy(scene.label.art_source, SOURCE_BYTES, map.text));
    LevelArt *art = level_art_open(&scene, NULL);
    assert_non_null(art);
    level_art_draw(art, &drawn, &terrain, (Point){0, 0});
    int32_t count = 0;
    for (int32_t y = 0; y < drawn.height; y++) {
        for (int32_t x = 0; x < drawn.width; x++) {
            const int32_t allowed =
                y < 4 * TILE_ART ? 0 : 2; /* the tints are in the last two rows */
            count += largest_gap(*canvas_at(&drawn, x, y), *canvas_at(&expected, x, y)) > allowed;
        }
    }
    level_art_free(art);
    canvas_free(&drawn);
    canvas_free(&expected);
    return count;
}

TEST(flipped_offset_and_oversize_tiles_are_drawn_as_tiled_draws_them) {
    assert_int_equal(count_differences("flips.tmx", "flips.png"), 0);
}

/* Writes a map of three squares in a row, with a floor that is red on the left and blue on the
 * right. Its second square also has a tile whose image is gone. */
static Path write_map(const Scratch *scratch, int32_t side) {
    Canvas tile;
    assert_true(canvas_init(&tile, side, side, NULL));
    canvas_clear(&tile, blue);
    canvas_fill(&tile, (Rect){0, 0, side / 2 + 1, side}, red);
    const Path image = scratch_path(scratch, "floor.png");
    assert_true(canvas_save_png(&tile, image.text, NULL));
    canvas_free(&tile);

    Buffer text = {0};
    buffer_printf(
        &text, "<map orientation='orthogonal' width='3' height='1' tilewidth='%d' tileheight='%d'>",
        side, side);
    for (int32_t gid = 1; gid <= 2; gid++) {
        buffer_printf(
            &text,
            "<tileset firstgid='%d' tilewidth='%d' tileheight='%d'><image source='%s'/></tileset>"
            "<layer width='3' height='1'><data encoding='csv'>%s</data></layer>",
            gid, side, side, gid == 1 ? "floor.png" : "gone.png", gid == 1 ? "1,1,1" : "0,2,0");
    }
    buffer_printf(&text, "</map>");
    const Path path = scratch_write(scratch, "map.tmx", text.bytes, text.size);
    buffer_free(&text);
    return path;
}

static Set *set_with_art(const Path *map) {
    Set *set = set_create();
    set_resize(set, 3, 1);
    assert_true(text_copy(set->scene.label.art_source, SOURCE_BYTES, map->text));
    return set;
}

static Colour colour_at(Set *set, int32_t x) {
    set_tick(set, NULL);
    set_draw(set);
    return *canvas_at(&set->canvas, x, TILE_ART / 2);
}

TEST(tiles_of_any_size_are_scaled_to_ours) {
    Scratch scratch = scratch_open();
    Path map = write_map(&scratch, 8);
    Set *set = set_with_art(&map);
    assert_int_equal(colour_at(set, 9), red);
    assert_int_equal(colour_at(set, 10), blue);

    write_map(&scratch, 32);
    set_free(set);
    set = set_with_art(&map);
    assert_int_equal(colour_at(set, 7), red);
    assert_int_equal(colour_at(set, 8), 0xff800080U);
    assert_int_equal(colour_at(set, 9), blue);
    set_free(set);
    scratch_close(&scratch);
}

TEST(our_art_stands_in_for_a_lost_image_and_for_what_can_change) {
    Scratch scratch = scratch_open();
    Path map = write_map(&scratch, 16);
    Set *set = set_with_art(&map);
    map_place(set->map, (Point){0, 0}, TILE_WALL);
    map_place(set->map, (Point){1, 0}, TILE_WALL);
    map_place(set->map, (Point){2, 0}, TILE_DOOR);
    assert_int_equal(colour_at(set, 4), red);
    assert_int_not_equal(colour_at(set, TILE_ART + 4), red);
    assert_int_not_equal(colour_at(set, 2 * TILE_ART + 4), red);
    map_place(set->map, (Point){2, 0}, TILE_NONE);
    assert_int_equal(colour_at(set, 2 * TILE_ART + 4), red);
    set_free(set);
    scratch_close(&scratch);
}

TEST(a_levels_own_water_is_shown_until_it_freezes) {
    Scratch scratch = scratch_open();
    Path map = write_map(&scratch, 16);
    Set *set = set_with_art(&map);
    map_place(set->map, (Point){0, 0}, TILE_WATER);
    assert_int_equal(colour_at(set, 4), red);
    map_place(set->map, (Point){0, 0}, TILE_ICE);
    assert_int_not_equal(colour_at(set, 4), red);
    set_free(set);
    scratch_close(&scratch);
}

TEST(a_level_whose_map_is_gone_or_resized_is_drawn_in_our_art) {
    Scratch scratch = scratch_open();
    const Path maps[] = {{""}, scratch_path(&scratch, "gone.tmx"), data_path("flips.tmx")};
    uint64_t hashes[COUNT_OF(maps)];
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        Set *set = set_with_art(&maps[i]);
        set_tick(set, NULL);
        hashes[i] = set_draw(set);
        assert_true(hashes[i] == hashes[0]);
        set_free(set);
    }
    scratch_close(&scratch);
}

TEST(so_are_turned_objects_faint_tints_and_embedded_grey_images) {
    assert_int_equal(count_differences("turns.tmx", "turns.png"), 0);
}

/* Eight squares of floor, which is red and blue by turns, under a red roof from the second on. */
static Set *set_with_roof(const Scratch *scratch) {
    Canvas sheet;
    assert_true(canvas_init(&sheet, 32, 16, NULL));
    canvas_clear(&sheet, blue);
    canvas_fill(&sheet, (Rect){0, 0, 16, 16}, red);
    assert_true(canvas_save_png(&sheet, scratch_path(scratch, "sheet.png").text, NULL));
    canvas_free(&sheet);
    static const char text[] =
        "<map width='8' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='sheet.png'/><tile "
        "id='1'><animation>"
        "<frame tileid='1' duration='1000'/><frame tileid='0' "
        "duration='500'/></animation></tile></tileset>"
        "<layer><data encoding='csv'>2,2,2,2,2,2,2,2</data></layer>"
        "<layer name='Roof'><data encoding='csv'>0,1,1,1,1,1,1,1</data></layer></map>";
    const Path map = scratch_write(scratch, "map.tmx", text, sizeof text - 1);
    Set *set = set_with_art(&map);
    set_resize(set, 8, 1);
    return set;
}

TEST(animated_tiles_keep_the_games_time) {
    Scratch scratch = scratch_open();
    Set *set = set_with_roof(&scratch);
    const int32_t ticks[] = {10, 70, 100, 70, 10};
    for (int32_t i = 0; i < COUNT_OF(ticks); i++) {
        set->scene.tick = ticks[i];
        assert_int_equal(colour_at(set, 4), ticks[i] == 70 ? red : blue);
    }
    set_free(set);
    scratch_close(&scratch);
}

TEST(a_roof_hides_a_monster_and_thins_round_a_player) {
    Scratch scratch = scratch_open();
    Set *set = set_with_roof(&scratch);
    set_add(set, KIND(ram), centre_of((Point){6, 0}));
    assert_int_equal(colour_at(set, 6 * TILE_ART + 8), red);
    set_add(set, KIND_PLAIN, centre_of((Point){5, 0}))->player = 0;
    assert_int_not_equal(colour_at(set, 6 * TILE_ART + 8), red);
    assert_int_equal(colour_at(set, TILE_ART + 4), red);
    set_free(set);
    scratch_close(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flipped_offset_and_oversize_tiles_are_drawn_as_tiled_draws_them),
        cmocka_unit_test(tiles_of_any_size_are_scaled_to_ours),
        cmocka_unit_test(our_art_stands_in_for_a_lost_image_and_for_what_can_change),
        cmocka_unit_test(a_levels_own_water_is_shown_until_it_freezes),
        cmocka_unit_test(a_level_whose_map_is_gone_or_resized_is_drawn_in_our_art),
        cmocka_unit_test(so_are_turned_objects_faint_tints_and_embedded_grey_images),
        cmocka_unit_test(animated_tiles_keep_the_games_time),
        cmocka_unit_test(a_roof_hides_a_monster_and_thins_round_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
