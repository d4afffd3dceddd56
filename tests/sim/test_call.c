/* Call: the charge, the queue, the beat, and what comes of it. */
#include "sim/scenario.h"

static Entity *open_with_saucer(void) {
    open_raid(FIELD, "");
    return saucer_with(SHAPE_RING, ELEMENT_PLAIN);
}

static void surround_hero(int32_t mites) {
    for (int32_t i = 0; i < mites; i++) {
        const Point square = point_add(hero()->square, direction_step(i));
        stand(KIND(mite), square.x, square.y);
    }
}

TEST(a_saucer_can_be_called_only_once_it_has_charged) {
    Entity *saucer = open_with_saucer();
    saucer->charge = 0;
    play(numbers(saucer->kind)->charge / 2 - 2);
    tap(BUTTON_CALL);
    assert_in_range(shown(saucer)->charge_percent, 49, 50);
    assert_int_equal(scene()->hud.queue[0].hull, KIND_NONE);
    await(EVENT_CHARGED_UP);
    assert_int_equal(world->run.tick, numbers(saucer->kind)->charge);
    assert_int_equal(scene()->hud.queue[0].hull, saucer->kind);
    assert_int_equal(count(EVENT_CALLED), 0);
    tap(BUTTON_CALL);
    assert_int_equal(last(EVENT_CALLED)->whom_id, entity_handle(world, saucer));
    assert_int_equal(shown(saucer)->charge_percent, 0);
}

TEST(a_tap_just_before_the_charge_is_kept) {
    open_with_saucer()->charge -= tuning.game.buffer_ticks;
    tap(BUTTON_CALL);
    assert_true(play_until(EVENT_CALLED, game()->buffer_ticks));
}

TEST(the_queue_is_the_three_that_have_waited_longest) {
    const Kind hulls[] = {KIND(kite), KIND(fast_ship), KIND(jelly), KIND(needle)};
    open_raid(FIELD, "");
    for (int32_t i = 0; i < COUNT_OF(hulls); i++) {
        charged_ufo(hulls[i])->charge += i;
    }
    for (int32_t next = COUNT_OF(hulls) - 1; next >= 0; next--) {
        for (int32_t place = 0; place < QUEUE_PLACES; place++) {
            assert_int_equal(scene()->hud.queue[place].hull,
                             place <= next ? hulls[next - place] : KIND_NONE);
        }
        tap(BUTTON_CALL);
        assert_int_equal(last(EVENT_CALLED)->whom, hulls[next]);
    }
}

TEST(holding_reserves_a_saucer_and_shows_the_mark_on_the_heros_square) {
    const Entity *saucer = open_with_saucer();
    world->level.alarm = 1;
    hold(BUTTON_CALL | BUTTON_RIGHT, 25);
    hold(BUTTON_CALL, 3 * game()->patience_ticks);
    assert_int_equal(count(EVENT_CALLED) + count(EVENT_LOCKED_ON), 0);
    assert_int_equal(shown(saucer)->looks & (LOOK_RESERVED | LOOK_OVERDUE), LOOK_RESERVED);
    const Mark preview = shown(hero())->mark;
    assert_int_equal(preview.shape, MARK_PREVIEW);
    assert_true(hero()->square.x > 10 && point_equals(preview.at, centre_of(hero()->square)));
    play(1);
    assert_int_equal(shown(hero())->mark.shape, MARK_NONE);
    assert_int_equal(shown(the(KIND_STRIKE))->mark.shape, MARK_CALL);
    assert_true(point_equals(shown(the(KIND_STRIKE))->mark.at, preview.at));
}

TEST(the_beat_is_the_same_at_the_top_of_the_screen_and_the_bottom) {
    for (int32_t row = 0; row <= 10; row += 5) {
        open_with_saucer();
        place(hero(), 2 * row, row);
        call_down();
        assert_int_equal(last(EVENT_STRUCK)->tick - last(EVENT_CALLED)->tick, game()->beat_ticks);
        assert_point(square_of(last(EVENT_STRUCK)->at), 2 * row, row);
    }
}

TEST(nothing_stops_it_on_the_way_not_even_the_loss_of_its_saucer) {
    open_raid(FIELD, "pillar 10 1\nmirror_rising 10 2");
    Entity *saucer = saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    const Entity *in_the_way = stand(KIND(goblin), 10, 0);
    surround_hero(1);
    tap(BUTTON_CALL);
    entity_remove(world, saucer);
    await(EVENT_STRUCK);
    assert_int_equal(population(KIND(mite)), 0);
    assert_int_equal(in_the_way->health, in_the_way->max_health);
}

