/* Nothing that a foe does may leave a level that can be neither won nor lost. */
#include "sim/scenario.h"

#include "sim/map/fixtures.h"

static int32_t squares_within_reach(TileId tile) {
    static Search search;
    int32_t total = 0;
    search_begin(&search, hero()->square);
    for (Point square; search_next(&search, &world->map, &square);) {
        total += tile == TILE_NONE || map_tile(&world->map, square) == tile;
    }
    return total;
}

TEST(the_last_treasure_in_a_blob_out_of_reach_stops_counting) {
    open_raid("A$#.$", "blob 3 0");
    walk_to(1, 0);
    await(EVENT_WON);
    assert_false(world->level.medals & MEDAL_TREASURE);
}

TEST(a_blob_eats_no_key_even_inside_a_monster) {
    open_raid("A#k..", "blob 3 0\nranger 4 0 loot=key");
    play(PATIENCE);
    assert_int_equal(population(KIND(ranger)), 0);
    assert_int_equal(tiles_of(TILE(key)), 2);
}

TEST(a_mugger_drops_a_stolen_key_however_it_goes) {
    for (HitType type = HIT_BLOW; type <= HIT_BLAST; type++) {
        open_raid("A......", "mugger 6 0 sight=7");
        give(TILE(key));
        await(EVENT_STOLE);
        play(20);
        strike(the(KIND(mugger)), type, THING_MAX_VALUE);
        assert_int_equal(squares_within_reach(TILE(key)), 1);
    }
}

TEST(a_mugger_cannot_rob_from_where_the_hero_cannot_follow) {
    open_raid("A~..\n~...", "mugger 3 1 sight=7");
    give(TILE(key));
    assert_false(play_until(EVENT_STOLE, 600));
    assert_int_equal(count(EVENT_NOTICED), 1);
}

TEST(an_abductor_that_is_hit_puts_the_treasure_back) {
    open_raid("A.$~~~~~~~~", "abductor 9 0");
    world->level.alarm = 1;
    input.assists = ASSIST_INVULNERABLE;
    await(EVENT_BEAMED_UP);
    play(200);
    strike(the(KIND(abductor)), HIT_MISSILE, 1);
    assert_int_equal(tile_at(2, 0), TILE_GOLD);
}

TEST(an_abducted_monster_leaves_its_key) {
    open_raid(FIELD, "abductor 1 0\nstudent 2 2 loot=key");
    world->level.alarm = 1;
    await(EVENT_BEAMED_UP);
    assert_int_equal(tile_at(2, 2), TILE(key));
}

TEST(no_number_of_craters_cuts_a_path_or_buries_an_item) {
    Rng rng = rng_seeded(3);
    open_raid(FIELD, "key 3 3\ngold 17 8\nplate 5 8");
    for (int32_t i = 0; i < 2000; i++) {
        const int32_t column = rng_below(&rng, 21);
        fixture_crater(world, hero(), (Point){column, rng_below(&rng, 11)});
    }
    assert_true(tiles_of(TILE_PIT) > 20);
    assert_int_equal(squares_within_reach(TILE_NONE), 21 * 11 - tiles_of(TILE_PIT));
    assert_int_equal(tiles_of(TILE(key)) + tiles_of(TILE_GOLD) + tiles_of(TILE_PLATE), 3);
}

TEST(blasts_and_craters_spare_a_crate_that_could_make_a_bridge) {
    open_raid(FIELD, "crate 11 5\nwater 17 5\ncrate 9 4");
    use(TILE(bomb));
    await(EVENT_EXPLODED);
    assert_int_equal(tile_at(9, 4), TILE_FLOOR);
    fixture_crater(world, hero(), (Point){14, 5});
    hold(BUTTON_RIGHT, 400);
    assert_int_equal(tile_at(17, 5), TILE_BRIDGE);
}

TEST(the_key_of_a_player_who_falls_or_leaves_goes_to_one_who_is_up) {
    options.heroes[1] = KIND_FLYING;
    for (int32_t leaves = 0; leaves <= 1; leaves++) {
        open_raid("A.#A", "");
        inventory_take(&world->players[1].bag, TILE(key));
        input.players[1].leave = leaves;
        strike(&world->entities[1], HIT_BLOW, leaves ? 0 : THING_MAX_VALUE);
        play(1);
        assert_int_equal(squares_within_reach(TILE(key)), 1);
    }
}

TEST(a_key_cannot_be_put_down_from_the_air_or_destroyed_on_the_ground) {
    options.heroes[0] = KIND_FLYING;
    open_raid("A#.", "");
    give(TILE(key));
    tap(BUTTON_SPECIAL);
    walk_to(2, 0);
    tap(BUTTON_DROP);
    assert_int_equal(tiles_of(TILE(key)), 0);
    await(EVENT_LANDED);
    tap(BUTTON_DROP);
    use(TILE(bomb));
    await(EVENT_EXPLODED);
    assert_int_equal(tile_at(2, 0), TILE(key));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(the_last_treasure_in_a_blob_out_of_reach_stops_counting),
        SCENARIO(a_blob_eats_no_key_even_inside_a_monster),
        SCENARIO(a_mugger_drops_a_stolen_key_however_it_goes),
        SCENARIO(a_mugger_cannot_rob_from_where_the_hero_cannot_follow),
        SCENARIO(an_abductor_that_is_hit_puts_the_treasure_back),
        SCENARIO(an_abducted_monster_leaves_its_key),
        SCENARIO(no_number_of_craters_cuts_a_path_or_buries_an_item),
        SCENARIO(blasts_and_craters_spare_a_crate_that_could_make_a_bridge),
        SCENARIO(the_key_of_a_player_who_falls_or_leaves_goes_to_one_who_is_up),
        SCENARIO(a_key_cannot_be_put_down_from_the_air_or_destroyed_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
