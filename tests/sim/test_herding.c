/* The dash, the punch, and what each hero's special does with Call. */
#include "sim/scenario.h"

static void dash(int32_t buttons) {
    hold(BUTTON_DASH | buttons, 1);
    play(game()->dash_ticks);
}

/* One that outlasts any number of punches. */
static Entity *stand_tough(int32_t column, int32_t row) {
    Entity *goblin = stand(KIND(goblin), column, row);
    goblin->health = goblin->max_health = THING_MAX_VALUE;
    return goblin;
}

TEST(every_hero_dashes_as_far_in_every_direction) {
    for (int32_t i = 0; i < HERO_KINDS * DIRECTION_COUNT; i++) {
        options.heroes[0] = KIND_PLAIN + i / DIRECTION_COUNT;
        open_raid(FIELD, "");
        const Point from = hero()->body.at;
        dash(buttons_from_step(direction_step(i)));
        assert_in_range(point_distance(from, hero()->body.at), game()->dash_reach - 3,
                        game()->dash_reach + 3);
        assert_int_equal(direction_of(point_sub(hero()->body.at, from)), i % DIRECTION_COUNT);
    }
}

TEST(a_dash_stops_at_walls_water_and_pits) {
    const char *const maps[] = {"A.#...", "A.~...", "A.O..."};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        open_raid(maps[i], "");
        dash(BUTTON_RIGHT);
        assert_point(hero()->square, 1, 0);
    }
}

TEST(a_dash_passes_bodies_blows_and_missiles) {
    open_raid("A......", "");
    stand_tough(1, 0);
    hold(BUTTON_DASH | BUTTON_RIGHT, 1);
    strike(hero(), HIT_BLOW, 10);
    strike(hero(), HIT_MISSILE, 10);
    play(game()->dash_ticks);
    assert_int_equal(health(), player()->max_health);
    assert_true(hero()->square.x > 1);
}

TEST(a_dash_does_not_pass_a_mark) {
    open_raid(FIELD, "");
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    tap(BUTTON_CALL);
    play(game()->beat_ticks - 2);
    dash(BUTTON_LEFT);
    assert_true(last(EVENT_DASHED)->tick < last(EVENT_HURT)->tick);
}

TEST(a_dash_must_recharge) {
    open_raid(FIELD, "");
    while (count(EVENT_DASHED) < 2 && world->run.tick < PATIENCE) {
        tap(BUTTON_DASH);
    }
    assert_int_equal(last(EVENT_DASHED)->tick - 1, game()->dash_rest_ticks);
}

TEST(any_heros_punch_kills_a_swarmer_even_in_a_full_party) {
    for (Kind kind = KIND_PLAIN; kind <= KIND_FLYING; kind++) {
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            options.heroes[seat] = kind;
        }
        open_raid(FIELD, "mite 11 5");
        tap(BUTTON_ATTACK);
        assert_int_equal(population(KIND(mite)), 0);
    }
}

TEST(a_punch_launches_anything_larger_through_swarmers) {
    open_raid(FIELD, "");
    const Entity *goblin = stand_tough(11, 5);
    stand(KIND(mite), 13, 5);
    tap(BUTTON_ATTACK);
    play(TICKS_PER_SECOND);
    assert_point(goblin->square, 11 + game()->launch_squares, 5);
    assert_int_equal(last(EVENT_LAUNCHED)->whom, KIND(goblin));
    assert_int_equal(last(EVENT_BOWLED)->whom, KIND(mite));
    assert_int_equal(population(KIND(mite)), 0);
}

TEST(it_bowls_a_large_one_over_and_stops_at_a_bank) {
    open_raid("A....~.", "");
    const Entity *ball = stand_tough(1, 0);
    const Entity *pin = stand_tough(3, 0);
    tap(BUTTON_ATTACK);
    play(TICKS_PER_SECOND);
    assert_int_equal(pin->health, pin->max_health - game()->bowl_damage);
    assert_point(pin->square, 4, 0);
    assert_in_range(ball->square.x, 2, 3);
}

TEST(a_launch_bends_toward_a_mark) {
    open_raid(FIELD, "");
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    tap(BUTTON_CALL);
    Entity *goblin = stand_tough(7, 2);
    strike(goblin, HIT_BLOW, 1);
    await(EVENT_STRUCK);
    assert_int_equal(last(EVENT_STRUCK)->amount, 1);
    assert_true(goblin->square.y > 2);
}