TEST(it_hurts_a_hero_who_is_safe_after_another_hit) {
    open_with_saucer();
    player()->safe = PATIENCE;
    tap(BUTTON_CALL);
    await(EVENT_STRUCK);
    assert_int_equal(health(), player()->max_health - numbers(KIND_STRIKE)->damage);
}

TEST(the_mark_draws_in_those_near_it_who_then_do_not_follow_the_hero_out) {
    open_with_saucer();
    const int32_t reach = game()->draw_reach / TILE_PX;
    Entity *near = stand(KIND(goblin), 10 + reach, 5);
    near->speed = numbers(KIND(goblin))->speed;
    const Entity *undrawn[] = {stand(KIND(goblin), 10 + reach + 2, 5), stand(KIND(ranger), 10, 2),
                               stand(KIND(blob), 10, 8), stand(KIND(ghost), 12, 3)};
    tap(BUTTON_CALL);
    assert_true(shown(near)->looks & LOOK_DRAWN);
    for (int32_t i = 0; i < COUNT_OF(undrawn); i++) {
        assert_false(shown(undrawn[i])->looks & LOOK_DRAWN);
    }
    hold(BUTTON_DASH | BUTTON_LEFT, game()->beat_ticks);
    assert_int_equal(last(EVENT_KILLED)->whom, KIND(goblin));
    assert_int_equal(count(EVENT_HURT), 0);
}

TEST(three_kills_recharge_the_saucer_at_once_and_two_do_not) {
    for (int32_t mites = BIG_CALL_KILLS - 1; mites <= BIG_CALL_KILLS + 1; mites++) {
        const Entity *saucer = open_with_saucer();
        surround_hero(mites);
        call_down();
        assert_int_equal(last(EVENT_TALLIED)->amount, mites);
        assert_int_equal(world->run.best_call, mites);
        assert_int_equal(world->level.chain, 1);
        assert_int_equal(world->run.big_calls, mites >= BIG_CALL_KILLS);
        assert_int_equal(call_next_for(world, hero()) == saucer, mites >= BIG_CALL_KILLS);
    }
}

TEST(a_call_that_hits_nothing_locks_call_for_a_while) {
    open_with_saucer();
    const Entity *second = charged_ufo(KIND(fast_ship));
    call_down();
    assert_int_equal(count(EVENT_WHIFFED), 1);
    assert_int_equal(scene()->hud.players[0].call_lock_percent, 100);
    tap(BUTTON_CALL);
    hold(BUTTON_CALL, game()->whiff_ticks - 3);
    assert_int_equal(count(EVENT_CALLED), 1);
    assert_false(call_is_reserved(world, second));
    hold(BUTTON_CALL, 1);
    assert_true(call_is_reserved(world, second));
}

TEST(every_hull_whose_charge_is_not_wanted_fires_a_plain_laser_unasked) {
    for (Kind hull = KIND_NONE; hull < tuning.kind_count; hull++) {
        if (tuning.kinds[hull].charge == 0) {
            continue;
        }
        open_raid(FIELD, "");
        input.assists = ASSIST_INVULNERABLE;
        world->level.alarm = 1;
        charged_ufo(KIND(simple_saucer))->reload = PATIENCE;
        const Entity *ufo = charged_ufo(hull);
        while (population(KIND_LASER) == 0) {
            assert_true(play_until(EVENT_FIRED, 4 * game()->patience_ticks));
        }
        assert_true(world->run.tick >= game()->patience_ticks);
        assert_int_equal(the(KIND_LASER)->source, hull);
        assert_true(call_charge_percent(world, ufo) < 100);
        await(EVENT_BURST);
        assert_int_equal(count(EVENT_STRUCK) + count(EVENT_SLOWED), 0);
    }
}

TEST(an_unasked_laser_leads_a_hero_who_is_running) {
    const Entity *saucer = open_with_saucer();
    world->level.alarm = 1;
    play(game()->patience_ticks - 10);
    assert_true(shown(saucer)->looks & LOOK_OVERDUE);
    place(hero(), 10, 0);
    for (int32_t way = BUTTON_DOWN; count(EVENT_LOCKED_ON) == 0 && world->run.tick < PATIENCE;) {
        way = hero()->square.y > 8 ? BUTTON_UP : (hero()->square.y < 2 ? BUTTON_DOWN : way);
        hold(way, 1);
    }
    const int32_t ahead = last(EVENT_LOCKED_ON)->at.y - hero()->body.at.y;
    assert_true(ahead * int_sign(hero()->body.velocity.y) > TILE_PX);
}

