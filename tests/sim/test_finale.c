/* The Defender over a crowd, and the wing that is its prize. */
#include "sim/scenario.h"

static Entity *take_to_the_air(const char *things) {
    open_raid(FIELD, things);
    world->level.alarm = MAX_ALARM;
    place(hero(), 10, 9);
    party_give_defender(world, hero());
    return the(KIND_DEFENDER);
}

static void shoot_down(Entity *ufo) {
    while (entity_exists(ufo)) {
        strike(ufo, HIT_MISSILE, 1);
    }
}

TEST(monsters_leap_only_at_a_defender_that_has_sunk) {
    const Entity *defender = take_to_the_air("mite 10 7 count=8");
    for (int32_t turns = 0; turns < 30; turns++) {
        hold(turns % 2 == 0 ? BUTTON_LEFT : BUTTON_RIGHT, 6);
    }
    assert_int_equal(count(EVENT_WARNED), 0);
    await(EVENT_HURT);
    assert_true(defender_is_low(defender));
    assert_int_equal(last(EVENT_HURT)->who, KIND(mite));
    assert_int_equal(last(EVENT_HURT)->whom, KIND_DEFENDER);
    assert_int_equal(health(), player()->max_health);
}

TEST(saucers_fly_evenly_spaced_against_a_defender) {
    take_to_the_air("");
    world->level.alarm = 0;
    const Entity *ufos[] = {charged_ufo(KIND(kite)), charged_ufo(KIND(fast_ship)),
                            charged_ufo(KIND(needle))};
    play(TICKS_PER_SECOND);
    const int32_t began = ufos[1]->body.at.x;
    for (int32_t tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        play(1);
        const int32_t gap = ufos[1]->body.at.x - ufos[0]->body.at.x;
        assert_true(gap > numbers(KIND(kite))->size);
        assert_in_range(ufos[2]->body.at.x - ufos[1]->body.at.x, gap - 2, gap + 2);
    }
    assert_int_not_equal(ufos[1]->body.at.x, began);
}

TEST(a_dive_is_marked_hurts_one_who_stays_and_climbs_back) {
    for (int32_t dodges = 0; dodges <= 1; dodges++) {
        take_to_the_air("");
        Entity *ufo = charged_ufo(KIND(simple_saucer));
        ufo->reload = 0;
        await(EVENT_LOCKED_ON);
        assert_int_equal(shown(ufo)->mark.shape, MARK_AIM);
        await(EVENT_DIVED);
        assert_true(last(EVENT_DIVED)->tick - last(EVENT_LOCKED_ON)->tick >= 24);
        hold(dodges ? BUTTON_LEFT : 0, ufo->busy);
        assert_int_equal(count(EVENT_HURT), !dodges);
        assert_true(ufo->body.at.y > hero()->body.at.y - TILE_PX);
        world->level.alarm = 0;
        play(10 * TICKS_PER_SECOND);
        assert_true(ufo->body.at.y < rect_centre(world->view).y - 4 * TILE_PX);
    }
}

TEST(a_downed_saucer_crashes_on_the_thickest_crowd_and_spares_heroes) {
    open_raid(FIELD, "");
    stand(KIND(goblin), 2, 2);
    for (int32_t row = 4; row <= 6; row++) {
        stand(KIND(mite), 11, row);
    }
    shoot_down(charged_ufo(KIND(kite)));
    assert_int_equal(shown(the(KIND_WRECK))->carried_kind, KIND(kite));
    await(EVENT_EXPLODED);
    assert_int_equal(world->run.crossfire_kills, 3);
    assert_int_equal(population(KIND(goblin)), 1);
    assert_int_equal(count(EVENT_HURT), 0);
}

/* Calls, and meets the shot with the special; then lets go what that has caught. */
static void turn_a_call_back(void) {
    tap(BUTTON_CALL);
    play(game()->beat_ticks - 6);
    tap(BUTTON_SPECIAL);
    play(numbers(hero()->kind)->time);
    tap(BUTTON_ATTACK);
}

static void fight_on_foot(const Entity *ufo) {
    if (hero()->kind != KIND_FLYING) {
        if (player()->special_rest == 0 && call_next_for(world, hero()) != NULL) {
            turn_a_call_back();
        }
        play(1);
    } else if (hero_is_flying(world, hero())) {
        const int32_t punch =
            space_game_ufo_at(world, hero()->body.at, 0) != NULL ? BUTTON_ATTACK : 0;
        hold(punch | buttons_from_step(point_sub(ufo->body.at, hero()->body.at)), 1);
    } else {
        tap(scene()->hud.players[0].meter_percent == 100 ? BUTTON_SPECIAL : 0);
    }
}

TEST(every_hero_on_foot_can_clear_the_sky_of_every_hull) {
    for (int32_t i = 0; i < HERO_KINDS * tuning.kind_count; i++) {
        const Kind hull = i / HERO_KINDS;
        if (tuning.kinds[hull].charge == 0) {
            continue;
        }
        options.heroes[0] = KIND_PLAIN + i % HERO_KINDS;
        open_raid(FIELD, "");
        input.assists = ASSIST_INVULNERABLE;
        world->level.treasure_left = 0;
        const Entity *ufo = charged_ufo(hull);
        while (world_is_running(world) && world->run.tick < 2 * PATIENCE) {
            fight_on_foot(ufo);
        }
        assert_int_equal(world->level.outcome, OUTCOME_WON);
    }
}

