/* Maps that were made for other games, and the files that come with them. */
#include <locale.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "level/level_testing.h"
#include "level/load.h"
#include "level/tiled/art.h"
#include "level/tmx.h"

#define FOREIGN(objects) TMX(TILESET("") CSV_LAYER("walls", "0,0,1,0,0,0,1,0") OBJECTS(objects))
#define RAID "<object type='hero'/><object type='gold' x='8'/>"

TEST(nothing_that_an_object_says_is_an_error) {
    assert_problems(
        FOREIGN(
            RAID
            "\n<object type='chest' x='16'/>\n<object type='chest' x='24'/>\n"
            "<object type='ram' y='8'>" PROPERTY(
                "speed",
                "1.5") "</object>\n<object type='goblin' x='16'/>\n<object type='key' x='99'/>\n"
                       "<object type='blob' y='8'>" PROPERTY("route", "0,1;3,1") "</object>"),
        "map:5: warning: the chest at 2,0 is in the wall; it is left out\n"
        "map:7: warning: `speed` must be a whole number from 0 to 384, not `1.5`; it is ignored\n"
        "map:9: warning: the key at 12,0 is off the map, which runs from 0,0 to 3,1; it is left "
        "out\n"
        "map:8: warning: the goblin at 2,0 is in the wall; it is left out\n"
        "map:10: warning: the blob has a broken route: 3,1 cannot be walked to; it does not "
        "patrol\n"
        "map:6: warning: the chest at 3,0 is unreachable; it is left out\n");
}

TEST(a_hero_in_a_wall_starts_beside_it) {
    Draft draft = read_clean(FOREIGN("<object type='hero' x='16'/><object type='gold' y='8'/>"));
    assert_thing(&draft.level, 0, KIND_PLAIN, 1, 0);
    draft_free(&draft);
}

TEST(a_door_with_no_key_is_left_open) {
    assert_map_reads_as("..#.\n..#.\n", FOREIGN("<object type='door'/>"));
    assert_map_reads_as("Lk#.\n..#.\n", FOREIGN("<object type='door'/><object type='key' x='8'/>"));
}

TEST(a_map_with_the_kit_is_held_to_the_rules) {
    assert_refused(TMX("<tileset firstgid='1' source='saucerfall.tsx'/>" CSV_LAYER(
                       "a", "0,0,17,0,0,0,0,0") OBJECTS(RAID "<object type='chest' x='16'/>")),
                   "the chest at 2,0 is in the wall");
}

/* A field of 30 x 10 squares, all painted, with these objects. Returns where the hero starts. */
static Point start_in_field(const char *objects, uint64_t seed) {
    Buffer cells = {0};
    for (int32_t i = 0; i < 300; i++) {
        buffer_printf(&cells, "1,");
    }
    write_text("field.tmx",
               "<map width='30' height='10' tilewidth='8' tileheight='8'>" TILESET("")
                   CSV_LAYER("a", "%s") OBJECTS("%s") "</map>",
               buffer_text(&cells), objects);
    Level level;
    assert_true(level_load(&level, testing_content(), "field.tmx", seed, NULL));
    const Point start = level.things[0].square;
    assert_int_equal(level.things[0].kind, KIND_PLAIN);
    level_free(&level);
    buffer_free(&cells);
    return start;
}

#define FENCE                                                                                      \
    "<object name='wall' x='12' y='12'><polyline points='0,0 80,0 80,56 0,56 0,0'/></object>"
#define DYKE "<object name='wall' x='32' width='8' height='80'/>"

TEST(the_raid_goes_where_the_maker_meant) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_in_range(start_in_field(FENCE, seed).x, 2, 10);
        assert_in_range(start_in_field(DYKE, seed).x, 5, 29);
        assert_in_range(start_in_field(DYKE "<object name='npc'/>", seed).x, 0, 3);
    }
    const Point start = start_in_field(
        FENCE "<object name='enemy' x='40' y='40'/><object name='Player Start' x='200' y='24'/>",
        1);
    assert_true(point_equals(start, (Point){25, 3}));
}

#define YARD(objects)                                                                              \
    "<map width='7' height='5' tilewidth='8' tileheight='8'>" TILESET(                             \
        "") "<objectgroup name='collision'>" objects "</objectgroup></map>"

TEST(a_shape_round_the_field_is_a_fence) {
    assert_map_reads_as(".......\n.......\n...#...\n.......\n.......\n",
                        YARD("<object x='1' y='1' width='54' height='38'/><object x='24' y='16' "
                             "width='8' height='8'/>"));
    assert_map_reads_as(
        ".....#.\n.....#.\n.....#.\n.....#.\n.....#.\n",
        YARD("<object x='4' y='4'><polygon points='-1,-1 41,-1 41,33 -1,33'/></object>"
             "<object name='start' x='20' y='20'/>"));
    assert_map_reads_as(
        "#####..\n#####..\n#####..\n#####..\n#####..\n",
        YARD("<object width='40' height='40'/><object name='start' x='52' y='20'/>"));
}

