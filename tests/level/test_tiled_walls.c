/* The many ways in which makers mark walls. Each map is 4 x 2 squares of 8 px, unless it says. */
#include "base/rng.h"
#include "level/check/regions.h"
#include "level/level_testing.h"
#include "level/tmx.h"

static const char wall[] = ".#..\n.#..\n";
static const char clear[] = "....\n....\n";

/* Tile 1 is painted down the second column of a layer, over a ground of tile 0. */
static void assert_painted(const char *tileset, const char *layer, const char *expected) {
    assert_map_reads_as(
        expected,
        TMX(TILESET("%s") CSV_LAYER(
            "ground",
            "1,1,1,1,1,1,1,1") "<layer %s><data encoding='csv'>0,2,0,0,0,2,0,0</data></layer>"),
        tileset, layer);
}

static void assert_property(const char *name, const char *value, const char *expected) {
    Buffer tile = {0};
    buffer_printf(&tile, "<tile id='1'>" PROPERTY("%s", "%s") "</tile>", name, value);
    assert_painted(buffer_text(&tile), "", expected);
    buffer_free(&tile);
}

TEST(any_property_that_speaks_of_blocking_makes_a_wall) {
    static const char *const walls[][2] = {{"collidable", "true"},      {"isSolid", "1"},
                                           {"issolid", "yes"},          {"ge_collide", "true"},
                                           {"Blocks movement", "true"}, {"blocked", ""},
                                           {"collision", "Full"},       {"Collision", "solid"},
                                           {"passable", "false"},       {"impassable", "true"},
                                           {"no_collision", "false"},   {"type", "Stone wall"},
                                           {"tilecollision", "true"},   {"collision", "box"},
                                           {"collides", "1.0"},         {"canWalk", "false"}};
    static const char *const floors[][2] = {{"collides", "false"},     {"collision", "none"},
                                            {"noCollide", "true"},     {"blocks_light", "true"},
                                            {"wallpaper", "true"},     {"onCollide", "ring bell"},
                                            {"solidColor", "#ff0000"}, {"type", "wall shadow"},
                                            {"collides", "0.0"},       {"nocollision", "true"}};
    for (int32_t i = 0; i < COUNT_OF(walls); i++) {
        assert_property(walls[i][0], walls[i][1], wall);
    }
    for (int32_t i = 0; i < COUNT_OF(floors); i++) {
        assert_property(floors[i][0], floors[i][1], clear);
    }
}

#define MEMBERS(name, members)                                                                     \
    "<properties><property name='" name "' type='class'>" members "</property></properties>"

TEST(the_property_may_be_on_a_tileset_or_in_a_class) {
    assert_painted(
        PROPERTY("collides", "true") "<tile id='0'>" PROPERTY("collides", "false") "</tile>", "",
        wall);
    assert_painted("<tile id='1'>" MEMBERS("body", PROPERTY("solid", "true")) "</tile>", "", wall);
    assert_painted("<tile id='1'>" MEMBERS("collider", PROPERTY("enabled", "true")) "</tile>", "",
                   wall);
    assert_painted("<tile id='1'>" MEMBERS("lamp", PROPERTY("enabled", "true")) "</tile>", "",
                   clear);
}

TEST(a_layer_says_so_by_its_name) {
    assert_painted("", "name='HouseWalls'", wall);
    assert_painted("", "name='northwalls'", wall);
    assert_painted("", "name='Boundaries'", wall);
    assert_painted("", "name='not walkable'", wall);
    assert_painted("", "name='Walls (no shadow) 2'", wall);
    assert_painted("", "class='Obstacles'", wall);
    assert_painted("", "name='Wall shadows'", clear);
    assert_painted("", "name='non-blocking'", clear);
}

#define SHAPE(object) "<tile id='1'><objectgroup>" object "</objectgroup></tile>"
#define FULL SHAPE("<object width='8' height='8'/>")

