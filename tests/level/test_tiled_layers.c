#include "level/level_testing.h"
#include "level/tmx.h"

#define assert_reads_as(text, expected) assert_map_reads_as(expected, "%s", text)

#define WALLS(data) TMX("<layer name='Walls'>" data "</layer>")
#define JSON_WALLS(members)                                                                        \
    TMJ("\"layers\":[{\"type\":\"tilelayer\",\"name\":\"walls\"," members "}]")

/* The cells 1 1 0 0 / 0 0 1 0, the last of them flipped; and then 64 KiB of zeros. */
#define PLAIN "AQAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAQAAgAAAAAA="
#define ZLIB "eJxjZGBgYGTABECxBhANAALkAIQ="
#define GZIP "H4sIAAAAAAACA2NkYGBgZMAEQLEGEA0AFh0plCAAAAA="
#define ZSTD "KLUv/QRYpQAAcAEAAAABAAEAAIAAAAAAAQAeKAJEPgL5"
#define ZSTD_BOMB "KLUv/QRYVQAAEAAAAQD7fx1gAaQVV/E="
#define ZLIB_BOMB                                                                                  \
    "eNrtwQEBAAAAgJD+r+4ICgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"                                 \
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGoADwAB"
#define PACKED(compression, text)                                                                  \
    WALLS("<data encoding='base64' compression='" compression "'>\n " text "\n</data>")

TEST(every_encoding_gives_the_same_cells) {
    static const char *const maps[] = {
        WALLS("<data encoding='csv'>\n1,1,0,0,\n0,0,2147483649,0\n</data>"),
        WALLS("<data><tile gid='1'/><tile gid='1'/><tile/><tile/>\n<tile/><tile/><tile "
              "gid='1'/><tile/></data>"),
        PACKED("", PLAIN),
        PACKED("zlib", ZLIB),
        PACKED("gzip", GZIP),
        PACKED("zstd", ZSTD),
        JSON_WALLS("\"data\":[1, 1, 0, 0,\n0, 0, 2147483649, 0]"),
        JSON_WALLS("\"data\":\"" ZSTD "\",\"compression\":\"zstd\",\"encoding\":\"base64\""),
        "\xef\xbb\xbf\r\n<?xml version='1.0' encoding='UTF-16'?>\r\n" PACKED("zlib", ZLIB),
    };
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        assert_reads_as(maps[i], "##..\n..#.\n");
    }
}

TEST(the_decoded_length_is_checked) {
    assert_refused(WALLS("<data encoding='csv'>1,1,0</data>"),
                   "map:2: the layer's data has 3 cells");
    assert_refused(WALLS("<data encoding='csv'>1,1,0,0,0,0,0,0,0</data>"),
                   "more cells than its 4 x 2");
    assert_refused(PACKED("", "AAAAAA=="), "has 1 cells");
    assert_refused(PACKED("zlib", ZLIB_BOMB), "more cells");
    assert_refused(PACKED("zstd", ZSTD_BOMB), "more cells");
}

TEST(damaged_cells_are_named) {
    assert_refused(WALLS("<data encoding='csv'>1,\n-1</data>"), "map:3: expected a tile's number");
    assert_refused(WALLS("<data encoding='csv'>4294967296</data>"), "expected a tile's number");
    assert_refused(JSON_WALLS("\"data\":[1.0,2]"), "one list of plain whole numbers");
    assert_refused(PACKED("zlib", "*"), "not base64");
    assert_refused(PACKED("zlib", ZSTD), "zlib data is damaged");
    assert_refused(PACKED("zstd", ZLIB), "zstd data is damaged");
    assert_refused(PACKED("rar", ZLIB), "unknown compression `rar`");
}

TEST(walls_come_from_class_or_property) {
    static const char map[] = TMX(
        TILESET("<tile id='0' type='Wall'/><tile id='1' class='water'/><tile id='5' type='shrub'/>"
                "<tile id='2'>" PROPERTY(
                    "Solid", "true") "</tile>"
                                     "<tile id='3'>" PROPERTY(
                                         "collides", "true") "</tile>"
                                                             "<tile id='4'>" PROPERTY(
                                                                 "solid", "false") "</tile>")
            CSV_LAYER("ground", "1,2,3,4,5,6,7,0"));
    assert_reads_as(map, "#~##\n....\n");
}

#define WALKABLE(id, value) "<tile id='" id "'>" PROPERTY("walkable", value) "</tile>"
#define FOUR_TILES CSV_LAYER("ground", "1,2,3,4,0,0,0,0")

TEST(where_only_the_floor_is_marked_the_rest_is_wall) {
    assert_reads_as(TMX(TILESET(WALKABLE("0", "true") "<tile id='2' type='water'/>") FOUR_TILES),
                    ".#~#\n....\n");
    assert_reads_as(TMX(TILESET(WALKABLE("0", "true") WALKABLE("1", "false")) FOUR_TILES),
                    ".#..\n....\n");
    assert_reads_as(TMX(TILESET(WALKABLE("0", "slowly")) FOUR_TILES), "....\n....\n");
}

