/* `check` and `convert`, as a script sees them. */
#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#include "level/level_testing.h"
#include "level/tmx.h"

#define run_game(...) run_program((const char *[]){getenv("SAUCERFALL_BINARY"), __VA_ARGS__, NULL})

static void assert_file(const char *path, const char *expected) {
    Buffer text = {0};
    assert_true(file_read(path, 1 << 20, &text, NULL));
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static const char road[] = "name: <\"é\"> & \\\ntheme: abbey\nalarm: none\nfinale: bomber\n\n"
                           "[map]\nA.$$+\n\n[things]\ngoblin 1 0 route=1,0;4,0\n";

TEST(check_goes_on_after_a_bad_level) {
    write_text("good.txt", "%s", road);
    write_text("bad\x1b.txt", "A#$\n[things]\ngobin 0 0");
    assert_int_equal(run_game("check", "bad\x1b.txt", "gone.txt", "good.txt"), 1);
    assert_file("stdout", "good.txt: ok: <\"é\"> & \\, 5 x 1\n");
    assert_file("stderr", "bad?.txt:3: unknown kind `gobin`; the nearest is `goblin`\n"
                          "bad?.txt:1: the gold at 2,0 is unreachable\n"
                          "gone.txt: No such file or directory\n");
    assert_int_equal(run_game("check", "1-1"), 0);
}

static void assert_json(const char *expected) {
    json_t *wanted = json_loads(expected, 0, NULL);
    json_t *printed = json_load_file("stdout", 0, NULL);
    assert_true(json_equal(wanted, printed));
    json_decref(wanted);
    json_decref(printed);
}

TEST(check_prints_json) {
    write_text("road.txt", "%s", road);
    assert_int_equal(run_game("convert", "road.txt", "road.tmx"), 0);
    assert_int_equal(run_game("check", "--json", "road.tmx"), 0);
    assert_json("{\"file\": \"road.tmx\", \"ok\": true, \"name\": \"<\\\"é\\\"> & \\\\\","
                "\"width\": 5, \"height\": 1, \"errors\": [], \"warnings\": [],"
                "\"things\": {\"hero\": 1, \"goblin\": 1, \"gold\": 2, \"health\": 1},"
                "\"tiled\": {\"tile_layers\": 2, \"tiles\": 8, \"objects\": 3}}");
    assert_int_equal(run_game("check", "--json", "\xff"), 1);
    assert_json(
        "{\"file\": \"?\", \"ok\": false, \"name\": \"\", \"width\": 0, \"height\": 0,"
        "\"things\": {}, \"errors\": [\"?: No such file or directory\"], \"warnings\": []}");
}

TEST(the_dungeons_rules_refuse_a_level_that_needs_a_sky) {
    write_text("isle.txt", "alarm: needle\nA~$");
    assert_int_equal(run_game("sim", "isle.txt", "--rules", "dungeon"), 1);
    assert_file("stderr", "isle.txt needs a sky, which the dungeon's rules have not: the only way "
                          "to 2,0 is over frozen water\n");
    assert_int_equal(run_game("sim", "t-1", "--rules", "dungeon"), 1);
}

TEST(the_dungeons_rules_leave_out_seals_and_burrows) {
    write_text("vault.txt", "AX.$\n[things]\nburrow 2 0");
    assert_int_equal(run_game("sim", "vault.txt", "--rules", "dungeon", "--json"), 0);
    json_t *result = json_load_file("stdout", 0, NULL);
    assert_string_equal(json_string_value(json_object_get(result, "outcome")), "won");
    json_decref(result);
}

TEST(convert_goes_round) {
    write_text("road.txt", "%s", road);
    assert_int_equal(run_game("convert", "road.txt", "a b.TMX"), 0);
    assert_int_equal(run_game("convert", "a b.TMX", "é.tmj"), 0);
    assert_int_equal(run_game("convert", "é.tmj", "back.txt"), 0);
    assert_file("back.txt", road);
}

TEST(a_failed_conversion_writes_nothing) {
    write_text("road.txt", "%s", road);
    write_text("bad.txt", "A?$");
    assert_int_equal(run_game("convert", "bad.txt", "road.txt"), 1);
    assert_file("road.txt", road);
    assert_int_equal(run_game("convert", "road.txt", "road.png"), 2);
    assert_int_not_equal(access("road.png", F_OK), 0);
    assert_int_equal(run_game("convert", "road.txt", "gone/road.tmx"), 1);
    assert_file("stderr", "gone/road.tmx: No such file or directory\n");
}

static const char foreign[] = TMX(TILESET("") CSV_LAYER("Collision", "0,0,0,1,0,0,0,1") OBJECTS(
    "<object type='hero'/><object type='gold' x='8'/>\n<object type='lamp'/>\n<object "
    "type='lamp'/>\n"
    "<object type='sign'/>\n<object type='hut'>" PROPERTY("depth", "9") "</object>"));

TEST(check_groups_repeats_and_says_where_the_walls_came_from) {
    write_text("town.tmx", "%s", foreign);
    assert_int_equal(run_game("check", "--json", "town.tmx"), 0);
    assert_file("stderr", "town.tmx: walls: 2 from the layer `Collision`\n"
                          "town.tmx:5: warning: unknown class `lamp`\n"
                          "  and 3 more like it, on lines 6, 7, 8: `sign`, `hut`\n");
    json_t *result = json_load_file("stdout", 0, NULL);
    assert_int_equal(json_array_size(json_object_get(result, "warnings")), 4);
    const json_t *source = json_array_get(json_object_get(result, "walls"), 0);
    assert_int_equal(json_integer_value(json_object_get(source, "squares")), 2);
    json_decref(result);
    assert_problems(TMX(TILESET("") CSV_LAYER("a", "1,1,1,1,1,1,1,1")
                            OBJECTS("<object type='hero'/><object type='gold' x='8'/>")),
                    "map: warning: nothing is marked as a wall; name a layer `walls`, or give "
                    "tiles collision shapes or a `solid` property\n");
}

TEST(one_fault_of_many_kinds_of_thing_is_one_group) {
    write_text("town.tmx",
               TMX(TILESET("") CSV_LAYER("walls", "0,0,0,1,0,0,0,1") OBJECTS(
                   "<object type='hero'/><object type='gold' x='8'/>\n<object type='ram' x='24'/>\n"
                   "<object type='blob' x='24'/>\n<object type='zombie' x='24'/>\n<object "
                   "type='ram' x='24' y='8'/>")));
    assert_int_equal(run_game("check", "--json", "town.tmx"), 0);
    assert_file("stderr", "town.tmx: walls: 2 from the layer `walls`\n"
                          "town.tmx:5: warning: the ram at 3,0 is in the wall; it is left out\n"
                          "  and 3 more like it, on lines 6, 7, 8: `blob`, `zombie`\n");
}

TEST(convert_says_what_it_drops) {
    write_text("notes.txt", "; one\nA.$\n[things]\nram 1 0 # two");
    assert_int_equal(run_game("convert", "notes.txt", "notes.tmx"), 0);
    assert_file("stderr", "notes.txt: warning: 2 comments or titles are not carried over\n");
    write_text("town.tmx", "%s", foreign);
    assert_int_equal(run_game("convert", "town.tmx", "town.txt"), 0);
    assert_file("stderr",
                "town.tmx:5: warning: unknown class `lamp`\n"
                "  and 3 more like it, on lines 6, 7, 8: `sign`, `hut`\n"
                "town.tmx: warning: the map's own art is not carried over\n"
                "town.tmx: warning: 4 objects that play no part are not carried over\n"
                "town.tmx: warning: 1 property that the game does not use is not carried over\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_goes_on_after_a_bad_level),
        cmocka_unit_test(check_prints_json),
        cmocka_unit_test(the_dungeons_rules_refuse_a_level_that_needs_a_sky),
        cmocka_unit_test(the_dungeons_rules_leave_out_seals_and_burrows),
        cmocka_unit_test(convert_goes_round),
        cmocka_unit_test(a_failed_conversion_writes_nothing),
        cmocka_unit_test(check_groups_repeats_and_says_where_the_walls_came_from),
        cmocka_unit_test(one_fault_of_many_kinds_of_thing_is_one_group),
        cmocka_unit_test(convert_says_what_it_drops),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
