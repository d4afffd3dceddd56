#include <sys/stat.h>

#include "level/level_testing.h"
#include "level/tmx.h"

#define RAID OBJECTS("<object type='hero'/><object type='gold' x='8'/>")

TEST(objects_become_things_by_class) {
    Draft draft = read_clean(
        TMX(OBJECTS("<object class='Hero' x='7.9' y='0.8e1'><point/></object>"
                    "<object type='web spider' x='12' y='0' width='16' height='4'>" PROPERTY(
                        "Health", "9") "</object>"
                                       "<object type='gold' x='0' y='0' width='16' height='8'/>")));
    assert_int_equal(draft.level.thing_count, 2);
    assert_thing(&draft.level, 0, KIND_PLAIN, 0, 1);
    assert_thing(&draft.level, 1, KIND(web_spider), 2, 0);
    assert_int_equal(draft.level.things[1].traits.health, 9);
    assert_map(&draft.level, ".$..\n....\n");
    draft_free(&draft);
}

TEST(a_tile_object_inherits_and_stands_on_its_anchor) {
    Draft draft = read_clean(
        TMX("<tileset firstgid='1' tilewidth='8' tileheight='8'><tile id='0' type='ram'>" PROPERTY(
            "health",
            "7") "</tile></tileset>"
                 "<tileset firstgid='2' objectalignment='topright'/>" OBJECTS(
                     "<object gid='2147483649' x='8' y='8'/>"
                     "<object gid='1' type='blob' x='8' y='8' rotation='90'>" PROPERTY(
                         "damage",
                         "2") "</object>"
                              "<object gid='2' type='ghost' x='24' y='8' width='8' height='8'/>")));
    assert_thing(&draft.level, 0, KIND(ram), 1, 0);
    assert_thing(&draft.level, 1, KIND(blob), 1, 1);
    assert_thing(&draft.level, 2, KIND(ghost), 2, 1);
    const Traits traits = {.health = 7, .damage = 2};
    assert_memory_equal(&draft.level.things[1].traits, &traits, sizeof traits);
    draft_free(&draft);
}

TEST(templates_and_tilesets_are_found_from_the_file_that_names_them) {
    assert_int_equal(mkdir("a b", 0700), 0);
    write_text("a b/set.tsx",
               "{\"tilewidth\":8,\"tileheight\":8,\"tiles\":[{\"id\":2,\"type\":\"ranger\"}]}");
    write_text("a b/guard.tx", "<template><tileset firstgid='10' source='set.tsx'/>"
                               "<object gid='12' width='8' height='8'>" PROPERTY(
                                   "sight", "3") "</object></template>");
    write_text("é.tj", "{\"type\":\"template\",\"object\":{\"type\":\"zombie\"}}");
    Draft draft =
        read_clean(TMX("<tileset firstgid='1'><tile id='11' type='blob'/></tileset>" OBJECTS(
            "<object template='a b/guard.tx' x='16' y='16'/><object template='é.tj' x='24'/>"
            "<object template='a b\\guard.tx' y='8'>" PROPERTY("sight", "5") "</object>")));
    assert_thing(&draft.level, 0, KIND(ranger), 2, 1);
    assert_thing(&draft.level, 1, KIND(zombie), 3, 0);
    assert_thing(&draft.level, 2, KIND(ranger), 0, 0);
    assert_int_equal(draft.level.things[0].traits.sight, 3);
    assert_int_equal(draft.level.things[2].traits.sight, 5);
    draft_free(&draft);
}

