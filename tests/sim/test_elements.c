/* Each cell of the reaction table, and what keeps it fair and bounded. */
#include "sim/map/reactions.h"
#include "sim/scenario.h"

static void call_ring_of(Element element) {
    player()->call_lock = 0;
    saucer_with(SHAPE_RING, element);
    world->tuning.kinds[KIND(simple_saucer)].blast = 2 * TILE_PX;
    call_down();
    entity_remove(world, the(KIND(simple_saucer)));
}

static Entity *stand_tough(int32_t column, int32_t row) {
    Entity *goblin = stand(KIND(goblin), column, row);
    goblin->health = goblin->max_health = THING_MAX_VALUE;
    return goblin;
}

static void open_filled_with(char symbol, int32_t side) {
    Buffer map = {0};
    for (int32_t i = 0; i < side * side; i++) {
        const bool is_middle = i == side * (side / 2) + side / 2;
        buffer_printf(&map, "%c%s", is_middle ? 'A' : symbol, i % side == side - 1 ? "\n" : "");
    }
    open_raid(buffer_text(&map), "");
    buffer_free(&map);
}

TEST(fire_burns_each_fuel_once_and_a_square_at_a_time) {
    const char *const maps[] = {"A.||||.|", "A.wwww.w", "A.&&&&.&"};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        open_raid(maps[i], "");
        const TileId fuel = tile_at(2, 0);
        call_ring_of(ELEMENT_FIRE);
        for (int32_t column = 3; column <= 5; column++) {
            const int32_t before = world->run.tick;
            await(EVENT_IGNITED);
            assert_point(square_of(last(EVENT_IGNITED)->at), column, 0);
            assert_int_equal(world->run.tick - before, numbers(KIND_FLAME)->windup);
        }
        play(numbers(KIND_FLAME)->windup + numbers(KIND_FLAME)->time);
        assert_int_equal(population(KIND_FLAME), 0);
        call_ring_of(ELEMENT_FIRE);
        assert_int_equal(count(EVENT_IGNITED), 4);
        assert_int_equal(tiles_of(fuel), 1);
    }
}

TEST(a_flame_smoulders_before_it_hurts) {
    open_raid("A.|", "");
    call_ring_of(ELEMENT_FIRE);
    place(hero(), 2, 0);
    assert_int_equal(shown(the(KIND_FLAME))->pose, POSE_WARN);
    await(EVENT_HURT);
    assert_int_equal(last(EVENT_HURT)->who, KIND_FLAME);
    assert_true(last(EVENT_HURT)->tick - last(EVENT_IGNITED)->tick >= 24);
}

TEST(those_that_the_grass_kills_are_the_calls) {
    open_raid("A.||||||", "");
    stand(KIND(goblin), 7, 0);
    call_ring_of(ELEMENT_FIRE);
    await(EVENT_TALLIED);
    assert_int_equal(world->run.crossfire_kills, 1);
}

TEST(the_empty_cells_of_the_table_change_nothing) {
    const struct {
        Element element;
        const char *map;
    } cells[] = {
        {ELEMENT_FIRE, "~HA=H"},
        {ELEMENT_FROST, "|_A_&"},
        {ELEMENT_SHOCK, "|_A_&"},
        {ELEMENT_PLAIN, "|_A~&"},
    };
    for (int32_t i = 0; i < COUNT_OF(cells); i++) {
        open_raid(cells[i].map, "");
        const int32_t revision = world->map.revision;
        call_ring_of(cells[i].element);
        assert_int_equal(world->map.revision, revision);
        assert_int_equal(count(EVENT_WHIFFED), 1);
    }
}

TEST(fire_melts_ice_which_forms_again) {
    open_raid("A._._$", "");
    call_ring_of(ELEMENT_FIRE);
    assert_int_equal(tiles_of(TILE_WATER), 1);
    play(numbers(KIND_THAW)->time);
    assert_int_equal(tiles_of(TILE_ICE), 2);
}

TEST(who_stood_on_melted_ice_scrambles_ashore_and_never_through_a_wall) {
    open_raid(".........\n#########\nA_______.\n#########\n.........", "");
    place(hero(), 3, 2);
    const Entity *goblin = stand_tough(4, 2);
    call_ring_of(ELEMENT_FIRE);
    assert_int_equal(tile_at(3, 2), TILE_WATER);
    assert_true(hero_fits(world, hero()->body.at) &&
                map_is_accessible(&world->map, goblin->square));
    assert_int_equal(hero()->square.y, 2);
    assert_int_equal(goblin->square.y, 2);
}

TEST(ice_with_no_way_off_holds) {
    open_raid("A~~___~~", "");
    place(hero(), 4, 0);
    call_ring_of(ELEMENT_FIRE);
    assert_int_equal(tiles_of(TILE_ICE), 1);
    assert_true(hero_fits(world, hero()->body.at));
}

