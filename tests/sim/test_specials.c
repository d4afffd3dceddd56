/* What each hero can do in a Raid. */
#include "sim/scenario.h"

static void let_the_laser_come(void) {
    while (!point_is_within(the(KIND_LASER)->body.at, hero()->body.at, 40)) {
        play(1);
    }
}

TEST(a_punch_knocks_a_monster_back_a_square) {
    open_raid(FIELD, "goblin 11 5 health=100");
    tap(BUTTON_ATTACK);
    assert_point(the(KIND(goblin))->square, 12, 5);
}

TEST(a_punch_does_not_reach_through_a_wall) {
    open_raid("A#\n#.", "student 1 1");
    hold(BUTTON_RIGHT | BUTTON_DOWN | BUTTON_ATTACK, 60);
    assert_int_equal(count(EVENT_HIT), 0);
}

TEST(a_press_is_kept_for_the_length_of_the_buffer) {
    tuning.game.buffer_ticks = 6;
    tuning.game.punch_ticks = 20;
    for (int32_t early = 5; early <= 6; early++) {
        open_raid(FIELD, "");
        hold(BUTTON_ATTACK, 1);
        play(20 - early - 1);
        tap(BUTTON_ATTACK);
        play(20);
        assert_int_equal(count(EVENT_PUNCHED), early < 6 ? 2 : 1);
    }
}

TEST(a_hurt_hero_is_safe_for_a_while) {
    open_raid(FIELD, "goblin 11 5\ngoblin 9 5\ngoblin 10 4\ngoblin 10 6");
    await(EVENT_HURT);
    assert_int_equal(count(EVENT_HURT), 1);
    assert_false(play_until(EVENT_HURT, tuning.game.safe_ticks));
    await(EVENT_HURT);
}

TEST(a_swat_sends_a_laser_back_at_its_shooter) {
    open_raid(FIELD, "simple_saucer 10 0");
    const Entity *shooter = fire_laser_at(10, 5);
    let_the_laser_come();
    tap(BUTTON_SPECIAL);
    assert_int_equal(the(KIND_BOLT)->target, entity_handle(world, shooter));
    await(EVENT_UFO_HIT);
    assert_int_equal(count(EVENT_HURT), 0);
}

TEST(a_swat_to_the_side_sends_it_at_a_monster) {
    open_raid(FIELD, "student 4 6\nstudent 14 5");
    fire_laser_at(10, 5);
    let_the_laser_come();
    tap(BUTTON_SPECIAL | BUTTON_LEFT);
    await(EVENT_CROSSFIRE);
    assert_point(the(KIND(student))->square, 14, 5);
}

TEST(a_swat_shoves_a_crate_and_needs_a_rest) {
    open_raid("AC......", "");
    tap(BUTTON_RIGHT | BUTTON_SPECIAL);
    assert_true(count(EVENT_PUSHED) > 1);
    tap(BUTTON_SPECIAL);
    assert_int_equal(count(EVENT_SWUNG), 1);
}

TEST(a_guard_absorbs_a_laser_and_the_burst_sends_a_bolt_up) {
    options.heroes[0] = KIND_CHARGED;
    open_raid(FIELD, "student 9 6 health=50\nstudent 11 6 health=50");
    fire_laser_at(10, 5);
    let_the_laser_come();
    tap(BUTTON_SPECIAL);
    assert_true(shown(hero())->looks & LOOK_CHARGED);
    tap(BUTTON_ATTACK);
    assert_int_equal(count(EVENT_HIT), 2);
    assert_int_equal(last(EVENT_HIT)->amount, 20);
    assert_int_equal(count(EVENT_HURT), 0);
    await(EVENT_UFO_HIT);
}

TEST(a_guard_absorbs_a_blow_only_if_it_is_timed) {
    options.heroes[0] = KIND_CHARGED;
    tuning.kinds[KIND_CHARGED].time = 10;
    for (int32_t is_timed = 0; is_timed <= 1; is_timed++) {
        open_raid(FIELD, "goblin 11 5");
        await(EVENT_WARNED);
        play(is_timed ? numbers(KIND(goblin))->windup - 5 : 0);
        tap(BUTTON_SPECIAL);
        await(EVENT_ATTACKED);
        assert_int_equal(count(EVENT_ABSORBED), is_timed);
        assert_int_equal(count(EVENT_HURT), !is_timed);
    }
}

