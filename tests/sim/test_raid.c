/* A raid from the first coin to the results. */
#include "sim/scenario.h"

static const char LEVEL[] = "par: 100\n"
                            "alarm: simple_saucer\n"
                            "finale: fast_ship\n"
                            "[map]\n"
                            "A.$.$.D\n"
                            "#######\n"
                            "#######\n"
                            "#######\n"
                            "...####\n";

static void down_every_ufo(void) {
    for (int32_t tick = 0; tick < PATIENCE && world_is_running(world); tick++) {
        for (int32_t slot = 0; slot < world->entity_count; slot++) {
            if (entity_is(&world->entities[slot], FAMILY_UFO)) {
                strike(&world->entities[slot], HIT_MISSILE, 1);
            }
        }
        play(1);
    }
}

static void loot_and_board(void) {
    input.players[0].buttons = BUTTON_RIGHT;
    await(EVENT_BOARDED);
    input.players[0].buttons = 0;
}

TEST(loot_raises_the_alarm_and_the_last_piece_calls_the_final_wave) {
    open_text(LEVEL);
    play(300);
    assert_int_equal(space_game_ufos_left(world), 1);
    assert_int_equal(world->level.alarm + count(EVENT_LOCKED_ON), 0);
    walk_to(2, 0);
    assert_int_equal(world->level.alarm, 1);
    assert_int_equal(last(EVENT_ARRIVED)->who, KIND(simple_saucer));
    place(hero(), 6, 0);
    assert_false(play_until(EVENT_BOARDED, 10));
    walk_to(4, 0);
    assert_int_equal(world->level.phase, PHASE_DEFEND);
    assert_int_equal(count(EVENT_DEFENDER_READY), 1);
    await(EVENT_ARRIVED);
    assert_int_equal(last(EVENT_ARRIVED)->who, KIND(fast_ship));
}

TEST(the_defender_clears_the_sky_and_wins) {
    open_text(LEVEL);
    loot_and_board();
    input.assists = ASSIST_INVULNERABLE | ASSIST_AUTO_FIRE;
    assert_true(play_until(EVENT_WON, 3 * PATIENCE));
    assert_int_equal(count(EVENT_UFO_DOWNED), 2);
    assert_int_equal(space_game_ufos_left(world), 0);
    assert_true(scene()->hud.assisted);
}

TEST(each_medal_is_earned_by_itself) {
    const int32_t all = MEDAL_TREASURE | MEDAL_UNHURT | MEDAL_PAR;
    for (int32_t missed = 0; missed <= MEDAL_PAR; missed = int_max(1, 2 * missed)) {
        open_text(LEVEL);
        world->level.treasure_lost = missed == MEDAL_TREASURE;
        world->level.ticks = missed == MEDAL_PAR ? 100 * TICKS_PER_SECOND : 0;
        strike(hero(), HIT_BLOW, missed == MEDAL_UNHURT);
        loot_and_board();
        down_every_ufo();
        assert_int_equal(world->level.outcome, OUTCOME_WON);
        assert_int_equal(world->level.medals, all & ~missed);
    }
}

TEST(a_wrecked_or_parked_defender_leaves_the_hero_on_reachable_floor) {
    for (int32_t is_wrecked = 0; is_wrecked <= 1; is_wrecked++) {
        open_text(LEVEL);
        loot_and_board();
        hold(BUTTON_LEFT | BUTTON_DOWN, 40);
        const Point below = hero()->square;
        assert_true(below.x < 5 && below.y >= 4);
        if (is_wrecked) {
            strike(the(KIND_DEFENDER), HIT_LASER, THING_MAX_VALUE);
        }
        tap(BUTTON_SPECIAL);
        play(5);
        assert_false(hero_is_piloting(world, hero()));
        assert_int_equal(population(KIND_DEFENDER), !is_wrecked);
        assert_int_equal(hero()->square.y, 0);
        assert_int_equal(hero()->square.x, int_max(below.x, 0));
        assert_int_equal(health(), 100);
        down_every_ufo();
        assert_int_equal(world->level.outcome, OUTCOME_WON);
    }
}

TEST(crossfire_scores_triple_and_builds_a_chain_that_runs_out) {
    open_raid(FIELD, "student 2 8\nstudent 18 8\nstudent 10 9\nstudent 10 0");
    const int32_t worth = numbers(KIND(student))->score;
    fire_laser_at(2, 8);
    await(EVENT_CROSSFIRE);
    assert_int_equal(world->run.score, 3 * worth);
    fire_laser_at(18, 8);
    await(EVENT_CROSSFIRE);
    assert_int_equal(world->run.score, (3 + 2 * 3) * worth);
    play(tuning.game.chain_ticks);
    strike(the(KIND(student)), HIT_BLOW, THING_MAX_VALUE);
    assert_int_equal(world->run.score, (3 + 2 * 3 + 1) * worth);
    assert_int_equal(world->run.kills, 3);
    assert_int_equal(world->run.crossfire_kills, 2);
}

TEST(it_is_lost_when_more_than_half_the_treasure_is) {
    open_raid("A$#.$", "blob 3 0");
    await(EVENT_DIGESTED);
    assert_true(world_is_running(world));
    open_raid("A$#.$$", "blob 3 0");
    assert_true(play_until(EVENT_LOST, 3 * PATIENCE));
    assert_int_equal(count(EVENT_DIGESTED), 2);
    assert_int_equal(world->level.killer, KIND_NONE);
}

TEST(a_death_names_its_cause) {
    open_raid(FIELD, "ranger 14 5 sight=8");
    set_health(1);
    await(EVENT_LOST);
    assert_int_equal(scene()->hud.killer, KIND(ranger));
}

TEST(difficulty_scales_the_damage) {
    tuning.game.easy_damage_percent = 50;
    tuning.game.hard_damage_percent = 150;
    tuning.kinds[KIND_PLAIN].armour = 0;
    for (options.difficulty = 0; options.difficulty < DIFFICULTY_COUNT; options.difficulty++) {
        open_raid(FIELD, "goblin 11 5 damage=20");
        await(EVENT_HURT);
        assert_int_equal(health(), 90 - 10 * options.difficulty);
    }
}

TEST(a_handle_to_what_is_gone_stays_null_when_its_slot_is_reused) {
    open_raid(FIELD, "student 1 1");
    Entity *student = the(KIND(student));
    const Handle handle = entity_handle(world, student);
    entity_remove(world, student);
    assert_null(entity_peek(world, handle));
    play(1);
    assert_ptr_equal(entity_spawn(world, KIND(student), (Point){0, 0}), student);
    assert_null(entity_peek(world, handle));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(loot_raises_the_alarm_and_the_last_piece_calls_the_final_wave),
        SCENARIO(the_defender_clears_the_sky_and_wins),
        SCENARIO(each_medal_is_earned_by_itself),
        SCENARIO(a_wrecked_or_parked_defender_leaves_the_hero_on_reachable_floor),
        SCENARIO(crossfire_scores_triple_and_builds_a_chain_that_runs_out),
        SCENARIO(it_is_lost_when_more_than_half_the_treasure_is),
        SCENARIO(a_death_names_its_cause),
        SCENARIO(difficulty_scales_the_damage),
        SCENARIO(a_handle_to_what_is_gone_stays_null_when_its_slot_is_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