TEST(a_zombie_that_is_felled_in_flight_stays_down) {
    open_raid(FIELD, "");
    Entity *zombie = stand(KIND(zombie), 3, 3);
    strike(zombie, HIT_BLOW, 1);
    play(2);
    strike(zombie, HIT_BLOW, THING_MAX_VALUE);
    await(EVENT_ROSE);
    assert_int_equal(zombie->health, zombie->max_health);
}

TEST(the_last_punch_of_a_row_needs_a_recovery) {
    open_raid(FIELD, "");
    input.players[0].buttons = BUTTON_ATTACK;
    await(EVENT_PUNCHED);
    for (int32_t punches = 1; punches <= 2 * game()->combo_punches; punches++) {
        const int32_t before = world->run.tick;
        const int32_t rest = punches % game()->combo_punches == 0 ? game()->combo_rest_ticks : 0;
        await(EVENT_PUNCHED);
        assert_int_equal(world->run.tick - before, game()->punch_ticks + rest);
    }
}

static void meet_own_call_with_special(Kind kind) {
    options.heroes[0] = kind;
    open_raid(FIELD, "");
    saucer_with(SHAPE_LINE, ELEMENT_PLAIN);
    tap(BUTTON_CALL);
    play(game()->beat_ticks - numbers(kind)->time / 2);
    tap(BUTTON_SPECIAL);
    play(numbers(kind)->time);
    assert_int_equal(count(EVENT_STRUCK) + count(EVENT_HURT) + count(EVENT_WHIFFED), 0);
    assert_true(player()->special_rest > game()->catch_rest_ticks - numbers(kind)->time);
}

TEST(the_plain_hero_swats_a_called_shot_back_and_downs_its_saucer) {
    meet_own_call_with_special(KIND_PLAIN);
    assert_int_equal(last(EVENT_SWATTED)->whom, KIND_STRIKE);
    await(EVENT_UFO_DOWNED);
}

TEST(the_charged_hero_carries_one_and_lets_it_go_at_once_and_unhurt) {
    meet_own_call_with_special(KIND_CHARGED);
    walk_to(5, 5);
    const Entity *goblin = stand(KIND(goblin), 1, 5);
    assert_true(shown(goblin)->looks & LOOK_DOOMED);
    hold(BUTTON_ATTACK, 1);
    assert_int_equal(last(EVENT_TALLIED)->whom, KIND(goblin));
    assert_int_not_equal(last(EVENT_KILLED)->who_id, entity_handle(world, hero()));
    assert_int_equal(count(EVENT_HURT), 0);
    assert_int_equal(shown(hero())->mark.shape, MARK_NONE);
}

TEST(the_flying_hero_gathers_a_crowd_from_above_and_must_land_to_call) {
    options.heroes[0] = KIND_FLYING;
    open_raid(FIELD, "mite 14 5 count=6");
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    tap(BUTTON_SPECIAL);
    hold(BUTTON_CALL, numbers(KIND_FLYING)->time * 2 / 3);
    assert_true(hero_is_flying(world, hero()));
    assert_int_equal(count(EVENT_HURT), 0);
    await(EVENT_CALLED);
    assert_int_equal(count(EVENT_LANDED), 1);
    await(EVENT_STRUCK);
    assert_true(count(EVENT_KILLED) >= BIG_CALL_KILLS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(every_hero_dashes_as_far_in_every_direction),
        SCENARIO(a_dash_stops_at_walls_water_and_pits),
        SCENARIO(a_dash_passes_bodies_blows_and_missiles),
        SCENARIO(a_dash_does_not_pass_a_mark),
        SCENARIO(a_dash_must_recharge),
        SCENARIO(any_heros_punch_kills_a_swarmer_even_in_a_full_party),
        SCENARIO(a_punch_launches_anything_larger_through_swarmers),
        SCENARIO(it_bowls_a_large_one_over_and_stops_at_a_bank),
        SCENARIO(a_launch_bends_toward_a_mark),
        SCENARIO(a_zombie_that_is_felled_in_flight_stays_down),
        SCENARIO(the_last_punch_of_a_row_needs_a_recovery),
        SCENARIO(the_plain_hero_swats_a_called_shot_back_and_downs_its_saucer),
        SCENARIO(the_charged_hero_carries_one_and_lets_it_go_at_once_and_unhurt),
        SCENARIO(the_flying_hero_gathers_a_crowd_from_above_and_must_land_to_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
