#include "base/rng.h"
#include "level/check/reach.h"
#include "level/level_testing.h"

static int32_t missed_in(const Level *level) {
    Reach reach;
    assert_true(reach_find(&reach, level, LOCKS_NEED_KEYS));
    const int32_t count = reach.goals_missed;
    reach_free(&reach);
    return count;
}

static int32_t missed(const char *text) {
    Draft draft = read_clean(text);
    const int32_t count = missed_in(&draft.level);
    draft_free(&draft);
    return count;
}

TEST(heroes_walk_in_four_directions) {
    assert_int_equal(missed("A#\n#$"), 1);
    assert_int_equal(missed("A<w_CK$"), 0);
    assert_int_equal(missed("$IA~$\n##O##\n##D##"), 3);
}

TEST(cracked_walls_need_a_laser_or_a_blast) {
    assert_int_equal(missed("A%$"), 1);
    assert_int_equal(missed("$..A%.%$"), 0);
    assert_int_equal(missed("alarm: none\n$A%$"), 1);
    assert_int_equal(missed("alarm: none\n$A%$\n[things]\nbomber 0 0"), 0);
    assert_int_equal(missed("alarm: none\nbA%$"), 0);
    assert_int_equal(missed("alarm: none\nKA%$"), 0);
    assert_int_equal(missed("alarm: none\nA%b$"), 1);
}

TEST(a_key_opens_one_door) {
    assert_int_equal(missed("kAL$"), 0);
    assert_int_equal(missed("kALL$"), 0);
    assert_int_equal(missed("kAL.L$"), 1);
    assert_int_equal(missed("$LkAL$"), 1);
    assert_int_equal(missed("$LkALk$"), 0);
    assert_int_equal(missed("$kLkAL$"), 0);
    assert_int_equal(missed(".AL$\n[things]\ngoblin 0 0 loot=key"), 0);
    assert_int_equal(missed(".AL$\n[things]\nghost 0 0 loot=key"), 1);
}

TEST(a_plate_opens_its_nearest_gate) {
    assert_int_equal(missed("AG$"), 1);
    assert_int_equal(missed("P...AGG$"), 0);
    assert_int_equal(missed("$GP.A.G$"), 1);
    assert_int_equal(missed("AGP$"), 1);
    assert_int_equal(missed("gPA..G$"), 1);
}

TEST(a_crate_bridges_in_a_straight_line) {
    assert_int_equal(missed("AC..~$"), 0);
    assert_int_equal(missed("AC~~$"), 1);
    assert_int_equal(missed("AC.C~O$"), 0);
    assert_int_equal(missed("ACC~~$"), 1);
    assert_int_equal(missed("AK~$"), 1);
    assert_int_equal(missed("ACp~$"), 1);
    assert_int_equal(missed("A.~$\n.C##"), 1);
    assert_int_equal(missed("#C~$\nA.##"), 1);
}

enum {
    SIDE = 7
};

/* The plain way to the same answer. Doors never touch here, so each is a square of its own. */
static void flood(const Map *map, bool *seen, Point square, uint64_t open) {
    const TileId tile = map_tile(map, square);
    if (tile == TILE_WALL || seen[map_index(map, square)] ||
        (tile == TILE_DOOR && (open >> map_index(map, square) & 1) == 0)) {
        return;
    }
    seen[map_index(map, square)] = true;
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        flood(map, seen, point_add(square, direction_step(direction)), open);
    }
}

static int32_t fewest_missed(const Map *map, uint64_t open, int32_t spent) {
    bool seen[SIDE * SIDE] = {0};
    flood(map, seen, (Point){0, 0}, open);
    int32_t keys = 0;
    int32_t fewest = 0;
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        keys += seen[i] && map_cells(map)[i].top == TILE(key);
        fewest += !seen[i] && map_cells(map)[i].top == TILE_GOLD;
    }
    for (int32_t i = 0; i < SIDE * SIDE && spent < keys; i++) {
        if (map_cells(map)[i].top == TILE_DOOR && (open >> i & 1) == 0) {
            fewest = int_min(fewest, fewest_missed(map, open | 1ULL << i, spent + 1));
        }
    }
    return fewest;
}

TEST(keys_are_spent_as_well_as_brute_force_spends_them) {
    Rng rng = rng_seeded(7);
    for (int32_t round = 0; round < 400; round++) {
        char text[SIDE * (SIDE + 1) + 1] = "";
        int32_t doors = 0;
        for (int32_t y = 0, at = 0; y < SIDE; y++, text[at++] = '\n') {
            for (int32_t x = 0; x < SIDE; x++) {
                const char *const choices[] = {"kk$$.", doors < 6 ? "LL..#" : "..###", "#####"};
                text[at] = choices[x % 2 + y % 2][rng_below(&rng, 5)];
                doors += text[at++] == 'L';
            }
        }
        text[0] = 'A';
        Draft draft = read_clean(text);
        assert_int_equal(missed_in(&draft.level), fewest_missed(draft.level.map, 0, 0));
        draft_free(&draft);
    }
}

/* 30 keys for 60 doors can be spent in more ways than there is time to try. */
TEST(a_puzzle_too_hard_to_settle_still_shows_what_is_walled_in) {
    Buffer text = {0};
    const char *const rows[][2] = {{"A.", "k..."}, {"##", "L#L#"}, {"$#", "$#$#"}};
    for (int32_t y = 0; y < COUNT_OF(rows); y++) {
        for (int32_t i = 0; i <= 30; i++) {
            buffer_printf(&text, "%s%s", rows[y][i > 0], i == 30 ? "\n" : "");
        }
    }
    assert_int_equal(missed(buffer_text(&text)), 1);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heroes_walk_in_four_directions),
        cmocka_unit_test(cracked_walls_need_a_laser_or_a_blast),
        cmocka_unit_test(a_key_opens_one_door),
        cmocka_unit_test(a_plate_opens_its_nearest_gate),
        cmocka_unit_test(a_crate_bridges_in_a_straight_line),
        cmocka_unit_test(keys_are_spent_as_well_as_brute_force_spends_them),
        cmocka_unit_test(a_puzzle_too_hard_to_settle_still_shows_what_is_walled_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
