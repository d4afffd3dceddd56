/* What yields only to the sky, the crowds that come of it, and the saucers that return for it. */
#include "sim/scenario.h"

TEST(only_the_sky_breaks_a_plate_and_that_recharges_the_saucer) {
    open_raid("A.", "goblin 1 0 plates=2");
    Entity *goblin = the(KIND(goblin));
    tap(BUTTON_ATTACK);
    assert_int_equal(scene()->hud.prompt, PROMPT_PLATED);
    strike(goblin, HIT_MISSILE, THING_MAX_VALUE);
    strike(goblin, HIT_BLAST, THING_MAX_VALUE);
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    for (int32_t left = 1; left >= 0; left--) {
        call_down();
        assert_int_equal(last(EVENT_UNPLATED)->amount, left);
        assert_int_equal(shown(goblin)->plates, left);
        assert_int_equal(goblin->health, goblin->max_health);
    }
    call_down();
    assert_int_equal(population(KIND(goblin)), 0);
}

TEST(a_plated_monster_can_still_be_herded) {
    open_raid(FIELD, "");
    Entity *goblin = stand(KIND(goblin), 11, 5);
    goblin->plates = 1;
    tap(BUTTON_ATTACK);
    play(TICKS_PER_SECOND);
    assert_point(goblin->square, 11 + game()->launch_squares, 5);
}

TEST(no_blob_or_beam_takes_a_plated_monster) {
    open_raid("A#..", "blob 2 0\ngoblin 3 0 plates=1\nabductor 3 0");
    world->level.alarm = 1;
    the(KIND(abductor))->damage = 0;
    world->tuning.game.patience_ticks = PATIENCE;
    play(PATIENCE / 2);
    assert_int_equal(population(KIND(goblin)), 1);
}

TEST(a_called_shot_of_any_shape_opens_a_seal_and_nothing_else_does) {
    for (int32_t i = 0; i < SHAPE_COUNT * DIRECTION_COUNT; i++) {
        open_raid("AXXXXXXXX$", "");
        hold(BUTTON_RIGHT | BUTTON_ATTACK, TICKS_PER_SECOND);
        assert_int_equal(scene()->hud.prompt, PROMPT_SEALED);
        input.assists = ASSIST_INVULNERABLE;
        use(TILE(bomb));
        await(EVENT_EXPLODED);
        assert_int_equal(tiles_of(TILE(seal)), 8);
        hero()->facing = i % DIRECTION_COUNT;
        saucer_with((Shape)(i / DIRECTION_COUNT), ELEMENT_PLAIN)->charge += PATIENCE;
        call_down();
        assert_int_equal(tiles_of(TILE(seal)), 0);
        assert_int_equal(count(EVENT_WHIFFED), 0);
    }
}

TEST(a_burrow_lets_out_swarmers_up_to_its_brood) {
    tuning.kinds[KIND(burrow)].brood = 10;
    open_raid(FIELD, "burrow 15 5");
    input.assists = ASSIST_INVULNERABLE;
    await(EVENT_EMERGED);
    assert_int_equal(last(EVENT_EMERGED)->whom, numbers(KIND(burrow))->makes[0]);
    assert_int_equal(count(EVENT_ATTACKED), 0);
    play(PATIENCE);
    assert_in_range(population(numbers(KIND(burrow))->makes[0]), 10, 11);
}

TEST(only_the_sky_closes_it_with_any_element) {
    for (Element element = 0; element < ELEMENT_COUNT; element++) {
        open_raid("A.", "burrow 1 0");
        strike(the(KIND(burrow)), HIT_BLOW, THING_MAX_VALUE);
        strike(the(KIND(burrow)), HIT_BLAST, THING_MAX_VALUE);
        assert_int_equal(population(KIND(burrow)), 1);
        saucer_with(SHAPE_RING, element);
        call_down();
        assert_int_equal(population(KIND(burrow)), 0);
    }
}

