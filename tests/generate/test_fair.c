/* Every generated level can be won, and begins fairly. */
#include <stdlib.h>

#include "generate/sample.h"
#include "level/check/check.h"
#include "level/check/reach.h"
#include "level/check/regions.h"
#include "run/build.h"
#include "testing.h"

static int32_t square_count(const Map *map) {
    return map->width * map->height;
}

static void has_no_problem(Sample *sample) {
    Problems problems = {.file = "generated"};
    Error first = {0};
    size_t at = 0;
    level_check(&sample->level, NULL, &problems);
    const bool has_one = problems_next(&problems.errors, &at, &first) ||
                         problems_next(&problems.warnings, &at, &first);
    problems_free(&problems);
    sample_expect(sample, !has_one, first.message);
    const bool must_fly = sample_is(sample, "loot") || sample_is(sample, "heist") ||
                          sample_count_things(sample, KIND(mothership)) > 0;
    EXPECT(sample, !must_fly || sample_count_things(sample, KIND_DEFENDER) == 1);
}

TEST(check_finds_no_error_and_no_warning) {
    sample_each(has_no_problem);
}

static void replace(Map *map, TileId old, TileId tile) {
    for (int32_t i = 0; i < square_count(map); i++) {
        if (map_cells(map)[i].top == old) {
            map_place(map, map_square(map, i), tile);
        }
    }
}

static void wall_up_props(Map *map) {
    replace(map, TILE_CRATE, TILE_WALL);
    replace(map, TILE_KEG, TILE_WALL);
    replace(map, TILE_CRACKED_WALL, TILE_WALL);
}

static void needs_no_props(Sample *sample) {
    const Level *level = &sample->level;
    wall_up_props(level->map);
    Reach reach = {0};
    assert_true(reach_find_without_frost(&reach, level));
    int32_t missed = reach.goals_missed;
    for (int32_t i = 0; i < square_count(level->map); i++) {
        const Point square = map_square(level->map, i);
        missed += square_is(level->map, square, TRAIT_LOOTABLE) && !reach_has(&reach, square);
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        missed += !reach_has(&reach, level->things[i].square);
    }
    reach_free(&reach);
    EXPECT(sample, missed == 0);
}

TEST(everything_is_reached_without_crates_blasts_or_frost) {
    sample_each(needs_no_props);
}

/* A door is a row or column of squares, counted by its first. */
static int32_t count_locks(const Map *map, TileId tile) {
    int32_t count = 0;
    for (int32_t i = 0; i < square_count(map); i++) {
        const Point at = map_square(map, i);
        count += map_tile(map, at) == tile && map_tile(map, (Point){at.x - 1, at.y}) != tile &&
                 map_tile(map, (Point){at.x, at.y - 1}) != tile;
    }
    return count;
}

static void has_openers_outside(Sample *sample) {
    Map *map = sample->level.map;
    const int32_t doors = count_locks(map, TILE_DOOR);
    const int32_t gates = count_locks(map, TILE_GATE);
    wall_up_props(map);
    replace(map, TILE_DOOR, TILE_WALL);
    replace(map, TILE_GATE, TILE_WALL);
    Reach reach = {0};
    assert_true(reach_find(&reach, &sample->level, LOCKS_NEED_KEYS));
    int32_t found[MAX_NAMED] = {0};
    for (int32_t i = 0; i < square_count(map); i++) {
        found[map_tile(map, map_square(map, i))] += reach_has(&reach, map_square(map, i));
    }
    reach_free(&reach);
    EXPECT(sample, doors + gates == sample_is(sample, "heist") && found[TILE(prize)] == 0);
    EXPECT(sample, found[TILE(key)] == doors);
    EXPECT(sample, found[TILE_PLATE] == gates && gates <= 1);
}

TEST(every_key_and_plate_is_reached_with_every_lock_shut) {
    sample_each(has_openers_outside);
}

/* Four heroes stand still, robbed of the safe time that they arrive with. */
static bool is_hit_at_once(const Sample *sample, Difficulty difficulty) {
    static const Kind heroes[MAX_PLAYERS] = {KIND_PLAIN, KIND_CHARGED, KIND_FLYING, KIND_PLAIN};
    const RunState run = {.mode_flags = MODE_GOES_ON,
                          .rules = RULES_RAID,
                          .difficulty = (int32_t)difficulty,
                          .seed_low = (uint32_t)sample->plan.seed,
                          .seed_high = (uint32_t)(sample->plan.seed >> 32),
                          .depth = sample->plan.depth};
    Error error;
    World *world = level_build(&sample->level, &testing_content()->tuning, &run, heroes, &error);
    assert_non_null(world);
    world_start(world, NULL);
    bool is_hit = false;
    for (int32_t tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        for (int32_t i = 0; i < MAX_PLAYERS; i++) {
            is_hit |= world->players[i].captor != 0;
            world->players[i].safe = 0;
        }
        world_step(world, &(Input){0}, NULL);
    }
    is_hit |= world->run.damage_taken > 0;
    free(world);
    return is_hit;
}

static void begins_quietly(Sample *sample) {
    EXPECT(sample, !is_hit_at_once(sample, DIFFICULTY_NORMAL));
    EXPECT(sample, !is_hit_at_once(sample, DIFFICULTY_HARD));
}

TEST(nothing_hits_a_hero_in_the_first_two_seconds) {
    sample_each(begins_quietly);
}

TEST(a_goblin_beside_the_start_would_be_noticed) {
    Sample sample = sample_make(1, 1);
    const Point start = level_first_hero(&sample.level)->square;
    const Thing goblin = {.kind = KIND(goblin), .square = {start.x - 1, start.y}};
    assert_true(level_add_thing(&sample.level, goblin, NULL, 0, NULL));
    assert_true(is_hit_at_once(&sample, DIFFICULTY_NORMAL));
    level_free(&sample.level);
}

static bool is_in_wide_ground(const Map *map, Point square) {
    bool is_wide = false;
    for (int32_t direction = SOUTH_EAST; direction < DIRECTION_COUNT; direction += 2) {
        is_wide |= map_can_step(map, square, direction_step(direction));
    }
    return is_wide;
}

static void has_room(Sample *sample) {
    const Map *map = sample->level.map;
    int32_t open = 0;
    int32_t wide = 0;
    for (int32_t i = 0; i < square_count(map); i++) {
        const Point square = map_square(map, i);
        EXPECT(sample, square.y >= 3 || !map_is_accessible(map, square));
        EXPECT(sample, square.y >= 5 || !square_is(map, square, TRAIT_TREASURE));
        open += map_is_accessible(map, square);
        wide += map_is_accessible(map, square) && is_in_wide_ground(map, square);
    }
    EXPECT(sample, open >= square_count(map) / 6);
    EXPECT(sample, wide >= open * 9 / 10);
}

TEST(there_is_sky_above_and_room_to_lure) {
    sample_each(has_room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_finds_no_error_and_no_warning),
        cmocka_unit_test(everything_is_reached_without_crates_blasts_or_frost),
        cmocka_unit_test(every_key_and_plate_is_reached_with_every_lock_shut),
        cmocka_unit_test(nothing_hits_a_hero_in_the_first_two_seconds),
        cmocka_unit_test(a_goblin_beside_the_start_would_be_noticed),
        cmocka_unit_test(there_is_sky_above_and_room_to_lure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
