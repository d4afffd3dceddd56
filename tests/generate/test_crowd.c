/* A generated raid has a crowd, a sky to call on it, and ground for the sky to work on. */
#include <stdlib.h>

#include "generate/sample.h"
#include "level/check/reach.h"
#include "level/check/regions.h"
#include "run/build.h"
#include "testing.h"

static bool is_ordinary(const Sample *sample) {
    return sample->depth % 6 != 0;
}

static void begins_with_a_crowd_and_a_saucer(Sample *sample) {
    static const Kind heroes[MAX_PLAYERS] = {KIND_PLAIN};
    const RunState run = {.mode_flags = MODE_GOES_ON, .rules = RULES_RAID, .depth = sample->depth};
    World *world = level_build(&sample->level, &testing_content()->tuning, &run, heroes, NULL);
    assert_non_null(world);
    int32_t monsters = 0;
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        monsters += entity_is(&world->entities[slot], FAMILY_MONSTER);
    }
    world_start(world, NULL);
    for (int32_t tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        world_step(world, &(Input){0}, NULL);
    }
    const int32_t saucers = world->cache.kind_counts[sample->level.settings.alarm.kinds[0]];
    free(world);
    EXPECT(sample, monsters == sample_count_monsters(sample));
    EXPECT(sample, !is_ordinary(sample) || (monsters >= 30 && monsters <= 80 && saucers > 0));
}

TEST(a_raid_begins_with_30_to_80_monsters_and_a_saucer) {
    sample_each(begins_with_a_crowd_and_a_saucer);
}

/* How many squares of its ground the element of this hull does something to. */
static int32_t ground_for(const Level *level, Kind hull) {
    const Tuning *tuning = &level->content->tuning;
    const ElementTuning *element = &tuning->elements[tuning->kinds[hull].element];
    int32_t count = 0;
    for (int32_t i = 0; i < level->map->width * level->map->height; i++) {
        const Point square = map_square(level->map, i);
        const int32_t substance = tuning->tiles[map_tile(level->map, square)].substance;
        count +=
            map_is_accessible(level->map, square) && element->reactions[substance] != REACTION_NONE;
    }
    return count;
}

static void has_ground_for_its_hull(Sample *sample) {
    const Wave *alarm = &sample->level.settings.alarm;
    EXPECT(sample, !is_ordinary(sample) ||
                       ground_for(&sample->level, alarm->kinds[sample->depth == 1]) >= 8);
}

TEST(the_worlds_own_hull_has_ground_to_work_on) {
    sample_each(has_ground_for_its_hull);
}

static void is_won_without_the_sky(Sample *sample) {
    Map *map = sample->level.map;
    Reach reach = {0};
    assert_true(reach_find_without_frost(&reach, &sample->level));
    bool are_seals_reached = true;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (square_is(map, map_square(map, i), TRAIT_SEALED)) {
            are_seals_reached &= reach_has(&reach, map_square(map, i));
            map_place(map, map_square(map, i), TILE_WALL);
        }
    }
    reach_free(&reach);
    assert_true(reach_find_without_frost(&reach, &sample->level));
    const int32_t goals_missed = reach.goals_missed;
    reach_free(&reach);
    EXPECT(sample, are_seals_reached && goals_missed == 0);
}

TEST(seals_can_be_reached_but_no_goal_needs_one_or_frost) {
    sample_each(is_won_without_the_sky);
}

static bool is_clear(const Map *map, Point corner) {
    for (int32_t i = 0; i < 5 * 5; i++) {
        if (!map_is_accessible(map, point_add(corner, (Point){i % 5, i / 5}))) {
            return false;
        }
    }
    return true;
}

static void has_clearings(Sample *sample) {
    const Map *map = sample->level.map;
    int32_t clearings = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        clearings += is_clear(map, map_square(map, i));
    }
    EXPECT(sample, clearings > 0);
}

TEST(there_is_open_ground_five_squares_across) {
    sample_each(has_clearings);
}

TEST(a_descent_meets_every_hull_and_burrows_plates_and_seals) {
    bool is_met[MAX_NAMED] = {false};
    int32_t burrows = 0;
    int32_t plated = 0;
    int32_t sealed = 0;
    for (int32_t i = 0; i < 60; i++) {
        Sample sample = sample_make((uint64_t)i, 1 + i % 15);
        for (int32_t j = 0; j < sample.level.settings.alarm.count; j++) {
            is_met[sample.level.settings.alarm.kinds[j]] = true;
        }
        for (int32_t j = 0; j < sample.level.thing_count; j++) {
            plated += sample.level.things[j].traits.plates > 0;
        }
        const ThemeInfo *world = &testing_content()->themes[sample.level.settings.theme];
        burrows += sample_count_things(&sample, world->placing.burrow) > 0;
        sealed += sample_count_tiles(&sample, TILE(seal)) > 0;
        level_free(&sample.level);
    }
    for (Kind kind = KIND_NONE; kind < testing_content()->tuning.kind_count; kind++) {
        const KindInfo *info = &testing_content()->kinds[kind];
        assert_int_equal(is_met[kind], info->family == FAMILY_UFO && !info->is_boss);
    }
    assert_in_range(burrows, 25, 50);
    assert_in_range(plated, 6, 30);
    assert_in_range(sealed, 6, 30);
}

static void has_its_worlds_swarmer(Sample *sample) {
    const Content *content = sample->level.content;
    for (Theme theme = THEME(abbey); theme < THEME(space); theme++) {
        const int32_t count = sample_count_things(sample, content->themes[theme].placing.swarmer);
        EXPECT(sample, (count > 0) == (theme == sample->level.settings.theme));
    }
}

TEST(each_world_has_a_swarmer_that_no_other_has) {
    sample_each(has_its_worlds_swarmer);
}

TEST(a_descent_meets_every_monster_that_troubles_a_crowd) {
    const Kind kinds[] = {KIND(puffball), KIND(angler), KIND(skulker), KIND(warden), KIND(jammer)};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        int32_t levels = 0;
        for (uint64_t seed = 0; seed < 20; seed++) {
            Sample sample = sample_make(seed, 10);
            levels += sample_count_things(&sample, kinds[i]) > 0;
            level_free(&sample.level);
        }
        assert_in_range(levels, 2, 16);
    }
}

TEST(a_ramp_runs_evenly_and_then_stays) {
    const Ramp rising = {10, 20, 6};
    assert_int_equal(ramp_at(rising, 1), 10);
    assert_int_equal(ramp_at(rising, 3), 14);
    assert_int_equal(ramp_at(rising, INT32_MAX), 20);
    assert_int_equal(ramp_at((Ramp){9, 1, 3}, 2), 5);
    assert_int_equal(ramp_at((Ramp){.first = 7}, 30), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_raid_begins_with_30_to_80_monsters_and_a_saucer),
        cmocka_unit_test(the_worlds_own_hull_has_ground_to_work_on),
        cmocka_unit_test(seals_can_be_reached_but_no_goal_needs_one_or_frost),
        cmocka_unit_test(there_is_open_ground_five_squares_across),
        cmocka_unit_test(a_descent_meets_every_hull_and_burrows_plates_and_seals),
        cmocka_unit_test(each_world_has_a_swarmer_that_no_other_has),
        cmocka_unit_test(a_descent_meets_every_monster_that_troubles_a_crowd),
        cmocka_unit_test(a_ramp_runs_evenly_and_then_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
