/* What changes from one generated level to the next, and what must not. */
#include <stdlib.h>

#include "generate/sample.h"
#include "level/digest.h"
#include "run/build.h"
#include "testing.h"

enum {
    SEEDS = 12
};

static uint64_t fingerprint(uint64_t seed, int32_t depth) {
    Sample sample = sample_make(seed, depth);
    Digest digest = level_digest(&sample.level);
    digest_add_text(&digest, sample.level.label.name);
    level_free(&sample.level);
    return digest_value(digest);
}

/* Shared seeds, the Daily and replays all depend on this. If the generator is changed on purpose,
 * the number changes, and recorded runs of Endless no longer play back. */
TEST(every_machine_makes_the_same_levels) {
    uint64_t hash = 0;
    for (int32_t depth = 1; depth <= 60; depth++) {
        hash = scramble(hash + fingerprint(20260101, depth));
    }
    assert_int_equal(hash, UINT64_C(0xe59e354a17bbcd32));
}

TEST(every_part_of_the_seed_counts) {
    assert_int_not_equal(fingerprint(1, 1), fingerprint(2, 1));
    assert_int_not_equal(fingerprint(1, 1), fingerprint(1 + (UINT64_C(1) << 63), 1));
    assert_int_not_equal(fingerprint(1, 2), fingerprint(2, 1));
}

TEST(any_depth_gives_a_level) {
    assert_int_equal(fingerprint(UINT64_MAX, INT32_MIN), fingerprint(UINT64_MAX, 1));
    Sample sample = sample_make(UINT64_MAX, INT32_MAX);
    assert_int_equal(sample.level.settings.alarm.count, 8);
    level_free(&sample.level);
}

TEST(the_bosses_take_every_sixth_level_in_turn) {
    const Kind turns[] = {KIND(hive_queen), KIND(ogre_king), KIND(harvester), KIND(frost_colossus),
                          KIND(mothership)};
    for (int32_t depth = 1; depth <= 40; depth++) {
        Sample sample = sample_make(1, depth);
        for (int32_t i = 0; i < COUNT_OF(turns); i++) {
            const bool is_due = depth % 6 == 0 && depth / 6 % COUNT_OF(turns) == i;
            EXPECT(&sample, sample_count_things(&sample, turns[i]) == is_due);
        }
        level_free(&sample.level);
    }
}

TEST(endless_begins_with_loot_and_has_every_goal_and_world_by_depth_11) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        int32_t goals = 0;
        int32_t worlds = 0;
        for (int32_t depth = 1; depth <= 11; depth++) {
            const RaidPlan plan = raid_plan_endless(testing_content(), seed, depth);
            assert_true(depth > 1 || plan.goal == 0);
            goals |= 1 << plan.goal;
            worlds |= 1 << plan.theme;
        }
        assert_int_equal(goals, 0xf);
        assert_int_equal(worlds, 0x1f);
    }
}

static int32_t boss_health(int32_t depth) {
    static const Kind heroes[MAX_PLAYERS] = {KIND_PLAIN};
    const Tuning *tuning = &testing_content()->tuning;
    Sample sample = sample_make(1, depth);
    const RunState run = {.mode_flags = MODE_GOES_ON, .rules = RULES_RAID, .depth = depth};
    World *world = level_build(&sample.level, tuning, &run, heroes, NULL);
    assert_non_null(world);
    const Entity *boss = world->entities;
    while (!entity_exists(boss) || !entity_class(boss)->is_boss) {
        boss++;
    }
    const int32_t percent = 100 * boss->health / tuning->kinds[boss->kind].health;
    free(world);
    level_free(&sample.level);
    return percent;
}

TEST(a_boss_is_tougher_each_time_round) {
    for (int32_t depth = 6; depth <= 30; depth += 6) {
        assert_int_equal(boss_health(depth), 100);
        assert_in_range(boss_health(depth + 30), 130, 150);
        assert_int_equal(boss_health(depth + 60), 200);
    }
}

TEST(monsters_and_saucers_grow_in_number) {
    int32_t monsters_before = 0;
    int32_t ufos_before = 0;
    for (int32_t depth = 1; depth < 20; depth += 6) {
        int32_t monsters = 0;
        int32_t ufos = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Sample sample = sample_of(testing_content(), (RaidPlan){.seed = seed, .depth = depth});
            monsters += sample_count_monsters(&sample);
            ufos += sample.level.settings.alarm.count;
            level_free(&sample.level);
        }
        assert_true(monsters > monsters_before && ufos > ufos_before);
        monsters_before = monsters;
        ufos_before = ufos;
    }
}

static bool has_now_and_then(Theme theme, TileId tile) {
    int32_t count = 0;
    for (uint64_t seed = 0; seed < 40 && count < 2; seed++) {
        Sample sample = sample_of(testing_content(), (RaidPlan){.seed = seed, .theme = theme});
        count += sample_count_tiles(&sample, tile) > 0;
        level_free(&sample.level);
    }
    return count == 2;
}

TEST(each_world_brings_its_own_things) {
    assert_true(has_now_and_then(THEME(abbey), TILE_KEG));
    assert_true(has_now_and_then(THEME(abbey), TILE_CRACKED_WALL));
    assert_true(has_now_and_then(THEME(temple), TILE_CRATE));
    assert_true(has_now_and_then(THEME(observatory), TILE_ICE));
    assert_true(has_now_and_then(THEME(observatory), TILE_MIRROR_RISING));
    assert_true(has_now_and_then(THEME(foundry), TILE_CONVEYOR_EAST));
    assert_true(has_now_and_then(THEME(hive), TILE_PIT));
    assert_false(has_now_and_then(THEME(abbey), TILE_CONVEYOR_EAST));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_machine_makes_the_same_levels),
        cmocka_unit_test(every_part_of_the_seed_counts),
        cmocka_unit_test(any_depth_gives_a_level),
        cmocka_unit_test(the_bosses_take_every_sixth_level_in_turn),
        cmocka_unit_test(endless_begins_with_loot_and_has_every_goal_and_world_by_depth_11),
        cmocka_unit_test(a_boss_is_tougher_each_time_round),
        cmocka_unit_test(monsters_and_saucers_grow_in_number),
        cmocka_unit_test(each_world_brings_its_own_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