TEST(its_young_soon_stop_scoring_and_healing) {
    open_raid(FIELD, "burrow 15 5");
    input.assists = ASSIST_INVULNERABLE;
    perks_take(world, PERK(scavenger));
    int32_t score = 0;
    for (int32_t i = 0; i < 20; i++) {
        await(EVENT_EMERGED);
        score = world->run.score;
        set_health(1);
        while (population(KIND(mite)) > 0) {
            strike(the(KIND(mite)), HIT_LASER, THING_MAX_VALUE);
        }
    }
    assert_true(score > 0);
    assert_int_equal(world->run.score, score);
    assert_int_equal(health(), 1);
}

TEST(a_swarmer_crouches_before_it_nips_and_two_share_a_square) {
    open_raid("A......", "mite 3 0 count=4");
    await(EVENT_WARNED);
    const int32_t crouched = world->run.tick;
    await(EVENT_HURT);
    assert_true(world->run.tick - crouched >= 24);
    play(2 * TICKS_PER_SECOND);
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        assert_in_range(world->entities[slot].square.x, 1, 2);
    }
}

static void down_the_saucer(void) {
    while (population(KIND(simple_saucer)) > 0) {
        strike(the(KIND(simple_saucer)), HIT_MISSILE, 1);
    }
    entity_remove(world, the(KIND_WRECK));
}

TEST(saucers_return_while_one_is_needed_and_are_worth_nothing) {
    const char *const needs[] = {"goblin 0 0 plates=1", "burrow 0 0", "seal 0 0"};
    use_pack("[perk salvage]\nabout = Heals.\non = ufo_downed\ndoes = heal\namount = 50");
    for (int32_t i = 0; i < COUNT_OF(needs); i++) {
        open_raid(FIELD, needs[i]);
        input.assists = ASSIST_INVULNERABLE;
        perks_take(world, tuning.perk_count - 1);
        set_health(1);
        for (int32_t times = 0; times < 5; times++) {
            await(EVENT_ARRIVED);
            assert_true(call_can_reach(world, the(KIND(simple_saucer))));
            down_the_saucer();
        }
        assert_int_equal(world->run.score, 0);
        assert_int_equal(health(), 1);
    }
    open_raid(FIELD, "goblin 0 0");
    assert_false(play_until(EVENT_ARRIVED, 10 * TICKS_PER_SECOND));
}

TEST(the_alarms_own_saucers_score_even_after_a_spare) {
    open_text("alarm: simple_saucer, simple_saucer\n[map]\nA.$.$");
    input.assists = ASSIST_INVULNERABLE;
    await(EVENT_ARRIVED);
    down_the_saucer();
    assert_int_equal(world->run.score, numbers(KIND(simple_saucer))->score);
    await(EVENT_ARRIVED);
    alarm_raise(world, MAX_ALARM);
    await(EVENT_ARRIVED);
    down_the_saucer();
    assert_int_equal(world->run.score, 2 * numbers(KIND(simple_saucer))->score);
}

TEST(a_key_that_is_dropped_in_tall_grass_is_not_lost) {
    open_raid("A#|||", "goblin 3 0 loot=key");
    strike(the(KIND(goblin)), HIT_LASER, THING_MAX_VALUE);
    assert_int_equal(tile_at(3, 0), TILE(key));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(only_the_sky_breaks_a_plate_and_that_recharges_the_saucer),
        SCENARIO(a_plated_monster_can_still_be_herded),
        SCENARIO(no_blob_or_beam_takes_a_plated_monster),
        SCENARIO(a_called_shot_of_any_shape_opens_a_seal_and_nothing_else_does),
        SCENARIO(a_burrow_lets_out_swarmers_up_to_its_brood),
        SCENARIO(only_the_sky_closes_it_with_any_element),
        SCENARIO(its_young_soon_stop_scoring_and_healing),
        SCENARIO(a_swarmer_crouches_before_it_nips_and_two_share_a_square),
        SCENARIO(saucers_return_while_one_is_needed_and_are_worth_nothing),
        SCENARIO(the_alarms_own_saucers_score_even_after_a_spare),
        SCENARIO(a_key_that_is_dropped_in_tall_grass_is_not_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