TEST(a_monster_on_fire_runs_and_dies_of_it) {
    open_raid(FIELD, "");
    Entity *goblin = stand(KIND(goblin), 11, 5);
    call_ring_of(ELEMENT_FIRE);
    goblin->speed = numbers(KIND(goblin))->speed;
    assert_true(shown(goblin)->looks & LOOK_BURNING);
    assert_true(play_until(EVENT_TALLIED, tuning.elements[ELEMENT_FIRE].time));
    assert_true(square_of(last(EVENT_KILLED)->at).x > 11);
}

TEST(it_lights_the_grass_and_the_monsters_that_it_runs_through) {
    open_raid("A..|..", "");
    Entity *goblin = stand(KIND(goblin), 2, 0);
    stand(KIND(mite), 3, 0);
    call_ring_of(ELEMENT_FIRE);
    goblin->speed = 2 * numbers(KIND(goblin))->speed;
    assert_int_equal(count(EVENT_IGNITED), 1);
    play(numbers(KIND_FLAME)->windup - 1);
    assert_true(shown(the(KIND(mite)))->looks & LOOK_BURNING);
    assert_int_equal(population(KIND_FLAME), 1);
}

TEST(any_called_shot_finishes_a_fallen_zombie) {
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        open_raid("A..", "");
        strike(stand(KIND(zombie), 1, 0), HIT_BLOW, THING_MAX_VALUE);
        call_ring_of(element);
        assert_int_equal(population(KIND(zombie)), 0);
    }
}

TEST(frost_puts_out_fire_in_the_grass_and_in_a_monster) {
    tuning.kinds[KIND_FLAME].windup = tuning.elements[ELEMENT_FIRE].time = 10 * TICKS_PER_SECOND;
    open_raid(".A|||", "");
    const Entity *goblin = stand_tough(0, 0);
    call_ring_of(ELEMENT_FIRE);
    call_ring_of(ELEMENT_FROST);
    assert_int_equal(count(EVENT_DOUSED), 2);
    assert_int_equal(population(KIND_FLAME), 0);
    assert_false(shown(goblin)->looks & LOOK_BURNING);
}

TEST(frost_freezes_water_to_a_way_across) {
    open_raid("A~~.$", "");
    call_ring_of(ELEMENT_FROST);
    play(PATIENCE);
    hold(BUTTON_RIGHT, 3 * TICKS_PER_SECOND);
    assert_int_equal(count(EVENT_COLLECTED), 1);
}

TEST(a_frozen_monster_is_a_block_that_slides_through_a_crowd_and_shatters) {
    open_raid("A...........", "");
    const Entity *block = stand(KIND(goblin), 1, 0);
    stand(KIND(ram), 5, 0);
    stand(KIND(mite), 9, 0);
    call_ring_of(ELEMENT_FROST);
    assert_true(shown(block)->looks & LOOK_ICED);
    tap(BUTTON_ATTACK);
    play(2 * TICKS_PER_SECOND);
    assert_int_equal(last(EVENT_TALLIED)->amount, 3);
    assert_point(square_of(last(EVENT_KILLED)->at), 11, 0);
    assert_int_equal(last(EVENT_KILLED)->who, KIND_PLAIN);
}

TEST(one_that_is_frozen_or_stunned_does_nothing_until_that_wears_off) {
    for (Element element = ELEMENT_FROST; element <= ELEMENT_SHOCK; element++) {
        open_raid("A.", "");
        Entity *goblin = stand_tough(1, 0);
        call_ring_of(element);
        goblin->reload = 0;
        assert_false(play_until(EVENT_WARNED, tuning.elements[element].time - 2));
        assert_true(play_until(EVENT_WARNED, TICKS_PER_SECOND));
    }
}

TEST(shock_runs_through_a_pool_to_its_banks_and_no_further) {
    open_raid("A.~~~~==...~.\n.............", "");
    const Entity *reached[] = {stand_tough(7, 0), stand_tough(5, 1)};
    const Entity *beyond = stand_tough(12, 0);
    call_ring_of(ELEMENT_SHOCK);
    for (int32_t i = 0; i < COUNT_OF(reached); i++) {
        assert_true(shown(reached[i])->looks & LOOK_SHOCKED);
    }
    assert_false(shown(beyond)->looks & LOOK_SHOCKED);
    assert_int_equal(count(EVENT_HIT), COUNT_OF(reached));
}

TEST(a_stunned_monster_passes_it_on) {
    open_raid("A............", "");
    for (int32_t column = 2; column < 12; column++) {
        stand_tough(column, 0);
    }
    call_ring_of(ELEMENT_SHOCK);
    assert_int_equal(count(EVENT_SHOCKED), 1 + tuning.elements[ELEMENT_SHOCK].spread);
    assert_int_equal(count(EVENT_ARCED), tuning.elements[ELEMENT_SHOCK].spread);
}

