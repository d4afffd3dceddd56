/* The later worlds' swarmers, and the monsters that make a crowd a problem. */
#include "sim/scenario.h"

static Entity *open_with(const char *thing, Kind kind) {
    open_raid(FIELD, thing);
    monsters_rouse(world);
    return the(kind);
}

static int32_t steps_away(const Entity *monster) {
    return point_steps(monster->square, hero()->square);
}

TEST(each_of_them_hurts_a_hero_who_stands_still_and_warns_first) {
    const Kind kinds[] = {KIND(hopper), KIND(skater),  KIND(borer),  KIND(wisp),
                          KIND(warden), KIND(skulker), KIND(angler), KIND(puffball)};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        open_raid(FIELD, "");
        assert_non_null(entity_spawn(world, kinds[i], centre_of((Point){15, 5})));
        await(EVENT_WARNED);
        assert_int_equal(count(EVENT_HURT), 0);
        await(EVENT_HURT);
    }
}

TEST(a_hopper_crosses_water_that_stops_a_mite) {
    open_raid("A....~...", "hopper 6 0\nmite 7 0");
    input.assists = ASSIST_INVULNERABLE;
    monsters_rouse(world);
    play(6 * TURN);
    assert_true(the(KIND(hopper))->square.x < 5);
    assert_true(the(KIND(mite))->square.x > 5);
}

TEST(a_skater_keeps_to_the_heros_tracks) {
    Entity *skater = open_with("skater 0 0 asleep=yes", KIND(skater));
    skater->busy = PATIENCE;
    walk_to(14, 5);
    walk_to(14, 9);
    place(skater, 10, 5);
    skater->busy = 0;
    entity_begin(skater, POSE_IDLE, 0);
    monsters_rouse(world);
    for (int32_t tick = 0; tick < PATIENCE && steps_away(skater) > 2; tick++) {
        assert_true(skater->square.y == 5 || skater->square.x == 14);
        play(1);
    }
    assert_int_equal(skater->square.x, 14);
}

TEST(a_borer_comes_buried_and_is_up_when_it_warns) {
    const Entity *borer = open_with("borer 16 5", KIND(borer));
    play(TURN);
    assert_true(shown(borer)->looks & LOOK_BURIED);
    await(EVENT_WARNED);
    assert_false(shown(borer)->looks & LOOK_BURIED);
}

TEST(a_buried_borer_is_safe_from_punches_but_not_from_a_call) {
    open_raid(FIELD, "");
    hold(BUTTON_RIGHT, 1);
    Entity *borer = stand(KIND(borer), 11, 5);
    borer->busy = PATIENCE;
    play(1);
    tap(BUTTON_ATTACK);
    play(TURN);
    assert_int_equal(population(KIND(borer)), 1);
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    call_down();
    assert_int_equal(population(KIND(borer)), 0);
}

TEST(a_wisp_wheels_at_a_distance_until_all_close_in) {
    const Entity *wisp = open_with("wisp 13 5", KIND(wisp));
    assert_false(play_until(EVENT_WARNED, numbers(KIND(wisp))->time / 2 - 1));
    assert_in_range(steps_away(wisp), 2, 4);
    assert_int_not_equal(wisp->square.y, 5);
    await(EVENT_WARNED);
    assert_true(shown(wisp)->looks & LOOK_ENRAGED);
}

TEST(a_warden_shields_its_neighbours_from_the_sky_while_it_lives) {
    open_raid(FIELD, "");
    stand(KIND(mite), 11, 5);
    Entity *warden = stand(KIND(warden), 13, 5);
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    call_down();
    assert_int_equal(population(KIND(mite)), 1);
    strike(warden, HIT_BLOW, 1000);
    play(8 * TURN);
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    call_down();
    assert_int_equal(population(KIND(mite)), 0);
}

TEST(a_skulker_backs_away_and_slings_stones) {
    const Entity *skulker = open_with("skulker 12 5", KIND(skulker));
    await(EVENT_HURT);
    play(2 * TURN);
    assert_in_range(steps_away(skulker), 3, 5);
}

TEST(an_angler_reels_a_hero_in) {
    const Entity *angler = open_with("angler 14 5", KIND(angler));
    await(EVENT_DRAGGED);
    play(numbers(KIND(angler))->time);
    assert_true(steps_away(angler) <= 1);
}

TEST(a_dash_breaks_the_anglers_line) {
    const Entity *angler = open_with("angler 14 5", KIND(angler));
    await(EVENT_DRAGGED);
    tap(BUTTON_DASH | BUTTON_LEFT);
    play(TURN);
    assert_int_not_equal(angler->pose, POSE_SPECIAL);
    assert_true(steps_away(angler) > 3);
}

TEST(a_puffball_splits_unless_an_element_kills_it) {
    strike(open_with("puffball 3 5", KIND(puffball)), HIT_BLOW, 1000);
    assert_int_equal(population(KIND(mite)), numbers(KIND(puffball))->brood);
    strike(open_with("puffball 3 5", KIND(puffball)), HIT_ELEMENT, 1000);
    assert_int_equal(population(KIND(puffball)) + population(KIND(mite)), 0);
}

TEST(no_call_gets_through_near_a_jammer) {
    Entity *jammer = open_with("jammer 12 5", KIND(jammer));
    play(TURN);
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    tap(BUTTON_CALL);
    assert_int_equal(scene()->hud.prompt, PROMPT_JAMMED);
    play(TURN);
    assert_int_equal(count(EVENT_CALLED), 0);
    strike(jammer, HIT_BLOW, 1000);
    play(TURN);
    tap(BUTTON_CALL);
    assert_int_equal(count(EVENT_CALLED), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(each_of_them_hurts_a_hero_who_stands_still_and_warns_first),
        SCENARIO(a_hopper_crosses_water_that_stops_a_mite),
        SCENARIO(a_skater_keeps_to_the_heros_tracks),
        SCENARIO(a_borer_comes_buried_and_is_up_when_it_warns),
        SCENARIO(a_buried_borer_is_safe_from_punches_but_not_from_a_call),
        SCENARIO(a_wisp_wheels_at_a_distance_until_all_close_in),
        SCENARIO(a_warden_shields_its_neighbours_from_the_sky_while_it_lives),
        SCENARIO(a_skulker_backs_away_and_slings_stones),
        SCENARIO(an_angler_reels_a_hero_in),
        SCENARIO(a_dash_breaks_the_anglers_line),
        SCENARIO(a_puffball_splits_unless_an_element_kills_it),
        SCENARIO(no_call_gets_through_near_a_jammer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
