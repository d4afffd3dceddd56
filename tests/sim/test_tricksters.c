/* The student, the zombie and the mugger. */
#include "sim/scenario.h"

TEST(d18_the_student_sleeps_until_a_noise) {
    open_raid(FIELD, "student 11 5");
    play(600);
    assert_int_equal(shown(the(KIND(student)))->pose, POSE_SLEEP);
    assert_int_equal(count(EVENT_WOKE), 0);
    place(hero(), 2, 2);
    fire_laser_at(14, 5);
    await(EVENT_BURST);
    assert_int_equal(last(EVENT_WOKE)->who, KIND(student));
}

TEST(d18_a_punch_nearby_wakes_it) {
    open_raid(FIELD, "goblin 11 5\nstudent 8 5");
    tap(BUTTON_ATTACK);
    assert_int_equal(last(EVENT_HIT)->whom, KIND(goblin));
    assert_int_equal(last(EVENT_WOKE)->who, KIND(student));
}

TEST(d18_having_seen_no_attack_it_only_tags_along_and_then_sleeps_again) {
    open_raid(".#A.....", "student 7 0 sight=8");
    const Entity *student = the(KIND(student));
    combat_make_noise(world, student->body.at, 1);
    play(600);
    assert_point(student->square, 3, 0);
    assert_int_equal(count(EVENT_WARNED), 0);
    place(hero(), 0, 0);
    play(1200);
    assert_point(student->square, 7, 0);
    assert_int_equal(student->mood, MOOD_ASLEEP);
}

/* A wakeful student watches one attack, and then the teacher is gone. */
static void teach(Kind teacher, int32_t column) {
    entity_spawn(world, teacher, centre_of((Point){column, 5}));
    combat_make_noise(world, the(KIND(student))->body.at, 1);
    await(EVENT_LEARNED);
    entity_remove(world, the(teacher));
    place(the(KIND(student)), 10, 1);
    the(KIND(student))->busy = 1;
    forget_events();
}

TEST(d18_it_copies_the_last_attack_that_it_saw) {
    open_raid(FIELD, "student 10 1 sight=12");
    input.assists = ASSIST_INVULNERABLE;
    teach(KIND(ranger), 15);
    await(EVENT_FIRED);
    assert_int_equal(last(EVENT_FIRED)->who, KIND(student));
    assert_int_equal(last(EVENT_FIRED)->whom, KIND(arrow));

    teach(KIND(howler), 11);
    await(EVENT_HOWLED);
    assert_int_equal(last(EVENT_HOWLED)->who, KIND(student));
    assert_int_equal(count(EVENT_FIRED), 0);

    teach(KIND(ram), 13);
    await(EVENT_ATTACKED);
    play(1);
    assert_int_equal(the(KIND(student))->attack, ATTACK_CHARGE);
    assert_int_equal(the(KIND(student))->pose, POSE_SPECIAL);
}

TEST(d18_it_copies_a_punch_and_a_laser) {
    open_raid(FIELD, "student 11 5 health=500 sight=12");
    tap(BUTTON_ATTACK);
    await(EVENT_HURT);
    assert_int_equal(the(KIND(student))->carried_kind, KIND_PLAIN);
    fire_laser_at(16, 8);
    await(EVENT_FIRED);
    assert_int_equal(last(EVENT_FIRED)->who, KIND(student));
    assert_int_equal(last(EVENT_FIRED)->whom, KIND_LASER);
}

TEST(d18_it_does_not_copy_what_it_could_not_see) {
    open_raid("A.#.", "goblin 1 0\nstudent 3 0");
    combat_make_noise(world, the(KIND(student))->body.at, 1);
    await(EVENT_HURT);
    assert_false(play_until(EVENT_LEARNED, 100));
}

TEST(d19_the_zombie_follows_the_scent_and_not_the_shortest_way) {
    open_raid(".......\n.~~~~~.\n.~~~~~.\n.~~~~~.\nA......", "zombie 0 4 sight=1 asleep=yes");
    walk_to(0, 0);
    walk_to(6, 0);
    walk_to(6, 4);
    walk_to(4, 4);
    const Entity *zombie = the(KIND(zombie));
    combat_make_noise(world, zombie->body.at, 1);
    int32_t highest = 4;
    for (int32_t tick = 0; tick < PATIENCE && count(EVENT_HURT) == 0; tick++) {
        play(1);
        highest = int_min(highest, zombie->square.y);
    }
    assert_int_equal(highest, 0);
    assert_point(zombie->square, 5, 4);
    assert_int_equal(last(EVENT_HURT)->who, KIND(zombie));
}