/* Wins a level of Endless, with this for the last UFO to fall. */
static void capture(Kind hull) {
    input.assists = ASSIST_INVULNERABLE;
    shoot_down(charged_ufo(KIND(fast_ship)));
    shoot_down(charged_ufo(hull));
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        if (entity_is(&world->entities[slot], FAMILY_UFO)) {
            entity_remove(world, &world->entities[slot]);
        }
    }
    world->sky.waiting = (UfoLine){0};
    world->settings.goal = content_find(content, SORT_GOAL, "loot");
    world->level.phase = PHASE_DEFEND;
    await(EVENT_CAPTURED);
    assert_int_equal(last(EVENT_CAPTURED)->whom, hull);
}

TEST(the_last_saucer_downed_joins_the_wing_in_later_raids) {
    open_named("endless");
    capture(KIND(kite));
    choose(0);
    assert_int_equal(world->run.depth, 2);
    assert_int_equal(scene()->hud.wing[0].hull, KIND(kite));
    assert_int_equal(population(KIND_WINGMAN), 1);
    assert_int_equal(shown(the(KIND_WINGMAN))->kind, KIND(kite));
    assert_true(shown(the(KIND_WINGMAN))->looks & LOOK_TAMED);
}

TEST(a_level_by_itself_captures_nothing) {
    open_raid(FIELD, "");
    shoot_down(charged_ufo(KIND(kite)));
    world->level.treasure_left = 0;
    await(EVENT_WON);
    assert_int_equal(count(EVENT_CAPTURED), 0);
}

TEST(two_of_a_kind_merge_into_a_stronger_one) {
    open_named("endless");
    for (int32_t before = 0; before <= MAX_RANK + 1; before++) {
        capture(KIND(kite));
        assert_int_equal(world->run.wing[0].rank, int_min(before, MAX_RANK));
        assert_int_equal(world->run.wing[1].hull, KIND_NONE);
        choose(0);
    }
    const Weapon merged = the(KIND_WINGMAN)->weapon;
    const Weapon single = {KIND(kite), 0};
    assert_true(weapon_charge_ticks(world, merged) < weapon_charge_ticks(world, single));
    assert_true(weapon_mark(world, merged, hero()).radius >
                weapon_mark(world, single, hero()).radius);
}

TEST(a_fourth_kind_asks_which_to_release) {
    const Kind hulls[] = {KIND(kite), KIND(jelly), KIND(needle), KIND(bomber)};
    for (int32_t released = 0; released <= WING_PLACES; released++) {
        open_named("endless");
        for (int32_t place = 0; place < WING_PLACES; place++) {
            world->run.wing[place].hull = hulls[place];
        }
        capture(hulls[WING_PLACES]);
        assert_int_equal(scene()->hud.offer.topic, OFFER_RELEASE);
        assert_int_equal(scene()->hud.offer.rows[released].weapon.hull, hulls[released]);
        choose(released);
        for (int32_t place = 0; place < WING_PLACES; place++) {
            assert_int_equal(world->run.wing[place].hull,
                             hulls[place == released ? WING_PLACES : place]);
        }
        assert_int_equal(world->level.phase, PHASE_PERK);
        choose(0);
        assert_int_equal(population(KIND_WINGMAN), WING_PLACES);
    }
}

TEST(the_wing_takes_turns_in_one_place_and_never_fires_unasked) {
    const Kind hulls[] = {KIND(kite), KIND(jelly)};
    open_raid(FIELD, "");
    world->level.alarm = MAX_ALARM;
    world->run.wing[0].hull = hulls[0];
    world->run.wing[1].hull = hulls[1];
    wing_take_off(world);
    for (int32_t calls = 0; calls < 3; calls++) {
        play(10 * TICKS_PER_SECOND);
        assert_int_equal(scene()->hud.queue[0].hull, hulls[calls % 2]);
        assert_int_equal(scene()->hud.queue[1].hull, KIND_NONE);
        call_down();
    }
    assert_int_equal(count(EVENT_LOCKED_ON), 0);
}

TEST(a_big_call_of_the_wings_recharges_the_one_whose_turn_is_next) {
    open_raid(FIELD, "");
    world->run.wing[0].hull = KIND(simple_saucer);
    world->run.wing[1].hull = KIND(jelly);
    wing_take_off(world);
    await(EVENT_CHARGED_UP);
    for (int32_t row = 4; row <= 6; row++) {
        stand(KIND(mite), 11, row);
    }
    call_down();
    assert_int_equal(scene()->hud.queue[0].hull, KIND(jelly));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(monsters_leap_only_at_a_defender_that_has_sunk),
        SCENARIO(saucers_fly_evenly_spaced_against_a_defender),
        SCENARIO(a_dive_is_marked_hurts_one_who_stays_and_climbs_back),
        SCENARIO(a_downed_saucer_crashes_on_the_thickest_crowd_and_spares_heroes),
        SCENARIO(every_hero_on_foot_can_clear_the_sky_of_every_hull),
        SCENARIO(the_last_saucer_downed_joins_the_wing_in_later_raids),
        SCENARIO(a_level_by_itself_captures_nothing),
        SCENARIO(two_of_a_kind_merge_into_a_stronger_one),
        SCENARIO(a_fourth_kind_asks_which_to_release),
        SCENARIO(the_wing_takes_turns_in_one_place_and_never_fires_unasked),
        SCENARIO(a_big_call_of_the_wings_recharges_the_one_whose_turn_is_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
