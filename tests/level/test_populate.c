#include "level/check/check.h"
#include "level/level_testing.h"
#include "level/load.h"
#include "level/same_level.h"

static const char two_rooms[] = "..#..............\n..#..............\n..#..............\n"
                                "..#..............\n..#..............\n..#..............\n";

static Level stocked(const char *text, uint64_t seed) {
    write_text("map.txt", "%s", text);
    Level level;
    assert_true(level_load(&level, testing_content(), "map.txt", seed, NULL));
    Problems problems = {.file = "stocked"};
    level_check(&level, NULL, &problems);
    assert_int_equal(problems.errors.count + problems.warnings.count, 0);
    return level;
}

TEST(a_bare_map_gets_a_raid_in_its_largest_region) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Level level = stocked(two_rooms, seed);
        assert_in_range(level.thing_count, 3, 4);
        assert_int_equal(level.things[0].kind, KIND_PLAIN);
        assert_int_equal(level.things[1].kind, KIND_DEFENDER);
        assert_int_equal(testing_content()->kinds[level.things[2].kind].family, FAMILY_MONSTER);
        assert_true(point_steps(level.things[0].square, level.things[2].square) >= 5);
        for (int32_t i = 0; i < level.thing_count; i++) {
            assert_true(level.things[i].square.x > 2);
            assert_true(map_is_bare(level.map, level.things[i].square));
        }
        level_free(&level);
    }
}

TEST(a_roomy_map_gets_a_crowd_at_a_distance) {
    Buffer text = {0};
    for (int32_t y = 0; y < 21; y++) {
        buffer_printf(&text, "........................................\n");
    }
    for (uint64_t seed = 0; seed < 20; seed++) {
        Level level = stocked(buffer_text(&text), seed);
        assert_in_range(level.head_count, 32, 82);
        for (int32_t i = 0; i < level.thing_count; i++) {
            assert_true(level.things[i].traits.count == 0 ||
                        point_steps(level.things[0].square, level.things[i].square) >= 10);
        }
        level_free(&level);
    }
    buffer_free(&text);
}

TEST(a_key_that_our_start_locks_away_is_dropped) {
    Level level = stocked("$...L.k\n", 1);
    assert_int_equal(map_tile(level.map, (Point){6, 0}), TILE_FLOOR);
    level_free(&level);
}

TEST(the_seed_decides) {
    Level levels[] = {stocked(two_rooms, 1), stocked(two_rooms, 1), stocked(two_rooms, UINT64_MAX)};
    assert_same_level(&levels[0], &levels[1]);
    assert_false(same_level(&levels[0], &levels[2], NULL));
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        level_free(&levels[i]);
    }
}

TEST(treasure_goes_where_the_hero_is) {
    Level level = stocked("A.#.....", 1);
    assert_map(&level, ".$#.....\n");
    level_free(&level);
}

TEST(the_hero_goes_where_most_treasure_is) {
    Level level = stocked("$$.#....$D", 1);
    assert_map(&level, "$$.#......\n");
    assert_int_equal(level.thing_count, 1);
    assert_thing(&level, 0, KIND_PLAIN, 2, 0);
    level_free(&level);
}

TEST(a_whole_level_is_left_alone) {
    Level level = stocked("A....$", 1);
    assert_map(&level, ".....$\n");
    assert_int_equal(level.thing_count, 1);
    level_free(&level);
}

TEST(loading_fails_on_the_first_error) {
    write_text("map.txt", "A#$\n[things]\nram 1 0");
    Level level;
    Error error;
    assert_false(level_load(&level, testing_content(), "map.txt", 1, &error));
    assert_string_equal(
        error.message,
        "map.txt:3: the ram at 1,0 is in the wall (and 1 more, which `saucerfall check` lists)");
    assert_null(level.map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_map_gets_a_raid_in_its_largest_region),
        cmocka_unit_test(a_roomy_map_gets_a_crowd_at_a_distance),
        cmocka_unit_test(a_key_that_our_start_locks_away_is_dropped),
        cmocka_unit_test(the_seed_decides),
        cmocka_unit_test(treasure_goes_where_the_hero_is),
        cmocka_unit_test(the_hero_goes_where_most_treasure_is),
        cmocka_unit_test(a_whole_level_is_left_alone),
        cmocka_unit_test(loading_fails_on_the_first_error),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