TEST(what_is_overhead_or_said_to_be_open_blocks_nothing) {
    assert_painted(FULL, "name='decor_nonblocking'", clear);
    assert_painted("<tile id='1'>" PROPERTY("solid", "true") "</tile>", "name='Above Player'",
                   clear);
    assert_painted(FULL, "name='Above ground'", wall);
    assert_painted(FULL, "name='Foreground'", wall);
}

TEST(collision_shapes_make_walls) {
    assert_painted(FULL, "", wall);
    assert_painted(SHAPE("<object y='4' width='8' height='4'/>"), "", wall);
    assert_painted(SHAPE("<object x='1' y='1' width='6' height='6'><ellipse/></object>"), "", wall);
    assert_painted(SHAPE("<object><polygon points='0,0 8,0 0,7'/></object>"), "", wall);
    assert_painted(SHAPE("<object width='1' height='8'/>"), "name='cliffs'", wall);
    assert_painted(SHAPE("<object width='2' height='2'/>"), "name='collision'", clear);
    assert_painted(SHAPE("<object type='trigger' width='8' height='8'/>"), "", clear);
}

#define HOUSE                                                                                      \
    "<tileset firstgid='1' tilewidth='24' tileheight='16'><tile id='0'><objectgroup><object "      \
    "y='8' width='16' height='8'/></objectgroup></tile></tileset>"

TEST(shapes_follow_a_large_tile_and_its_flips) {
    assert_map_reads_as("....\n##..\n", TMX(HOUSE CSV_LAYER("a", "0,0,0,0,1,0,0,0")));
    assert_map_reads_as(".##.\n....\n", TMX(HOUSE CSV_LAYER("a", "0,0,0,0,3221225473,0,0,0")));
    assert_map_reads_as("....\n.##.\n", TMX(HOUSE OBJECTS("<object gid='1' x='8' y='16'/>")));
    assert_map_reads_as("....\n#...\n",
                        TMX(HOUSE OBJECTS("<object gid='1' y='16' width='12' height='16'/>")));
}

#define MAP_5(body) "<map width='5' height='5' tilewidth='8' tileheight='8'>" body "</map>"

TEST(rails_leave_a_bridge_open_even_on_the_bank) {
    assert_map_reads_as(
        "..#..\n.###.\n.....\n.###.\n..#..\n",
        MAP_5(TILESET(SHAPE("<object width='8' height='1'/><object y='7' width='8' height='1'/>"))
                  CSV_LAYER("collision", "0,0,1,0,0, 0,0,1,0,0, 0,2,2,2,0, 0,0,1,0,0, 0,0,1,0,0")));
}

static void assert_objects(const char *layer, const char *objects, const char *expected) {
    assert_map_reads_as(expected, TMX("<objectgroup name='%s'>%s</objectgroup>"), layer, objects);
}

TEST(objects_are_walls_by_their_names) {
    assert_objects("shapes", "<object name='Wall 3' x='8' width='8' height='16'/>", wall);
    assert_objects("shapes", "<object name='player_blocker' x='8' width='8' height='16'/>", wall);
    assert_objects("shapes", "<object name='wall light' x='8' width='8' height='16'/>", clear);
    assert_objects("collision", "<object name='player house' x='8' width='8' height='16'/>", wall);
}

TEST(markers_and_notes_are_no_walls) {
    assert_objects(
        "obstacles",
        "<object x='8' width='8' height='16'/><object name='zombie' x='16' width='16' height='16'/>"
        "<object name='Spawn Area' width='8' height='16'/><object x='28' y='4'><point/></object>"
        "<object x='16' width='16' height='16'><text>fix this</text></object>"
        "<object name='shotgun' width='8' height='8'/>",
        wall);
    assert_objects("obstacles", "<object name='rock' width='8' height='8'/>", "#...\n....\n");
}