TEST(a_map_behind_other_text_gets_one_message) {
    static const char *const maps[] = {
        "my map\n" JSON_WALLS("\"data\":[1, 1, 0, 0,\n0, 0, 1, 0]"),
        "x" WALLS("<data encoding='csv'>\n1,1,0,0,\n0,0,1,0\n</data>"),
        "return {\n  tilewidth = 8,\n  tileheight = 8\n}\n",
    };
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        assert_problems(maps[i], "map:1: a Tiled map must start with `<` or `{`; remove what "
                                 "comes before, or save it as TMX or JSON\n");
    }
    assert_problems("hint: tilewidth, tileheight\nA$", "");
}

TEST(walls_come_from_a_layer_that_is_named_so) {
    static const char map[] =
        TMX(TILESET("<tile id='1' type='keg'/>") CSV_LAYER("TileCollision", "1,2,0,0,0,0,0,0")
                CSV_LAYER("wallpaper",
                          "0,0,1,0,0,0,0,0") "<group name='Walls 2' visible='0' "
                                             "offsetx='3'><group offsetx='4' "
                                             "offsety='8'>" CSV_LAYER(
                                                 "inner", "0,1,0,0,0,0,0,0") "</group></group>");
    assert_reads_as(map, "#K..\n..#.\n");
}

TEST(the_tileset_is_the_last_that_starts_at_or_below_the_gid) {
    static const char map[] =
        TMX("<tileset firstgid='9'><tile id='40' type='ice'/><tile id='0' "
            "type='pit'/></tileset>" TILESET("<tile id='7' type='tree'/><tile id='8' type='keg'/>")
                CSV_LAYER("a", "8,9,49,268435464,0,0,0,0"));
    assert_reads_as(map, "TO_T\n....\n");
}

TEST(flips_turn_conveyors_and_mirrors) {
    static const char map[] = TMX(
        TILESET("<tile id='0' type='conveyor_east'/><tile id='1' type='mirror_rising'/>")
            CSV_LAYER("a", "1,2147483649,2684354561,1610612737,2,2147483650,3221225474,536870914"));
    assert_reads_as(map, "><v^\n/\\//\n");
}

TEST(an_infinite_map_is_as_large_as_what_is_painted) {
    static const char xml[] =
        TMX("<layer name='walls'><data encoding='csv'><chunk x='-4' y='-1' width='2' "
            "height='1'>1,0</chunk>"
            "<chunk x='0' y='1' width='1' height='1'>1</chunk></data></layer>" OBJECTS(
                "<object type='gold' x='-20' y='-4'/>"));
    static const char json[] =
        JSON_WALLS("\"chunks\":[{\"x\":-16,\"y\":0,\"width\":2,\"height\":1,\"data\":[0,1]}]");
    assert_reads_as(xml, "#$...\n.....\n....#\n");
    assert_reads_as(json, "#\n");
}

TEST(everything_is_counted) {
    Draft draft = read_clean(
        TMX(TILESET("<tile id='0'><objectgroup><object/></objectgroup></tile>")
                CSV_LAYER("a", "1,1,0,0,0,0,0,0") "<imagelayer/><group visible='0'>" CSV_LAYER(
                    "b", "1,0,0,0,0,0,0,9") OBJECTS("<object/><object/><object/>") "</group>"));
    const TiledCounts expected = {.tile_layers = 2, .tiles = 4, .objects = 3};
    assert_memory_equal(&draft.tiled, &expected, sizeof expected);
    draft_free(&draft);
}

TEST(problems_have_the_line_of_their_row) {
    assert_problems(
        TMX(TILESET(
            "<tile id='0' type='hero'/><tile id='1' type='wall'/><tile id='2' type='gold'/>")
                CSV_LAYER("a", "\n1,2,0,0,\n0,2,0,3\n")),
        "map:5: warning: the gold at 3,1 is unreachable; it is left out\nmap: warning: the map has "
        "no treasure, so play will stock it from the seed\n");
    assert_problems(
        TMJ("\"layers\":[{\"type\":\"objectgroup\",\"objects\":[\n"
            "{\"type\":\"hero\"},\n{\"type\":\"gold\",\"x\":8},\n{\"type\":\"ram\",\"x\":-1}]}]"),
        "map:5: the ram at -1,0 is off the map, which runs from 0,0 to 3,1\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(the_decoded_length_is_checked),
        cmocka_unit_test(damaged_cells_are_named),
        cmocka_unit_test(walls_come_from_class_or_property),
        cmocka_unit_test(where_only_the_floor_is_marked_the_rest_is_wall),
        cmocka_unit_test(a_map_behind_other_text_gets_one_message),
        cmocka_unit_test(walls_come_from_a_layer_that_is_named_so),
        cmocka_unit_test(the_tileset_is_the_last_that_starts_at_or_below_the_gid),
        cmocka_unit_test(flips_turn_conveyors_and_mirrors),
        cmocka_unit_test(an_infinite_map_is_as_large_as_what_is_painted),
        cmocka_unit_test(everything_is_counted),
        cmocka_unit_test(problems_have_the_line_of_their_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