TEST(nobody_is_frozen_or_stunned_twice_in_three_seconds) {
    tuning.elements[ELEMENT_FROST].time = tuning.elements[ELEMENT_SHOCK].time = 10;
    open_raid("A.", "");
    stand_tough(1, 0);
    int32_t latest = -PATIENCE;
    int32_t holds = 0;
    for (int32_t calls = 0; calls < 12; calls++) {
        call_ring_of(calls % 3 == 0 ? ELEMENT_FROST : ELEMENT_SHOCK);
        if (count(EVENT_FROZE) + count(EVENT_SHOCKED) > holds) {
            assert_true(world->run.tick - latest >= 3 * TICKS_PER_SECOND);
            latest = world->run.tick;
            holds++;
        }
    }
    assert_true(holds > 1);
}

TEST(frost_and_shock_only_slow_a_hero) {
    for (Element element = ELEMENT_FROST; element <= ELEMENT_SHOCK; element++) {
        open_raid(FIELD, "");
        call_ring_of(element);
        assert_true(shown(hero())->looks & LOOK_SLOWED);
        hold(BUTTON_RIGHT, 1);
        assert_in_range(hero()->body.velocity.x, 1, numbers(KIND_PLAIN)->speed - 1);
    }
}

TEST(a_live_pool_slows_a_hero_and_does_not_hurt) {
    open_raid("A========", "");
    saucer_with(SHAPE_RING, ELEMENT_SHOCK);
    tap(BUTTON_CALL);
    place(hero(), 8, 0);
    await(EVENT_SLOWED);
    assert_int_equal(count(EVENT_HURT), 0);
}

TEST(a_boss_takes_a_shot_once_however_much_water_it_stands_in) {
    open_filled_with('=', 9);
    const Entity *king = stand(KIND(ogre_king), 5, 4);
    call_ring_of(ELEMENT_SHOCK);
    assert_int_equal(king->max_health - king->health, numbers(KIND_STRIKE)->monster_damage);
    assert_false(shown(king)->looks & LOOK_SHOCKED);
}

TEST(an_element_makes_a_blob_let_go) {
    open_raid("A.", "blob 1 0 health=500");
    await(EVENT_SWALLOWED);
    const Hit frost = {.type = HIT_LASER, .player = -1, .element = ELEMENT_FROST};
    entity_hit(world, the(KIND(blob)), &frost);
    assert_true(play_until(EVENT_RELEASED, 1));
}

TEST(a_prairie_fire_keeps_within_its_limit_and_burns_out) {
    open_filled_with('|', 101);
    call_ring_of(ELEMENT_FIRE);
    input.assists = ASSIST_INVULNERABLE;
    int32_t most = 0;
    while (population(KIND_FLAME) > 0 && world->run.tick < 10 * PATIENCE) {
        play(1);
        most = int_max(most, population(KIND_FLAME));
    }
    assert_int_equal(most, MOST_PATCHES);
    assert_int_equal(population(KIND_FLAME), 0);
    assert_int_equal(count(EVENT_IGNITED), 101 * 101 - 1 - tiles_of(TILE(tall_grass)));
}

TEST(a_shock_runs_through_only_so_much_of_a_sea) {
    open_filled_with('~', 301);
    call_ring_of(ELEMENT_SHOCK);
    assert_int_equal(count(EVENT_SHOCKED), MOST_POOL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(fire_burns_each_fuel_once_and_a_square_at_a_time),
        SCENARIO(a_flame_smoulders_before_it_hurts),
        SCENARIO(those_that_the_grass_kills_are_the_calls),
        SCENARIO(the_empty_cells_of_the_table_change_nothing),
        SCENARIO(fire_melts_ice_which_forms_again),
        SCENARIO(who_stood_on_melted_ice_scrambles_ashore_and_never_through_a_wall),
        SCENARIO(ice_with_no_way_off_holds),
        SCENARIO(a_monster_on_fire_runs_and_dies_of_it),
        SCENARIO(it_lights_the_grass_and_the_monsters_that_it_runs_through),
        SCENARIO(any_called_shot_finishes_a_fallen_zombie),
        SCENARIO(frost_puts_out_fire_in_the_grass_and_in_a_monster),
        SCENARIO(frost_freezes_water_to_a_way_across),
        SCENARIO(a_frozen_monster_is_a_block_that_slides_through_a_crowd_and_shatters),
        SCENARIO(one_that_is_frozen_or_stunned_does_nothing_until_that_wears_off),
        SCENARIO(shock_runs_through_a_pool_to_its_banks_and_no_further),
        SCENARIO(a_stunned_monster_passes_it_on),
        SCENARIO(nobody_is_frozen_or_stunned_twice_in_three_seconds),
        SCENARIO(frost_and_shock_only_slow_a_hero),
        SCENARIO(a_live_pool_slows_a_hero_and_does_not_hurt),
        SCENARIO(a_boss_takes_a_shot_once_however_much_water_it_stands_in),
        SCENARIO(an_element_makes_a_blob_let_go),
        SCENARIO(a_prairie_fire_keeps_within_its_limit_and_burns_out),
        SCENARIO(a_shock_runs_through_only_so_much_of_a_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
