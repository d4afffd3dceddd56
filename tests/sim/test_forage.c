/* M10 as a rule set. What the terminal shows of it is in tests/cli. */
#include "level/draft.h"
#include "sim/scenario.h"

static int32_t items_on_the_map(void) {
    int32_t total = 0;
    for (TileId item = TILE(potion); item <= TILE(repair_kit); item++) {
        total += tiles_of(item);
    }
    return total;
}

/* By straight steps alone, as with w, a, s and d. */
static int32_t items_within_reach(void) {
    static Search search;
    int32_t total = 0;
    search_begin(&search, (Point){0, 0});
    for (Point square; search_next(&search, &world->map, &square);) {
        total += traits_are_carried(tile_traits(&tuning, map_tile(&world->map, square)));
    }
    return total;
}

/* One row, with these tiles in place of what was scattered. */
static void open_row(const char *symbols) {
    open_forage((int32_t)strlen(symbols), 1);
    for (int32_t x = 0; symbols[x] != '\0'; x++) {
        map_place(&world->map, (Point){x, 0}, tile_of_symbol(content, (uint32_t)symbols[x]));
    }
    world->level.treasure_left = items_on_the_map();
}

TEST(m10_items_and_obstacles_are_scattered_with_every_item_in_reach) {
    Rng rng = rng_seeded(10);
    for (options.seed = 1; options.seed <= 300; options.seed++) {
        const int32_t width = rng_between(&rng, 1, options.seed % 2 == 0 ? 4 : 40);
        const int32_t height = rng_between(&rng, 2, 40);
        open_forage(width, height);
        assert_point(hero()->square, 0, 0);
        assert_int_equal(tile_at(0, 0), TILE_FLOOR);
        assert_in_range(items_on_the_map(), 1, width * height);
        assert_int_equal(items_within_reach(), items_on_the_map());
        assert_int_equal(world->level.treasure_left, items_on_the_map());
        assert_true(width < 15 || height < 15 || tiles_of(TILE_WALL) + tiles_of(TILE_TREE) > 0);
    }
}

TEST(m10_entering_takes_and_what_is_put_down_stays_until_entered_anew) {
    open_row(".k.p");
    tap(BUTTON_RIGHT);
    assert_int_equal(player()->bag.slots[0], TILE(key));
    input.players[0].drop = TILE(key);
    play(1);
    input.players[0].drop = TILE_NONE;
    tap(BUTTON_UP);
    tap(BUTTON_LEFT);
    assert_int_equal(tile_at(1, 0), TILE(key));
    assert_int_equal(player()->bag.slots[0], TILE_NONE);
    tap(BUTTON_RIGHT);
    assert_int_equal(tile_at(1, 0), TILE_FLOOR);
    assert_int_equal(player()->bag.slots[0], TILE(key));
}

TEST(m10_blocked_moves_are_not_steps) {
    open_row("..#p");
    const int32_t moves[] = {BUTTON_LEFT, BUTTON_UP, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_DOWN};
    for (int32_t i = 0; i < COUNT_OF(moves); i++) {
        tap(moves[i]);
    }
    assert_int_equal(world->run.steps, 1);
    assert_int_equal(count(EVENT_BUMPED), 4);
}

TEST(m10_it_ends_when_the_bag_of_ten_is_full_or_no_item_is_left) {
    const char *const rows[] = {".pppppppppppp", ".........p..k"};
    const int32_t steps[] = {10, 12};
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        open_row(rows[i]);
        for (int32_t step = 0; step < steps[i]; step++) {
            assert_true(world_is_running(world));
            tap(BUTTON_RIGHT);
        }
        assert_false(world_is_running(world));
        assert_int_equal(world->run.steps, steps[i]);
    }
    open_forage(1, 1);
    assert_false(world_is_running(world));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(m10_items_and_obstacles_are_scattered_with_every_item_in_reach),
        SCENARIO(m10_entering_takes_and_what_is_put_down_stays_until_entered_anew),
        SCENARIO(m10_blocked_moves_are_not_steps),
        SCENARIO(m10_it_ends_when_the_bag_of_ten_is_full_or_no_item_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