TEST(ice_stays_where_it_is_painted) {
    assert_map_reads_as("._..\n....\n", TMX(TILESET("<tile id='1' type='Ice'/>")
                                                CSV_LAYER("a", "1,2,1,1,1,1,1,1")));
}

#define ISLAND                                                                                     \
    "<map width='5' height='2' tilewidth='8' tileheight='8'>" TILESET("")                          \
        CSV_LAYER("a", "1,1,1,0,0,1,1,1,0,0") OBJECTS("%s") "</map>"

TEST(the_raid_keeps_to_what_is_painted) {
    assert_map_reads_as("...OO\n...OO\n", ISLAND, "<object name='start'/>");
    assert_map_reads_as(".....\n.....\n", ISLAND, "<object name='start' x='32'/>");
    assert_map_reads_as(".....\n.....\n", ISLAND, "<object type='hero'/>");
}

#define INFINITE(objects)                                                                          \
    "<map width='9' height='9' tilewidth='8' tileheight='8' infinite='1'>\n<layer><data "          \
    "encoding='csv'>"                                                                              \
    "<chunk x='-4' y='-2' width='4' height='4'>0,0,0,0, 0,1,1,1, 0,1,1,0, "                        \
    "0,0,0,0</chunk></data></layer>\n" OBJECTS("<object type='hero' x='-24' y='-8'/><object "      \
                                               "type='gold' x='-8' y='-8'/>" objects) "</map>"

TEST(an_infinite_map_keeps_its_coordinates) {
    Draft draft = read_clean(
        INFINITE("<object type='ram' x='-24'>" PROPERTY("route", "-3,0;-2,-1") "</object>"));
    assert_map(&draft.level, "..$\n..O\n");
    assert_thing(&draft.level, 1, KIND(ram), 0, 1);
    assert_route(&draft.level, 1, "0,1;1,0");
    draft_free(&draft);
    assert_refused(INFINITE("<object type='ram' x='-8'/>"), "the ram at -1,0 is in the pit");
    assert_refused(INFINITE("<object type='ram'/>"),
                   "at 0,0 is off the map, which runs from -3,-1 to -1,0");
}

TEST(an_old_save_of_an_infinite_map_keeps_its_art) {
    write_text("endless.tmx", INFINITE(""));
    Path path;
    TiledArt art;
    assert_non_null(realpath("endless.tmx", path.text));
    assert_true(tiled_art_load_sized(&art, testing_content(), path.text, (Point){4, 4}, NULL));
    assert_int_equal(art.layers[0].gids[5], 1);
    tiled_art_free(&art);
    assert_false(tiled_art_load_sized(&art, testing_content(), path.text, (Point){5, 4}, NULL));
}

static Draft read_file(const char *path) {
    Draft draft;
    assert_true(level_file_read(&draft, testing_content(), path));
    assert_string_equal(buffer_text(&draft.problems.errors.messages), "");
    return draft;
}

static const char project[] =
    "{\"propertyTypes\":["
    "{\"name\":\"ram\",\"type\":\"class\",\"members\":[{\"name\":\"health\",\"value\":77},{"
    "\"name\":\"damage\",\"value\":5}]},"
    "{\"name\":\"Body\",\"type\":\"class\",\"members\":[{\"name\":\"solid\",\"value\":true},"
    "{\"name\":\"self\",\"type\":\"class\",\"propertyType\":\"Body\",\"value\":{}}]},"
    "{\"name\":\"Rock\",\"type\":\"class\",\"members\":[{\"name\":\"body\",\"type\":\"class\","
    "\"propertyType\":\"Body\",\"value\":{}}]},"
    "{\"name\":\"Hit\",\"type\":\"enum\",\"storageType\":\"int\",\"values\":[\"Solid\",\"None\"]}]"
    "}";

#define ENUM_TILE(id, value)                                                                       \
    "<tile id='" id "'><properties><property name='collision' propertytype='Hit' value='" value    \
    "'/></properties></tile>"

TEST(classes_have_the_defaults_of_their_project) {
    assert_int_equal(mkdir("game", 0700) + mkdir("game/maps", 0700), 0);
    write_text("game/a.tiled-project", "%s", project);
    write_text("game/maps/a.tmx",
               TMX(TILESET("<tile id='0' type='Rock'/><tile id='1' type='Rock'>" PROPERTY(
                   "solid", "false") "</tile>" ENUM_TILE("2", "0")
                               ENUM_TILE("3", "1")) CSV_LAYER("a", "1,2,3,4,0,0,0,0")
                       OBJECTS("<object type='ram' y='8'>" PROPERTY("damage", "9") "</object>")));
    Draft draft = read_file("game/maps/a.tmx");
    assert_map(&draft.level, "#.#.\n....\n");
    const Traits traits = {.health = 77, .damage = 9};
    assert_memory_equal(&draft.level.things[0].traits, &traits, sizeof traits);
    draft_free(&draft);
}