TEST(a_polyline_is_a_route) {
    Draft draft = read_clean(TMX(OBJECTS(
        "<object type='goblin' x='4' y='4'><polyline points='0,0 16,0'/></object>"
        "<object type='ram' x='4' y='12'>" PROPERTY(
            "route", "7") "</object>"
                          "<object id='7' x='12' y='12'><polygon points='0,0 8,0 8,-8'/></object>"
                          "<object type='blob' x='12' y='12'/>"
                          "<object x='28' y='4' rotation='90'><polyline points='0,0 8,0'/></object>"
                          "<object type='zombie' x='25' y='1'>" PROPERTY(
                              "route", "0") "</object>"
                                            "<object type='mugger'>" PROPERTY(
                                                "route", "0,0; 1,1") "</object>")));
    assert_route(&draft.level, 0, "0,0;2,0");
    assert_route(&draft.level, 1, "1,1;2,1;2,0");
    assert_route(&draft.level, 2, "");
    assert_route(&draft.level, 3, "3,0;3,1");
    assert_route(&draft.level, 4, "0,0;1,1");
    assert_int_equal(draft.problems.warnings.count, 0);
    draft_free(&draft);
}

TEST(terrain_objects_fill_their_shapes) {
    Draft draft = read_clean("<map width='12' height='4' tilewidth='8' tileheight='8'>" OBJECTS(
        "<object type='water' width='32' height='32'><ellipse/></object>") "<objectgroup "
                                                                           "name='Collisions' "
                                                                           "offsetx='32'><object "
                                                                           "x='1' y='1' width='14' "
                                                                           "height='7'/>"
                                                                           "<object x='33' "
                                                                           "y='0'><polygon "
                                                                           "points='0,0 31,0 "
                                                                           "31,30'/></object>"
                                                                           "<object x='16' y='16' "
                                                                           "width='16' height='8' "
                                                                           "rotation='90'/></"
                                                                           "objectgroup></map>");
    assert_map(&draft.level, ".~~.##...###\n~~~~......##\n~~~~.#.....#\n.~~..#......\n");
    draft_free(&draft);
}

TEST(what_is_unknown_or_missing_is_only_a_warning) {
    assert_problems(
        TMX("<tileset firstgid='1' source='gone.tsx'/>\n"
            "<tileset firstgid='9'><image source='gone.png'/></tileset>\n" PROPERTY(
                "theme", "foundy") "\n" RAID
                OBJECTS("<object type='gobin'/>\n<object id='4' name='lamp' template='gone.tx'/>\n"
                        "<object><polyline points='0,0 1,1'/></object>\n"
                        "<object type='ram'>" PROPERTY("helth", "3") "</object>")),
        "map:2: warning: the tileset `gone.tsx` is missing; the game's art stands in\n"
        "map:3: warning: the image `gone.png` is missing; the game's art stands in\n"
        "map:4: warning: unknown theme `foundy`; the nearest is `foundry`\n"
        "map:7: warning: the template `gone.tx` is missing\n"
        "map:9: warning: unknown setting `helth`; the nearest is `health`\n"
        "map:6: warning: unknown class `gobin`; the nearest is `goblin`\n"
        "map:7: warning: object `lamp` has no class, so it plays no part\n");
}

TEST(a_bad_setting_is_an_error) {
    assert_refused(TMX(RAID OBJECTS("<object type='ram'>" PROPERTY("loot", "wall") "</object>")),
                   "map:3: unknown loot `wall`");
    assert_refused(TMX(RAID OBJECTS("<object type='ram'>" PROPERTY("route", "9") "</object>")),
                   "map:3: a broken route: the map has no polyline with the id `9`");
    assert_problems(
        TMX(RAID OBJECTS("<object x='8'><polyline points='0,0 1,1'/></object>")),
        "map:3: warning: no monster follows this polyline; start it on a monster's square\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_become_things_by_class),
        cmocka_unit_test(a_tile_object_inherits_and_stands_on_its_anchor),
        cmocka_unit_test(templates_and_tilesets_are_found_from_the_file_that_names_them),
        cmocka_unit_test(a_polyline_is_a_route),
        cmocka_unit_test(terrain_objects_fill_their_shapes),
        cmocka_unit_test(what_is_unknown_or_missing_is_only_a_warning),
        cmocka_unit_test(a_bad_setting_is_an_error),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
