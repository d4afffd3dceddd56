/* The ranger, the goblin, the ghost and the howler. */
#include "sim/scenario.h"

static const char BEHIND_A_WALL[] = "A.#....\n"
                                    "..#....\n"
                                    ".......";

TEST(d14_the_ranger_holds_its_spot_and_shoots_what_it_sees) {
    open_raid(BEHIND_A_WALL, "ranger 6 0 sight=9");
    const Entity *ranger = the(KIND(ranger));
    bool has_faced[DIRECTION_COUNT] = {false};
    for (int32_t tick = 0; tick < 1200; tick++) {
        play(1);
        has_faced[ranger->facing] = true;
    }
    assert_true(has_faced[EAST] && has_faced[WEST]);
    assert_int_equal(count(EVENT_NOTICED) + count(EVENT_FIRED), 0);
    place(hero(), 3, 2);
    for (int32_t shot = 0; shot < 3; shot++) {
        await(EVENT_HURT);
        assert_int_equal(last(EVENT_HURT)->who, KIND(ranger));
        assert_int_equal(last(EVENT_FIRED)->whom, KIND(arrow));
        assert_point(ranger->square, 6, 0);
    }
}

TEST(d14_it_sees_no_further_than_its_sight) {
    open_raid(FIELD, "ranger 16 5 sight=5");
    assert_false(play_until(EVENT_NOTICED, 200));
    place(hero(), 11, 5);
    await(EVENT_FIRED);
}

TEST(d14_knocked_off_its_spot_it_goes_back) {
    open_raid(BEHIND_A_WALL, "ranger 4 0");
    strike(the(KIND(ranger)), HIT_BLOW, 1);
    play(game()->punch_ticks);
    assert_true(the(KIND(ranger))->square.x > 4);
    play(300);
    assert_point(the(KIND(ranger))->square, 4, 0);
}

TEST(a_wall_stops_an_arrow) {
    open_raid(FIELD, "ranger 16 5 sight=9");
    await(EVENT_FIRED);
    map_place(&world->map, (Point){12, 5}, TILE_WALL);
    assert_false(play_until(EVENT_HURT, 300));
    assert_int_equal(population(KIND(arrow)), 0);
}

static void assert_passes(const Entity *walker, int32_t column, int32_t row) {
    for (int32_t tick = 0; tick < 600 && !point_equals(walker->square, (Point){column, row});
         tick++) {
        play(1);
    }
    assert_point(walker->square, column, row);
}

TEST(d15_the_goblin_patrols_a_fixed_route) {
    open_raid("A#.....\n.#.###.\n.#.....", "goblin 2 0 route=2,0;6,0;6,2;2,2");
    for (int32_t lap = 0; lap < 2; lap++) {
        assert_passes(the(KIND(goblin)), 6, 0);
        assert_passes(the(KIND(goblin)), 6, 2);
        assert_passes(the(KIND(goblin)), 2, 2);
        assert_passes(the(KIND(goblin)), 2, 0);
    }
    assert_int_equal(count(EVENT_NOTICED), 0);
}

TEST(d15_on_seeing_a_hero_it_throws_and_closes_in) {
    open_raid(FIELD, "goblin 14 5 sight=7");
    await(EVENT_HURT);
    assert_int_equal(last(EVENT_FIRED)->whom, KIND(spear));
    assert_int_equal(shown(the(KIND(goblin)))->mood, MOOD_ALERT);
    await(EVENT_HURT);
    assert_int_equal(count(EVENT_FIRED), 1);
    assert_true(point_is_adjacent(the(KIND(goblin))->square, hero()->square));
}

TEST(d15_it_returns_to_its_route_when_it_loses_them) {
    open_raid(".#A..........", "goblin 9 0 sight=7 route=9,0;12,0");
    assert_passes(the(KIND(goblin)), 3, 0);
    place(hero(), 0, 0);
    play(TICKS_PER_SECOND);
    assert_int_equal(shown(the(KIND(goblin)))->mood, MOOD_SUSPICIOUS);
    await(EVENT_LOST_TRACK);
    assert_passes(the(KIND(goblin)), 12, 0);
    assert_passes(the(KIND(goblin)), 9, 0);
    assert_passes(the(KIND(goblin)), 12, 0);
}

TEST(a_pursuer_finds_its_way_round_water) {
    open_raid("A~.\n.~.\n.~.\n...", "goblin 2 0 sight=7");
    assert_passes(the(KIND(goblin)), 0, 1);
}