TEST(partners_hold_a_saucer_each_and_a_whiff_locks_only_its_caller) {
    options.heroes[1] = KIND_PLAIN;
    const Entity *first = open_with_saucer();
    const Entity *partner = &world->entities[1];
    hold(BUTTON_CALL, 1);
    assert_null(call_next_for(world, partner));
    const Entity *second = charged_ufo(KIND(fast_ship));
    input.players[1].buttons = BUTTON_CALL;
    hold(BUTTON_CALL, 1);
    await(EVENT_WHIFFED);
    assert_int_equal(last(EVENT_CALLED)->whom, first->kind);
    assert_int_equal(count(EVENT_HURT), 2);
    input.players[1].buttons = 0;
    await(EVENT_CALLED);
    assert_int_equal(last(EVENT_CALLED)->whom, second->kind);
    assert_int_equal(last(EVENT_CALLED)->player, 1);
}

TEST(the_assist_calls_for_a_crowd_and_leaves_the_hero_free_to_walk_out) {
    open_with_saucer();
    input.assists = ASSIST_AUTO_CALL;
    stand(KIND(mite), 11, 5);
    assert_false(play_until(EVENT_CALLED, TICKS_PER_SECOND));
    for (int32_t i = 0; i < 8; i++) {
        stand(KIND(mite), 11 + i / 4, 4 + i % 4);
    }
    assert_true(play_until(EVENT_CALLED, 1));
    hold(BUTTON_LEFT, game()->beat_ticks);
    assert_true(count(EVENT_KILLED) >= BIG_CALL_KILLS);
    assert_int_equal(count(EVENT_HURT), 0);
    assert_int_equal(world->run.assists_used, ASSIST_AUTO_CALL);
}

TEST(call_and_the_dash_do_nothing_in_the_classics) {
    const char *const modes[] = {"invasion", "dungeon"};
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        open_named(modes[i]);
        for (int32_t taps = 0; taps < 300; taps++) {
            tap(BUTTON_CALL | BUTTON_DASH);
        }
        assert_int_equal(count(EVENT_CHARGED_UP) + count(EVENT_CALLED) + count(EVENT_DASHED), 0);
    }
}

TEST(a_raid_that_was_saved_by_release_1_0_goes_on_with_call_and_the_dash) {
    const char *const saves[] = {"campaign", "custom", "daily", "endless"};
    for (int32_t i = 0; i < COUNT_OF(saves); i++) {
        Path path;
        assert_true(path_format(&path, NULL, "%s/tests/compat/1.0/saves/%s.save",
                                getenv("SAUCERFALL_SOURCE"), saves[i]));
        open_named(path.text);
        input.assists = ASSIST_INVULNERABLE;
        if (hero_is_piloting(world, hero())) {
            tap(BUTTON_SPECIAL);
        }
        await(EVENT_CHARGED_UP);
        tap(BUTTON_CALL);
        await(EVENT_STRUCK);
        tap(BUTTON_DASH);
        assert_int_equal(count(EVENT_DASHED), 1);
    }
}

TEST(a_held_call_can_be_cancelled) {
    const Entity *saucer = open_with_saucer();
    hold(BUTTON_CALL, 5);
    hold(BUTTON_CANCEL, 1);
    assert_false(play_until(EVENT_CALLED, TICKS_PER_SECOND));
    assert_false(call_is_reserved(world, saucer));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_saucer_can_be_called_only_once_it_has_charged),
        SCENARIO(a_tap_just_before_the_charge_is_kept),
        SCENARIO(the_queue_is_the_three_that_have_waited_longest),
        SCENARIO(holding_reserves_a_saucer_and_shows_the_mark_on_the_heros_square),
        SCENARIO(the_beat_is_the_same_at_the_top_of_the_screen_and_the_bottom),
        SCENARIO(nothing_stops_it_on_the_way_not_even_the_loss_of_its_saucer),
        SCENARIO(it_hurts_a_hero_who_is_safe_after_another_hit),
        SCENARIO(the_mark_draws_in_those_near_it_who_then_do_not_follow_the_hero_out),
        SCENARIO(three_kills_recharge_the_saucer_at_once_and_two_do_not),
        SCENARIO(a_call_that_hits_nothing_locks_call_for_a_while),
        SCENARIO(every_hull_whose_charge_is_not_wanted_fires_a_plain_laser_unasked),
        SCENARIO(an_unasked_laser_leads_a_hero_who_is_running),
        SCENARIO(partners_hold_a_saucer_each_and_a_whiff_locks_only_its_caller),
        SCENARIO(the_assist_calls_for_a_crowd_and_leaves_the_hero_free_to_walk_out),
        SCENARIO(call_and_the_dash_do_nothing_in_the_classics),
        SCENARIO(a_raid_that_was_saved_by_release_1_0_goes_on_with_call_and_the_dash),
        SCENARIO(a_held_call_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
