#include <sys/stat.h>
#include <unistd.h>

#include "level/level_testing.h"
#include "level/load.h"
#include "level/tmx.h"

TEST(other_orientations_are_refused_by_name) {
    assert_refused("<map orientation='isometric'/>", "map:1: the map is isometric");
    assert_refused(TMJ("\"orientation\":\"hexagonal\""), "map:2: the map is hexagonal");
    assert_refused("<tileset/>", "not a Tiled map, but a tileset");
    assert_refused("{}", "not a Tiled map");
}

TEST(broken_markup_has_its_line) {
    assert_refused(TMX("\n<layer>"), "map:3: bad XML: mismatched tag");
    assert_refused(TMJ("\n\"a\":tru"), "map:3: bad JSON: invalid token");
    assert_refused(TMJ("\"a\":[1,\n]"), "map:3: bad JSON: expected a value");
    assert_refused(TMJ("\"a\":1 \"b\":2"), "map:2: bad JSON: expected `,` or `}`");
    assert_refused("{\"a\":{", "the file ends too soon");
    assert_refused(TMX_OPEN "<layer>", "map:2: bad XML: the file ends too soon");
    assert_refused(TMX_OPEN "<layer na", "map:2: bad XML: the file ends too soon");
    assert_refused("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "no declarations");
}

TEST(a_map_may_not_be_too_large) {
    assert_refused("<map width='1025' height='1' tilewidth='8' tileheight='8'/>", "1024 x 1024");
    assert_refused("<map width='1' height='1' tilewidth='0' tileheight='8'/>",
                   "the tiles are 0 x 8");
    assert_refused(TMX("<layer><data><chunk x='-2e9' width='1' height='1'>1</chunk><chunk x='2e9' "
                       "width='1' height='1'>1</chunk></data></layer>"),
                   "1024 x 1024");
}

static Buffer nested(const char *head, const char *open, const char *close, int32_t depth,
                     const char *tail) {
    Buffer text = {0};
    buffer_printf(&text, "%s", head);
    for (int32_t i = 0; i < 2 * depth; i++) {
        buffer_printf(&text, "%s", i < depth ? open : close);
    }
    buffer_printf(&text, "%s", tail);
    return text;
}

/* `most` is the greatest depth that is allowed. */
static void assert_limit(const char *const parts[4], int32_t most, const char *words) {
    const int32_t depths[] = {most, most + 1, int_max(most + 2, 5000)};
    for (int32_t i = 0; i < COUNT_OF(depths); i++) {
        Buffer text = nested(parts[0], parts[1], parts[2], depths[i], parts[3]);
        if (depths[i] == most) {
            Draft draft = read_clean(buffer_text(&text));
            draft_free(&draft);
        } else {
            assert_refused(buffer_text(&text), words);
        }
        buffer_free(&text);
    }
}

TEST(groups_nest_32_deep) {
    const char *const xml[] = {TMX_OPEN, "<group>", "</group>", "</map>"};
    const char *const json[] = {
        "{\"width\":1,\"height\":1,\"tilewidth\":1,\"tileheight\":1,\"layers\":[",
        "{\"type\":\"group\",\"layers\":[", "]}", "]}"};
    assert_limit(xml, 32, "the limit is 32 groups");
    assert_limit(json, 32, "the limit is 32 groups");
}

TEST(there_may_be_60000_things) {
    const char *const parts[] = {TMX_OPEN "<objectgroup>", "<object type='ram'/>", "",
                                 "</objectgroup></map>"};
    assert_limit(parts, 60000, "more than the limit of 60000 things");
}

TEST(layers_may_not_decode_to_more_than_256_mib) {
    const char *const parts[] = {
        "<map width='1024' height='1024' tilewidth='8' tileheight='8' infinite='1'>", "<layer/>",
        "", "</map>"};
    assert_limit(parts, 63, "more than the limit of 256 MiB");
}

TEST(a_file_may_not_be_larger_than_64_mib) {
    write_text("huge.tmx", "<map/>");
    assert_int_equal(truncate("huge.tmx", LEVEL_MAX_FILE_BYTES + 1), 0);
    Level level;
    Error error;
    assert_false(level_load(&level, testing_content(), "huge.tmx", 1, &error));
    assert_contains(error.message, "huge.tmx: larger than the limit of 64 MiB");
    assert_refused(TMX("<tileset source='huge.tmx'/>"), "huge.tmx: larger than the limit");
}

TEST(an_image_is_measured_by_its_own_header) {
    static const char map[] =
        TMX("<tileset><image source='image' width='8' height='8'/></tileset>");
    static const char gif[32] = "GIF89a\1\0\1\0\0\0\0,\0\0\0\0\x01\x20\x02";
    static const char bmp[32] = {
        'B', 'M', [14] = 40, [18] = 3, [22] = '\xff', '\xdf', '\xff', '\xff'};
    static const char jpeg[32] = "\xff\xd8\xff\xe0\0\4ab\xff\xc2\0\x11\x08\0\5\x20\x01";
    write_png_header("image", 8192, 8192);
    Draft draft = read_clean(map);
    draft_free(&draft);
    write_png_header("image", 1, 8193);
    assert_refused(map, "map:2: the image `image` is 1 x 8193; the limit is 8192 px a side");
    write_bytes("image", gif, sizeof gif);
    assert_refused(map, "is 8193 x 2");
    write_bytes("image", bmp, sizeof bmp);
    assert_refused(map, "is 3 x 8193");
    write_bytes("image", jpeg, sizeof jpeg);
    assert_refused(map, "is 8193 x 5");
}

TEST(a_path_must_be_a_regular_file) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_refused(TMX("<tileset source='pipe'/>"), "map:2: `pipe` is not a regular file");
    assert_refused(TMX("<imagelayer><image source='pipe'/></imagelayer>"), "not a regular file");
    assert_refused(TMX(OBJECTS("<object template='.'/>")), "not a regular file");
    Level level;
    Error error;
    assert_false(level_load(&level, testing_content(), "pipe", 1, &error));
    assert_string_equal(error.message, "pipe: not a regular file");
}

TEST(a_file_may_not_include_itself) {
    write_text("a.tx", "<template><object template='./b.tx'/></template>");
    write_text("b.tx", "<template>\n<object template='a.tx'/></template>");
    write_text("a.tsx", "<tileset source='a.tsx' tilewidth='8'/>");
    assert_refused(TMX(OBJECTS("<object template='a.tx'/>")),
                   "b.tx:2: the template `a.tx` includes itself");
    assert_refused(TMX("<tileset source='a.tsx'/>"), "a.tsx:1: not a tileset");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_orientations_are_refused_by_name),
        cmocka_unit_test(broken_markup_has_its_line),
        cmocka_unit_test(a_map_may_not_be_too_large),
        cmocka_unit_test(groups_nest_32_deep),
        cmocka_unit_test(there_may_be_60000_things),
        cmocka_unit_test(layers_may_not_decode_to_more_than_256_mib),
        cmocka_unit_test(a_file_may_not_be_larger_than_64_mib),
        cmocka_unit_test(an_image_is_measured_by_its_own_header),
        cmocka_unit_test(a_path_must_be_a_regular_file),
        cmocka_unit_test(a_file_may_not_include_itself),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
