/* What changes from one generated level to the next, and what must not. */
#include <stdlib.h>
#include <string.h>

#include "generate/sample.h"
#include "level/digest.h"
#include "level/draft.h"
#include "level/generate/stamp.h"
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
    assert_int_equal(hash, UINT64_C(0x9c420859de944aa5));
}

TEST(every_part_of_the_seed_counts) {
    assert_int_not_equal(fingerprint(1, 1), fingerprint(2, 1));
    assert_int_not_equal(fingerprint(1, 1), fingerprint(1 + (UINT64_C(1) << 63), 1));
    assert_int_not_equal(fingerprint(1, 2), fingerprint(2, 1));
}

TEST(any_depth_gives_a_level) {
    assert_int_equal(fingerprint(UINT64_MAX, INT32_MIN), fingerprint(UINT64_MAX, 1));
    Sample sample = sample_make(UINT64_MAX, INT32_MAX);
    assert_int_equal(sample.level.settings.finale.count, WAVE_MAX);
    level_free(&sample.level);
}

static void has_its_boss(Sample *sample) {
    const Kind turns[] = {KIND(hive_queen), KIND(ogre_king), KIND(harvester), KIND(frost_colossus),
                          KIND(mothership)};
    for (int32_t i = 0; i < COUNT_OF(turns); i++) {
        const bool is_due = sample->depth % 6 == 0 && sample->depth / 6 % COUNT_OF(turns) == i;
        EXPECT(sample, sample_count_things(sample, turns[i]) == is_due);
    }
    EXPECT(sample, sample_count_things(sample, KIND(harvester)) == 0 ||
                       sample_count_tiles(sample, TILE_KEG) >= 8);
}

TEST(the_bosses_take_every_sixth_level_in_turn) {
    sample_each(has_its_boss);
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

static void is_gentle(const Sample *sample) {
    const Level *level = &sample->level;
    const int32_t goblins = sample_count_things(sample, KIND(goblin));
    const Kind swarmer = level->content->themes[level->settings.theme].placing.swarmer;
    EXPECT(sample, sample_count_monsters(sample) == goblins + sample_count_things(sample, swarmer));
    EXPECT(sample, goblins >= 2 && goblins <= 6);
    EXPECT(sample, level->settings.alarm.kinds[0] == KIND(simple_saucer));
    EXPECT(sample, level->map->width == 40 && level->map->height == 21);
}

TEST(the_first_level_is_one_screen_of_swarmers_and_goblins) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Sample sample = sample_make(seed, 1);
        is_gentle(&sample);
        level_free(&sample.level);
    }
}

TEST(monsters_and_saucers_grow_in_number) {
    int32_t monsters_before = 0;
    int32_t ufos_before = 0;
    for (int32_t depth = 1; depth < 30; depth += 6) {
        int32_t monsters = 0;
        int32_t ufos = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Sample sample = sample_make(seed, depth);
            monsters += sample_count_monsters(&sample);
            ufos += sample.level.settings.alarm.count + sample.level.settings.finale.count;
            level_free(&sample.level);
        }
        assert_true(monsters > monsters_before && ufos > ufos_before);
        monsters_before = monsters;
        ufos_before = ufos;
    }
}

static int32_t levels_with(int32_t depth, Theme theme, TileId tile) {
    int32_t count = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Sample sample = sample_make(seed, depth);
        assert_int_equal(sample.level.settings.theme, theme);
        count += sample_count_tiles(&sample, tile) > 0;
        level_free(&sample.level);
    }
    return count;
}

TEST(each_theme_brings_its_mechanic) {
    const int32_t most = SEEDS * 2 / 3;
    assert_in_range(levels_with(1, THEME(abbey), TILE_KEG), most, SEEDS);
    assert_in_range(levels_with(2, THEME(abbey), TILE_CRACKED_WALL), SEEDS / 2, SEEDS);
    assert_int_equal(levels_with(2, THEME(abbey), TILE_DOOR), 0);
    assert_in_range(levels_with(3, THEME(temple), TILE_DOOR), most, SEEDS);
    assert_in_range(levels_with(4, THEME(temple), TILE_CRATE), most, SEEDS);
    assert_in_range(levels_with(5, THEME(observatory), TILE_ICE), most, SEEDS);
    assert_in_range(levels_with(7, THEME(observatory), TILE_MIRROR_RISING), most, SEEDS);
    assert_in_range(levels_with(8, THEME(foundry), TILE_GATE), most, SEEDS);
    assert_in_range(levels_with(9, THEME(foundry), TILE_CONVEYOR_EAST), most, SEEDS);
    assert_in_range(levels_with(10, THEME(hive), TILE_PIT), SEEDS / 2, SEEDS);
}

TEST(set_pieces_are_rectangles_of_known_symbols_with_one_post) {
    assert_in_range(set_piece_count, 1, 64);
    for (const SetPiece *stamp = set_pieces; stamp < set_pieces + set_piece_count; stamp++) {
        const Point size = stamp_size(stamp);
        int32_t posts = 0;
        int32_t locks = 0;
        for (int32_t y = 0; y < size.y; y++) {
            assert_int_equal(strlen(stamp->rows[y]), size.x);
            for (const char *symbol = stamp->rows[y]; *symbol != '\0'; symbol++) {
                assert_true(strchr(" ?=@", *symbol) != NULL ||
                            tile_of_symbol(testing_content(), (uint32_t)*symbol) != TILE_NONE);
                posts += *symbol == '@';
                locks += *symbol == 'L';
            }
        }
        assert_int_equal(posts, 1);
        assert_int_equal(locks > 0, stamp->use == STAMP_VAULT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_machine_makes_the_same_levels),
        cmocka_unit_test(every_part_of_the_seed_counts),
        cmocka_unit_test(any_depth_gives_a_level),
        cmocka_unit_test(the_bosses_take_every_sixth_level_in_turn),
        cmocka_unit_test(a_boss_is_tougher_each_time_round),
        cmocka_unit_test(the_first_level_is_one_screen_of_swarmers_and_goblins),
        cmocka_unit_test(monsters_and_saucers_grow_in_number),
        cmocka_unit_test(each_theme_brings_its_mechanic),
        cmocka_unit_test(set_pieces_are_rectangles_of_known_symbols_with_one_post),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
