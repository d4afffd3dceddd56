/* A generated raid has a crowd, a sky to call on it, and ground for the sky to work on. */
#include <stdlib.h>

#include "generate/sample.h"
#include "level/check/regions.h"
#include "run/build.h"
#include "testing.h"

static void begins_with_a_crowd_and_a_saucer(Sample *sample) {
    static const Kind heroes[MAX_PLAYERS] = {KIND_PLAIN};
    const RunState run = {.mode_flags = MODE_GOES_ON, .rules = RULES_RAID, .depth = 1};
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
    /* Most of a horde is still in its burrows. */
    const int32_t least = sample_is(sample, "horde") ? 20 : 30;
    EXPECT(sample, sample->plan.is_lair || (monsters >= least && monsters <= 160 && saucers > 0));
}

TEST(a_raid_begins_with_a_crowd_and_a_saucer) {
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

static void has_ground_for_its_sky(Sample *sample) {
    const Wave *alarm = &sample->level.settings.alarm;
    const int32_t squares = int_max(ground_for(&sample->level, alarm->kinds[0]),
                                    ground_for(&sample->level, alarm->kinds[1]));
    EXPECT(sample, squares >= (sample->plan.is_lair ? 12 : 40));
}

TEST(one_of_the_first_two_saucers_has_ground_to_work_on) {
    sample_each(has_ground_for_its_sky);
}

static int32_t count_in(const Wave *wave, Kind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < wave->count; i++) {
        count += wave->kinds[i] == kind;
    }
    return count;
}

static void has_the_sky_of_its_plan(Sample *sample) {
    const Wave *alarm = &sample->level.settings.alarm;
    const Wave *finale = &sample->level.settings.finale;
    const Kind sky = sample->plan.sky != KIND_NONE ? sample->plan.sky : alarm->kinds[0];
    EXPECT(sample, alarm->kinds[0] == sky && 2 * count_in(alarm, sky) >= alarm->count);
    EXPECT(sample, (finale->count > 0) == sample_is(sample, "loot"));
    EXPECT(sample, finale->count == 0 || finale->kinds[finale->count - 1] == sky);
    EXPECT(sample, sample->level.settings.threat_percent == 0);
}

TEST(the_plans_hull_comes_first_and_most_and_ends_the_finale) {
    sample_each(has_the_sky_of_its_plan);
}

static void has_its_worlds_own(Sample *sample) {
    const Content *content = sample->level.content;
    const ThemePlacing *world = &content->themes[sample->plan.theme].placing;
    for (Theme theme = THEME(abbey); theme < THEME(space); theme++) {
        const int32_t count = sample_count_things(sample, content->themes[theme].placing.swarmer);
        EXPECT(sample, (count > 0) == (theme == sample->plan.theme));
    }
    int32_t natives = 0;
    for (int32_t i = 0; i < MAX_DEBUTS; i++) {
        natives += sample_count_things(sample, world->monsters[i].what);
    }
    EXPECT(sample, sample->level.settings.hunters.kinds[0] == world->hunters[0]);
    EXPECT(sample, sample->level.settings.hunters.count > 0);
    EXPECT(sample, sample_count_things(sample, world->boss) == sample->plan.is_lair);
    EXPECT(sample, sample->plan.is_lair || sample_count_things(sample, world->burrow) > 0);
    EXPECT(sample, sample->plan.is_lair || sample_is(sample, "horde") || natives >= 4);
}

TEST(each_world_has_its_own_swarmer_burrows_monsters_and_boss) {
    sample_each(has_its_worlds_own);
}

static void has_its_worth(Sample *sample) {
    const int32_t gold = sample_count_tiles(sample, TILE_GOLD);
    const int32_t chests = sample_count_tiles(sample, TILE_CHEST);
    /* A lair has a little, without which the Dungeon's rules could not be won. */
    EXPECT(sample, sample->plan.is_lair ? gold > 0 : gold == 18 && chests == 2);
    EXPECT(sample,
           sample_count_tiles(sample, TILE_HEALTH) + sample_count_tiles(sample, TILE(potion)) == 1);
}

TEST(every_raid_has_the_same_treasure_and_one_thing_that_heals) {
    sample_each(has_its_worth);
}

static void has_its_champions(Sample *sample) {
    const ThemePlacing *world = &testing_content()->themes[sample->plan.theme].placing;
    int32_t champions = 0;
    for (int32_t i = 0; i < sample->level.thing_count; i++) {
        champions += sample->level.things[i].traits.plates > 0;
    }
    if (sample->plan.is_elite) {
        EXPECT(sample, champions == 1 && sample_count_things(sample, world->retinue) >= 4);
    } else if (sample_is(sample, "hunt")) {
        EXPECT(sample, champions >= 2 && champions <= 3);
    } else if (sample_is(sample, "horde")) {
        EXPECT(sample, sample_count_things(sample, world->burrow) == 4);
    }
}

TEST(a_hunt_has_a_few_champions_or_one_elite_and_a_horde_four_burrows) {
    sample_each(has_its_champions);
}

static bool is_met[MAX_NAMED];

static void note_who_is_met(Sample *sample) {
    for (int32_t i = 0; i < sample->level.settings.alarm.count; i++) {
        is_met[sample->level.settings.alarm.kinds[i]] = true;
    }
    for (int32_t i = 0; i < sample->level.thing_count; i++) {
        is_met[sample->level.things[i].kind] = true;
    }
}

TEST(every_monster_and_ufo_is_met) {
    sample_each(note_who_is_met);
    for (Kind kind = KIND_NONE; kind < testing_content()->tuning.kind_count; kind++) {
        const KindInfo *info = &testing_content()->kinds[kind];
        if ((info->family == FAMILY_UFO || info->family == FAMILY_MONSTER) && !is_met[kind]) {
            fail_msg("no raid had a %s", info->named.name);
        }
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
        cmocka_unit_test(a_raid_begins_with_a_crowd_and_a_saucer),
        cmocka_unit_test(one_of_the_first_two_saucers_has_ground_to_work_on),
        cmocka_unit_test(the_plans_hull_comes_first_and_most_and_ends_the_finale),
        cmocka_unit_test(each_world_has_its_own_swarmer_burrows_monsters_and_boss),
        cmocka_unit_test(every_raid_has_the_same_treasure_and_one_thing_that_heals),
        cmocka_unit_test(a_hunt_has_a_few_champions_or_one_elite_and_a_horde_four_burrows),
        cmocka_unit_test(every_monster_and_ufo_is_met),
        cmocka_unit_test(a_ramp_runs_evenly_and_then_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
