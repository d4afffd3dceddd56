#include <glob.h>

#include "base/rng.h"
#include "base/utf8.h"
#include "level/check/check.h"
#include "level/level_testing.h"
#include "level/same_level.h"
#include "level/text/text_level.h"
#include "level/tiled/kit.h"
#include "level/tiled/tiled.h"

static void assert_survives(const Level *level) {
    for (LevelFormat format = 0; format < LEVEL_FORMAT_UNKNOWN; format++) {
        Error difference = {""};
        survives_format(level, format, &difference);
        assert_string_equal(difference.message, "");
    }
}

TEST(tidy_text_is_written_as_it_was_read) {
    static const char text[] = "name: <a> & \"b\" \\ 'é' ]]>\ntheme: foundry\npar: 5\n"
                               "alarm: none\nfinale: bomber*2, carrier, bomber\n"
                               "perks: thorns, lodestone\n\n"
                               "[map]\nA,,I,D\n__$_>#\n\n"
                               "[things]\ngold 4 1\ngoblin 1 0 health=3 loot=key route=1,0;2,0\n";
    Draft draft = read_clean(text);
    Buffer written = {0};
    text_level_write(&draft.level, &written);
    assert_string_equal(buffer_text(&written), text);
    assert_survives(&draft.level);
    buffer_free(&written);
    draft_free(&draft);
}

static Point random_square(Rng *rng, const Map *map) {
    const int32_t x = rng_below(rng, map->width);
    return (Point){x, rng_below(rng, map->height)};
}

static void add_random_thing(Level *level, Rng *rng) {
    Thing thing = {.kind = (Kind)rng_below(rng, testing_content()->tuning.kind_count)};
    thing.kind = kind_is_placeable(testing_content(), thing.kind) ? thing.kind : KIND_PLAIN;
    thing.square = random_square(rng, level->map);
    Point route[3];
    int32_t length = 0;
    if (rng_percent(rng, 30)) {
        thing.traits = (Traits){1, 2, 3, 4, TILE(boots), rng_coin(rng), 5, 6};
        for (; length < COUNT_OF(route) && rng_percent(rng, 70); length++) {
            route[length] = random_square(rng, level->map);
        }
    }
    assert_true(level_add_thing(level, thing, route, length, NULL));
}

TEST(random_levels_survive_every_format) {
    Rng rng = rng_seeded(1);
    for (int32_t round = 0; round < 300; round++) {
        Level level;
        assert_true(level_init(&level, testing_content(), 1 + round % 7, 1 + round % 5, NULL));
        level.label.name[0] = 'x';
        for (int32_t i = 0; i < round % 60; i++) {
            const TileId tile =
                (TileId)rng_between(&rng, TILE_FLOOR, testing_content()->tuning.tile_count - 1);
            map_place(level.map, random_square(&rng, level.map), tile);
        }
        for (int32_t i = 0; i < round % 4; i++) {
            add_random_thing(&level, &rng);
        }
        assert_survives(&level);
        level_free(&level);
    }
}