#define TYPES                                                                                      \
    "<objecttypes><objecttype name='ram'><property name='health' "                                 \
    "default='12'/></objecttype></objecttypes>"
#define RAM TMX(OBJECTS(RAID "<object type='ram' y='8'/>"))

static void assert_health(const char *path, int32_t health, const char *warning) {
    Draft draft = read_file(path);
    assert_int_equal(draft.level.things[1].traits.health, health);
    assert_contains(buffer_text(&draft.problems.warnings.messages), warning);
    draft_free(&draft);
}

TEST(or_of_their_object_types) {
    assert_int_equal(mkdir("old", 0700), 0);
    write_text("old/a.tmx", RAM);
    write_text("old/objecttypes.xml", TYPES);
    assert_health("old/a.tmx", 12, "");
    write_text("old/a.tiled-project", "{\"objectTypesFile\":\"types.json\"}");
    write_text("old/types.json",
               "[{\"name\":\"ram\",\"properties\":[{\"name\":\"health\",\"value\":13}]}]");
    assert_health("old/a.tmx", 13, "");
    write_text("old/types.json", "[{");
    assert_health("old/a.tmx", 0, "types.json:1: bad JSON");
}

TEST(a_pack_has_its_own_defaults) {
    content_free(make_pack(""));
    write_text("pack/a.tiled-project", "%s", project);
    write_text("pack/levels/a.tmx", RAM);
    Content *content = make_pack("");
    Level level;
    assert_true(level_load_packed(&level, content, content->files, "levels/a.tmx", 1, NULL));
    assert_int_equal(level.things[1].traits.health, 77);
    level_free(&level);
    content_free(content);
}

static int32_t image_width(const char *map) {
    Path path;
    TiledArt art;
    assert_true(tiled_art_load(&art, testing_content(), realpath(map, path.text), NULL));
    const int32_t width = art.images[0].width;
    tiled_art_free(&art);
    return width;
}

TEST(a_linked_tileset_looks_beside_the_link_first) {
    assert_int_equal(mkdir("library", 0700) + mkdir("maps", 0700), 0);
    write_text("library/a.tsx",
               "<tileset tilewidth='8' tileheight='8'><image source='a.png'/></tileset>");
    write_text("maps/a.tmx", TMX("<tileset firstgid='1' source='a.tsx'/>"));
    assert_int_equal(symlink("../library/a.tsx", "maps/a.tsx"), 0);
    write_png_header("library/a.png", 16, 8);
    assert_int_equal(image_width("maps/a.tmx"), 16);
    write_png_header("maps/a.png", 24, 8);
    assert_int_equal(image_width("maps/a.tmx"), 24);
}

TEST(numbers_are_read_the_same_where_the_point_is_a_comma) {
    Path here;
    write_text(
        "comma.def",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    run_program((const char *[]){"localedef", "-c", "-i", "./comma.def", "./comma", NULL});
    assert_int_equal(setenv("LOCPATH", realpath(".", here.text), 1), 0);
    if (setlocale(LC_NUMERIC, "comma") == NULL) {
        skip();
    }
    assert_int_equal(unsetenv("LOCPATH"), 0); /* glibc's newlocale leaks a copy of it */
    Draft draft = read_clean(
        TMX(OBJECTS("<object type='ram' x='0.9e1'><polyline points='0,0 16,8'/></object>")));
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_NUMERIC, "C");
    assert_route(&draft.level, 0, "1,0;3,1");
    draft_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_an_object_says_is_an_error),
        cmocka_unit_test(a_hero_in_a_wall_starts_beside_it),
        cmocka_unit_test(a_door_with_no_key_is_left_open),
        cmocka_unit_test(a_map_with_the_kit_is_held_to_the_rules),
        cmocka_unit_test(the_raid_goes_where_the_maker_meant),
        cmocka_unit_test(a_shape_round_the_field_is_a_fence),
        cmocka_unit_test(ice_stays_where_it_is_painted),
        cmocka_unit_test(the_raid_keeps_to_what_is_painted),
        cmocka_unit_test(an_infinite_map_keeps_its_coordinates),
        cmocka_unit_test(an_old_save_of_an_infinite_map_keeps_its_art),
        cmocka_unit_test(classes_have_the_defaults_of_their_project),
        cmocka_unit_test(or_of_their_object_types),
        cmocka_unit_test(a_pack_has_its_own_defaults),
        cmocka_unit_test(a_linked_tileset_looks_beside_the_link_first),
        cmocka_unit_test(numbers_are_read_the_same_where_the_point_is_a_comma),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