TEST(a_guard_that_absorbed_must_rest_longer_than_one_that_did_not) {
    options.heroes[0] = KIND_CHARGED;
    tuning.kinds[KIND_CHARGED].time = 10;
    for (int32_t absorbs = 0; absorbs <= 1; absorbs++) {
        open_raid(FIELD, "");
        tap(BUTTON_SPECIAL);
        if (absorbs) {
            strike(hero(), HIT_BLOW, 1);
        }
        play(numbers(KIND_CHARGED)->reload);
        tap(BUTTON_SPECIAL);
        assert_int_equal(count(EVENT_GUARDED), 2 - absorbs);
    }
}

TEST(a_flyer_crosses_walls_and_must_land_to_loot) {
    options.heroes[0] = KIND_FLYING;
    open_raid("A#~$#$", "");
    tap(BUTTON_SPECIAL);
    walk_to(3, 0);
    assert_int_equal(count(EVENT_COLLECTED), 0);
    tap(BUTTON_SPECIAL);
    play(5);
    assert_int_equal(count(EVENT_COLLECTED), 1);
}

TEST(a_flyer_is_above_blows_but_not_arrows) {
    options.heroes[0] = KIND_FLYING;
    tuning.kinds[KIND_FLYING].time = 1000;
    open_raid(FIELD, "zombie 11 5\nranger 15 5 sight=8 asleep=yes");
    tap(BUTTON_SPECIAL);
    assert_false(play_until(EVENT_HURT, 200));
    assert_true(count(EVENT_ATTACKED) > 0);
    monster_wake(world, the(KIND(ranger)));
    await(EVENT_HURT);
    assert_true(hero_is_flying(world, hero()));
}

TEST(a_spent_flyer_glides_to_the_nearest_floor) {
    options.heroes[0] = KIND_FLYING;
    open_raid("A####.", "");
    tap(BUTTON_SPECIAL);
    walk_to(4, 0);
    await(EVENT_LANDED);
    assert_in_range(world->level.ticks, numbers(KIND_FLYING)->time,
                    numbers(KIND_FLYING)->time + 20);
    assert_point(hero()->square, 5, 0);
    tap(BUTTON_SPECIAL);
    assert_false(hero_is_flying(world, hero()));
}

TEST(a_flyer_lands_though_the_place_of_take_off_is_now_a_pit) {
    options.heroes[0] = KIND_FLYING;
    open_raid(FIELD, "");
    tap(BUTTON_SPECIAL);
    map_place(&world->map, hero()->square, TILE_PIT);
    await(EVENT_LANDED);
    assert_true(map_is_accessible(&world->map, hero()->square));
}

TEST(a_flyer_punches_saucers_among_the_lanes) {
    options.heroes[0] = KIND_FLYING;
    open_raid(FIELD, "simple_saucer 10 0");
    the(KIND(simple_saucer))->speed = 0;
    tap(BUTTON_SPECIAL);
    while (hero_is_flying(world, hero()) && space_game_ufo_at(world, hero()->body.at, 0) == NULL) {
        hold(BUTTON_UP, 1);
    }
    tap(BUTTON_ATTACK);
    assert_int_equal(last(EVENT_UFO_HIT)->who, KIND_FLYING);
}

TEST(each_punch_at_the_ground_shortens_a_flight) {
    options.heroes[0] = KIND_FLYING;
    open_raid(FIELD, "");
    tap(BUTTON_SPECIAL);
    input.players[0].buttons = BUTTON_ATTACK;
    assert_true(play_until(EVENT_LANDED, numbers(KIND_FLYING)->time * 3 / 4));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_punch_knocks_a_monster_back_a_square),
        SCENARIO(a_punch_does_not_reach_through_a_wall),
        SCENARIO(a_press_is_kept_for_the_length_of_the_buffer),
        SCENARIO(a_hurt_hero_is_safe_for_a_while),
        SCENARIO(a_swat_sends_a_laser_back_at_its_shooter),
        SCENARIO(a_swat_to_the_side_sends_it_at_a_monster),
        SCENARIO(a_swat_shoves_a_crate_and_needs_a_rest),
        SCENARIO(a_guard_absorbs_a_laser_and_the_burst_sends_a_bolt_up),
        SCENARIO(a_guard_absorbs_a_blow_only_if_it_is_timed),
        SCENARIO(a_guard_that_absorbed_must_rest_longer_than_one_that_did_not),
        SCENARIO(a_flyer_crosses_walls_and_must_land_to_loot),
        SCENARIO(a_flyer_is_above_blows_but_not_arrows),
        SCENARIO(a_spent_flyer_glides_to_the_nearest_floor),
        SCENARIO(a_flyer_lands_though_the_place_of_take_off_is_now_a_pit),
        SCENARIO(a_flyer_punches_saucers_among_the_lanes),
        SCENARIO(each_punch_at_the_ground_shortens_a_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