static void for_each_shipped_level(void (*test)(const Level *level)) {
    glob_t found;
    assert_int_equal(glob(source_path("assets/tiled/*.tmx").text, 0, NULL, &found), 0);
    assert_int_equal(glob(source_path("assets/levels/*.txt").text, GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Draft draft;
        assert_true(level_file_read(&draft, testing_content(), found.gl_pathv[i]));
        level_check(&draft.level, draft.lines, &draft.problems);
        assert_string_equal(buffer_text(&draft.problems.errors.messages), "");
        test(&draft.level);
        draft_free(&draft);
    }
    globfree(&found);
}

TEST(shipped_levels_survive_every_format) {
    for_each_shipped_level(assert_survives);
}

static void assert_survives_resaving(const Level *level, const char *ours, const char *format) {
    const char *const command[] = {"tiled", "--export-map", format, ours, "theirs", NULL};
    assert_true(level_file_write(level, ours, NULL));
    assert_int_equal(run_program(command), 0);
    Draft draft;
    assert_true(level_file_read(&draft, level->content, "theirs"));
    assert_int_equal(draft.problems.errors.count + draft.problems.warnings.count, 0);
    assert_same_level(level, &draft.level);
    assert_survives(&draft.level);
    draft_free(&draft);
}

static void assert_survives_tiled(const Level *level) {
    assert_survives_resaving(level, "ours.tmx", "tmx");
    assert_survives_resaving(level, "ours.tmj", "json");
}

static bool has_tiled(void) {
    return run_program((const char *[]){"tiled", "--version", NULL}) == 0;
}

TEST(shipped_levels_survive_tiled_itself) {
    if (!has_tiled()) {
        skip();
    }
    for_each_shipped_level(assert_survives_tiled);
}

/* If this fails, build the target `kit`. */
TEST(the_kit_is_up_to_date) {
    Buffer shipped = {0};
    Buffer fresh = {0};
    assert_true(file_read(source_path("assets/tiled/" KIT_TILESET).text, 1 << 20, &shipped, NULL));
    Kit kit;
    assert_true(kit_load(&kit, testing_content(), NULL));
    tiled_write_tileset(&kit, KIT_IMAGE, &fresh);
    assert_string_equal(buffer_text(&shipped), buffer_text(&fresh));
    buffer_free(&shipped);
    buffer_free(&fresh);
}

/* Players' maps hold these numbers. */
TEST(the_kit_keeps_the_ids_of_the_first_release) {
    static const char names[] =
        "floor grass path bridge rubble water pit ice conveyor_east conveyor_south conveyor_west "
        "conveyor_north plate pressed_plate open_gate web wall cracked_wall tree pillar torch "
        "statue door gate crate keg mirror_rising mirror_falling gold chest health potion key bomb "
        "decoy shield boots smoke pocket_mirror magnet repair_kit nothing nothing nothing nothing "
        "nothing nothing nothing hero defender goblin ranger blob web_spider jumping_spider ghost "
        "howler student zombie mugger ram mirror_crab simple_saucer fast_ship super_saucer "
        "abductor bomber carrier ogre_king harvester frost_colossus mothership ";
    Kit kit;
    Buffer listed = {0};
    assert_true(kit_load(&kit, testing_content(), NULL));
    for (int32_t id = 0; id < 72; id++) {
        buffer_printf(&listed, "%s ", piece_name(kit.content, kit.pieces[id]));
    }
    assert_string_equal(buffer_text(&listed), names);
    buffer_free(&listed);
}

TEST(the_kit_has_room_for_as_many_tiles_as_a_pack_has) {
    const int32_t first = testing_content()->tuning.tile_count;
    Buffer sections = {0};
    for (int32_t tile = first; tile < MAX_NAMED; tile++) {
        char symbol[UTF8_MAX_BYTES + 1];
        utf8_encode((uint32_t)(0x4e00 + tile), symbol);
        buffer_printf(&sections, "[tile t%d]\nlike = %s\nsymbol = %s\n", tile,
                      tile % 2 == 0 ? "statue" : "grass", symbol);
    }
    Content *content = make_pack(buffer_text(&sections));
    Level level;
    assert_true(level_init(&level, content, MAX_NAMED, 1, NULL));
    level.label.name[0] = 'x';
    for (TileId tile = TILE_FLOOR; tile < MAX_NAMED; tile++) {
        map_place(level.map, (Point){tile, 0}, tile);
    }
    assert_survives(&level);
    if (has_tiled()) {
        assert_survives_tiled(&level);
    }
    level_free(&level);
    content_free(content);
    buffer_free(&sections);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tidy_text_is_written_as_it_was_read),
        cmocka_unit_test(random_levels_survive_every_format),
        cmocka_unit_test(shipped_levels_survive_every_format),
        cmocka_unit_test(shipped_levels_survive_tiled_itself),
        cmocka_unit_test(the_kit_is_up_to_date),
        cmocka_unit_test(the_kit_keeps_the_ids_of_the_first_release),
        cmocka_unit_test(the_kit_has_room_for_as_many_tiles_as_a_pack_has),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