TEST(thin_shapes_keep_to_their_own_squares) {
    assert_objects("collision", "<object x='8' width='2' height='16'/>", wall);
    assert_objects("collision", "<object x='14' width='2' height='16'/>", wall);
    assert_objects("collision", "<object x='12'><polyline points='0,0 0,16'/></object>", wall);
    assert_objects("shapes", "<object type='wall' x='10' width='16' height='1' rotation='90'/>",
                   wall);
}

TEST(a_thin_wall_steps_aside_for_a_hero) {
    assert_objects("collision",
                   "<object x='8' width='2' height='16'/><object type='hero' x='13' y='4'/>",
                   "#...\n.#..\n");
}

/* Lines at every angle from the top of the map to the bottom, many through squares' centres. */
TEST(no_line_leaks) {
    Rng rng = rng_seeded(1);
    for (int32_t round = 0; round < 500; round++) {
        Buffer points = {0};
        const int32_t grain = round % 2 == 0 ? 4 : 1;
        for (int32_t corner = 0; corner < 4; corner++) {
            const int32_t x = rng_between(&rng, 24, 72) / grain * grain;
            const int32_t y =
                corner % 3 == 0 ? corner * 32 : rng_between(&rng, 0, 96) / grain * grain;
            buffer_printf(&points, "%d,%d ", x, y);
        }
        Draft draft = read_map("<map width='12' height='12' tilewidth='8' tileheight='8'>" OBJECTS(
                                   "<object name='wall'><polyline points='%s'/></object>") "</map>",
                               buffer_text(&points));
        Regions regions;
        assert_true(regions_find(&regions, draft.level.map));
        assert_int_not_equal(regions_at(&regions, draft.level.map, (Point){0, 6}), 0);
        assert_int_not_equal(regions_at(&regions, draft.level.map, (Point){0, 6}),
                             regions_at(&regions, draft.level.map, (Point){11, 6}));
        regions_free(&regions);
        draft_free(&draft);
        buffer_free(&points);
    }
}

TEST(json_from_tiled_1_1_keeps_classes_and_properties) {
    Draft draft = read_clean(TMJ(
        "\"properties\":{\"par\":40},\"propertytypes\":{\"par\":\"int\"},"
        "\"tilesets\":[{\"firstgid\":1,\"tiles\":{\"1\":{\"type\":\"water\"},\"2\":{\"type\":"
        "\"ram\"}},"
        "\"tileproperties\":{\"0\":{\"collides\":true},\"2\":{\"health\":7}}}],"
        "\"layers\":[{\"type\":\"tilelayer\",\"data\":[1,2,3,4,0,0,0,0]},"
        "{\"type\":\"tilelayer\",\"properties\":{\"solid\":true},\"data\":[0,0,0,0,4,0,0,0]}]"));
    assert_map(&draft.level, "#~..\n#...\n");
    assert_int_equal(draft.level.settings.par_seconds, 40);
    assert_int_equal(draft.level.things[0].traits.health, 7);
    draft_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_property_that_speaks_of_blocking_makes_a_wall),
        cmocka_unit_test(the_property_may_be_on_a_tileset_or_in_a_class),
        cmocka_unit_test(a_layer_says_so_by_its_name),
        cmocka_unit_test(what_is_overhead_or_said_to_be_open_blocks_nothing),
        cmocka_unit_test(collision_shapes_make_walls),
        cmocka_unit_test(shapes_follow_a_large_tile_and_its_flips),
        cmocka_unit_test(rails_leave_a_bridge_open_even_on_the_bank),
        cmocka_unit_test(objects_are_walls_by_their_names),
        cmocka_unit_test(markers_and_notes_are_no_walls),
        cmocka_unit_test(thin_shapes_keep_to_their_own_squares),
        cmocka_unit_test(a_thin_wall_steps_aside_for_a_hero),
        cmocka_unit_test(no_line_leaks),
        cmocka_unit_test(json_from_tiled_1_1_keeps_classes_and_properties),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