TEST(d16_the_ghost_senses_and_moves_through_walls_and_does_little_damage) {
    open_raid("A####.", "ghost 5 0 sight=6");
    assert_passes(the(KIND(ghost)), 2, 0);
    await(EVENT_HURT);
    assert_int_equal(last(EVENT_HURT)->who, KIND(ghost));
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        assert_true(content->kinds[kind].family != FAMILY_MONSTER || numbers(kind)->damage == 0 ||
                    numbers(kind)->damage >= last(EVENT_HURT)->amount);
    }
}

TEST(d16_with_no_hero_near_it_wanders) {
    open_raid(FIELD, "ghost 1 1 sight=2");
    bool has_moved = false;
    for (int32_t tick = 0; tick < 600; tick++) {
        play(1);
        has_moved |= !point_equals(the(KIND(ghost))->square, (Point){1, 1});
    }
    assert_true(has_moved);
    assert_int_equal(count(EVENT_NOTICED), 0);
}

TEST(d16_it_cannot_be_killed) {
    open_raid("A#..", "ghost 2 0 asleep=yes\nblob 3 0");
    for (HitType type = HIT_BLOW; type <= HIT_BLAST; type++) {
        strike(the(KIND(ghost)), type, INT32_MAX);
    }
    play(PATIENCE);
    assert_true(entity_is_alive(world, the(KIND(ghost))));
}

TEST(d16_lasers_pass_through_it) {
    open_raid(FIELD, "ghost 3 5 asleep=yes");
    fire_laser_at(3, 8);
    await(EVENT_BURST);
    assert_point(square_of(last(EVENT_BURST)->at), 3, 8);
}

TEST(d16_in_the_dungeon_it_is_attacked_but_never_bars_the_way) {
    open_dungeon("A..", "ghost 1 0");
    command(BUTTON_RIGHT);
    assert_int_equal(last(EVENT_BLOCKED)->whom, KIND(ghost));
    assert_point(hero()->square, 1, 0);
}

/* That it sounds is tested in tests/sound. */
TEST(d17_the_howler_prowls_runs_up_and_howls_as_it_attacks) {
    open_raid(FIELD, "howler 19 5 sight=2");
    play(600);
    assert_int_equal(count(EVENT_NOTICED), 0);
    the(KIND(howler))->sight = 20;
    await(EVENT_HOWLED);
    assert_int_equal(last(EVENT_ATTACKED)->tick, last(EVENT_HOWLED)->tick);
    assert_int_equal(last(EVENT_HURT)->who, KIND(howler));
    assert_int_equal(world->level.alarm, 1);
}

TEST(d17_its_cry_alerts_other_monsters) {
    open_raid(".A.#...\n...#...\n.......", "howler 0 0\ngoblin 6 0");
    await(EVENT_WARNED);
    assert_int_equal(the(KIND(goblin))->mood, MOOD_CALM);
    await(EVENT_HOWLED);
    assert_passes(the(KIND(goblin)), 3, 2);
}

TEST(d17_howler_wakes_student) {
    open_raid(FIELD, "howler 9 5\nstudent 18 5");
    await(EVENT_WARNED);
    assert_int_equal(the(KIND(student))->mood, MOOD_ASLEEP);
    await(EVENT_HOWLED);
    assert_int_equal(last(EVENT_WOKE)->who, KIND(student));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(d14_the_ranger_holds_its_spot_and_shoots_what_it_sees),
        SCENARIO(d14_it_sees_no_further_than_its_sight),
        SCENARIO(d14_knocked_off_its_spot_it_goes_back),
        SCENARIO(a_wall_stops_an_arrow),
        SCENARIO(d15_the_goblin_patrols_a_fixed_route),
        SCENARIO(d15_on_seeing_a_hero_it_throws_and_closes_in),
        SCENARIO(d15_it_returns_to_its_route_when_it_loses_them),
        SCENARIO(a_pursuer_finds_its_way_round_water),
        SCENARIO(d16_the_ghost_senses_and_moves_through_walls_and_does_little_damage),
        SCENARIO(d16_with_no_hero_near_it_wanders),
        SCENARIO(d16_it_cannot_be_killed),
        SCENARIO(d16_lasers_pass_through_it),
        SCENARIO(d16_in_the_dungeon_it_is_attacked_but_never_bars_the_way),
        SCENARIO(d17_the_howler_prowls_runs_up_and_howls_as_it_attacks),
        SCENARIO(d17_its_cry_alerts_other_monsters),
        SCENARIO(d17_howler_wakes_student),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
