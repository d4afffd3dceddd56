#include "sim/scenario.h"

static int32_t ticks_to_walk_the_corridor(const char *map) {
    open_raid(map, "blob 9 0 sight=20");
    int32_t ticks = 0;
    for (; the(KIND(blob))->square.x != 4 && ticks < 10 * PATIENCE; ticks++) {
        play(1);
    }
    assert_int_equal(count(EVENT_NOTICED), 0);
    return ticks;
}

TEST(d12_the_blob_drifts_slowly_and_never_hunts) {
    const int32_t in_view = ticks_to_walk_the_corridor("A.........");
    assert_int_equal(in_view, ticks_to_walk_the_corridor("A#........"));
    assert_in_range(in_view, 1, 10 * PATIENCE - 1);
    assert_true(2 * numbers(KIND(blob))->speed <= numbers(KIND_PLAIN)->speed);
}

TEST(d12_it_consumes_treasure_which_then_no_longer_counts) {
    open_raid("A$$#.$", "blob 4 0");
    await(EVENT_SWALLOWED);
    assert_int_equal(tile_at(5, 0), TILE_FLOOR);
    assert_int_equal(shown(the(KIND(blob)))->carried_tile, TILE_GOLD);
    assert_int_equal(world->level.treasure_left, 3);
    await(EVENT_DIGESTED);
    assert_int_equal(world->level.treasure_left, 2);
    strike(the(KIND(blob)), HIT_LASER, THING_MAX_VALUE);
    assert_int_equal(tiles_of(TILE_GOLD), 2);
}

TEST(d12_blob_eats_goblin) {
    for (int32_t by_turns = 0; by_turns <= 1; by_turns++) {
        (by_turns ? open_dungeon : open_raid)("A#..", "blob 2 0\ngoblin 3 0");
        await(EVENT_SWALLOWED);
        assert_int_equal(last(EVENT_SWALLOWED)->whom, KIND(goblin));
        assert_int_equal(population(KIND(goblin)), 0);
        assert_int_equal(world->run.score, 0);
    }
}

TEST(d12_in_the_dungeon_it_consumes_the_hero) {
    open_dungeon("A.", "blob 1 0");
    await(EVENT_SWALLOWED);
    assert_point(the(KIND(blob))->square, 0, 0);
    assert_int_equal(world->level.outcome, OUTCOME_LOST);
    assert_int_equal(world->level.killer, KIND(blob));
}

TEST(d12_in_a_raid_it_consumes_a_hero_who_does_not_struggle) {
    open_raid("A.", "blob 1 0");
    await(EVENT_SWALLOWED);
    await(EVENT_LOST);
    assert_int_equal(count(EVENT_SWALLOWED), 1);
    assert_int_equal(world->level.killer, KIND(blob));
}

TEST(a_hero_struggles_out) {
    open_raid("A...", "blob 1 0");
    await(EVENT_SWALLOWED);
    hold(BUTTON_RIGHT, 20);
    assert_point(hero()->square, 0, 0);
    assert_int_equal(scene()->hud.prompt, PROMPT_STRUGGLE);
    for (int32_t i = 0; i < 10; i++) {
        tap(BUTTON_LEFT);
    }
    assert_int_equal(count(EVENT_RELEASED), 1);
    walk_to(3, 0);
}

TEST(a_guard_does_not_feed_on_the_blobs_grip_every_tick) {
    options.heroes[0] = KIND_CHARGED;
    tuning.kinds[KIND_CHARGED].time = 20;
    open_raid("A.", "blob 1 0");
    await(EVENT_WARNED);
    play(numbers(KIND(blob))->windup - 2);
    tap(BUTTON_SPECIAL);
    play(20);
    assert_int_equal(count(EVENT_SWALLOWED), 1);
    assert_in_range(count(EVENT_ABSORBED), 1, 2);
}

TEST(killed_soon_it_gives_back_what_it_swallowed) {
    open_raid("A$$#.*", "blob 4 0\nranger 5 0");
    await(EVENT_SWALLOWED);
    assert_int_equal(population(KIND(ranger)) + tiles_of(TILE_CHEST), 0);
    strike(the(KIND(blob)), HIT_BLOW, THING_MAX_VALUE);
    assert_int_equal(population(KIND(ranger)), 1);
    assert_int_equal(tiles_of(TILE_CHEST), 1);
    assert_int_equal(world->level.treasure_lost, 0);
}

TEST(one_that_burns_to_death_gives_it_back_too) {
    open_raid("A$$#.$", "blob 4 0");
    await(EVENT_SWALLOWED);
    Entity *blob = the(KIND(blob));
    blob->speed = 0;
    entity_hit(world, blob, &(Hit){.type = HIT_LASER, .element = ELEMENT_FIRE, .player = -1});
    await(EVENT_KILLED);
    assert_int_equal(tiles_of(TILE_GOLD), 3);
    assert_int_equal(world->level.treasure_left, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(d12_the_blob_drifts_slowly_and_never_hunts),
        SCENARIO(d12_it_consumes_treasure_which_then_no_longer_counts),
        SCENARIO(d12_blob_eats_goblin),
        SCENARIO(d12_in_the_dungeon_it_consumes_the_hero),
        SCENARIO(d12_in_a_raid_it_consumes_a_hero_who_does_not_struggle),
        SCENARIO(a_hero_struggles_out),
        SCENARIO(a_guard_does_not_feed_on_the_blobs_grip_every_tick),
        SCENARIO(killed_soon_it_gives_back_what_it_swallowed),
        SCENARIO(one_that_burns_to_death_gives_it_back_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