TEST(d19_with_no_scent_it_shambles_about_in_plain_view) {
    open_raid(FIELD, "zombie 17 5 sight=2");
    bool has_moved = false;
    for (int32_t tick = 0; tick < 600; tick++) {
        play(1);
        has_moved |= !point_equals(the(KIND(zombie))->square, (Point){17, 5});
    }
    assert_true(has_moved);
    assert_int_equal(count(EVENT_NOTICED), 0);
}

TEST(d19_it_rises_once_more) {
    open_raid(FIELD, "zombie 11 5 health=8");
    tap(BUTTON_ATTACK);
    assert_int_equal(count(EVENT_FELL), 1);
    strike(the(KIND(zombie)), HIT_BLAST, 100);
    assert_false(entity_is_alive(world, the(KIND(zombie))));
    await(EVENT_ROSE);
    assert_int_equal(shown(the(KIND(zombie)))->pose, POSE_SPECIAL);
    assert_int_equal(the(KIND(zombie))->health, 8);
    tap(BUTTON_ATTACK);
    assert_int_equal(population(KIND(zombie)), 0);
}

TEST(d19_laser_finishes_zombie_standing_or_fallen) {
    for (int32_t has_fallen = 0; has_fallen <= 1; has_fallen++) {
        open_raid(FIELD, "zombie 3 6 speed=1 asleep=yes");
        if (has_fallen) {
            strike(the(KIND(zombie)), HIT_BLOW, THING_MAX_VALUE);
        }
        fire_laser_at(3, 6);
        await(EVENT_BURST);
        assert_int_equal(population(KIND(zombie)), 0);
        assert_int_equal(world->run.crossfire_kills, 1);
    }
}

TEST(d19_the_mugger_steals_an_item_and_flees_to_its_lair) {
    open_raid("A......", "mugger 6 0 sight=7");
    give(TILE(potion));
    await(EVENT_STOLE);
    assert_int_equal(inventory_find(&player()->bag, TILE(potion)), -1);
    assert_point(the(KIND(mugger))->square, 1, 0);
    assert_int_equal(shown(the(KIND(mugger)))->carried_tile, TILE(potion));
    await(EVENT_STASHED);
    assert_int_equal(tile_at(6, 0), TILE(potion));
    assert_int_equal(count(EVENT_HURT), 0);
}

TEST(d19_it_waits_in_its_lair_and_coshes_a_hero_with_nothing) {
    open_raid(FIELD, "mugger 17 5 sight=4");
    play(300);
    assert_point(the(KIND(mugger))->square, 17, 5);
    place(hero(), 14, 5);
    await(EVENT_HURT);
    assert_int_equal(last(EVENT_HURT)->who, KIND(mugger));
}

TEST(the_mugger_takes_bait) {
    open_raid(".#A...", "mugger 5 0 sight=1");
    give(TILE(boots));
    tap(BUTTON_DROP);
    place(hero(), 0, 0);
    await(EVENT_STASHED);
    assert_int_equal(tile_at(5, 0), TILE(boots));
    assert_int_equal(tiles_of(TILE(boots)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(d18_the_student_sleeps_until_a_noise),
        SCENARIO(d18_a_punch_nearby_wakes_it),
        SCENARIO(d18_having_seen_no_attack_it_only_tags_along_and_then_sleeps_again),
        SCENARIO(d18_it_copies_the_last_attack_that_it_saw),
        SCENARIO(d18_it_copies_a_punch_and_a_laser),
        SCENARIO(d18_it_does_not_copy_what_it_could_not_see),
        SCENARIO(d19_the_zombie_follows_the_scent_and_not_the_shortest_way),
        SCENARIO(d19_with_no_scent_it_shambles_about_in_plain_view),
        SCENARIO(d19_it_rises_once_more),
        SCENARIO(d19_laser_finishes_zombie_standing_or_fallen),
        SCENARIO(d19_the_mugger_steals_an_item_and_flees_to_its_lair),
        SCENARIO(d19_it_waits_in_its_lair_and_coshes_a_hero_with_nothing),
        SCENARIO(the_mugger_takes_bait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
