#include "sim/scenario.h"

TEST(both_wander_until_they_see_a_hero_and_then_close_in_and_attack) {
    const Kind kinds[] = {KIND(ram), KIND(mirror_crab)};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        open_raid(FIELD, "");
        Entity *monster = entity_spawn(world, kinds[i], centre_of((Point){18, 2}));
        monster->sight = 2;
        bool has_moved = false;
        for (int32_t tick = 0; tick < 600; tick++) {
            play(1);
            has_moved |= !point_equals(monster->square, monster->home);
        }
        assert_true(has_moved);
        assert_int_equal(count(EVENT_NOTICED), 0);
        place(monster, 18, 2);
        monster->sight = 12;
        await(EVENT_HURT);
        assert_int_equal(last(EVENT_HURT)->who, kinds[i]);
    }
}

TEST(the_ram_charges_in_a_line_and_is_dazed_by_a_wall) {
    open_raid("#A.....\n#......\n#......", "ram 6 0 sight=8");
    await(EVENT_WARNED);
    assert_int_equal(shown(the(KIND(ram)))->mark.shape, MARK_AIM);
    place(hero(), 1, 2);
    await(EVENT_CRASHED);
    assert_point(the(KIND(ram))->square, 1, 0);
    play(numbers(KIND(ram))->time - 1);
    assert_int_equal(the(KIND(ram))->pose, POSE_HURT);
    assert_int_equal(count(EVENT_HURT), 0);
}

TEST(the_ram_tramples_monsters_and_breaks_cracked_walls) {
    open_raid("%A.....", "ram 6 0 sight=8\nstudent 4 0 health=5");
    await(EVENT_CRASHED);
    assert_int_equal(last(EVENT_KILLED)->who, KIND(ram));
    assert_true(map_is_accessible(&world->map, (Point){0, 0}));
    assert_int_equal(count(EVENT_HURT), 1);
}

static int32_t ticks_to_reach_the_hero(const char *crab) {
    open_raid(FIELD, crab);
    await(EVENT_NOTICED);
    await(EVENT_WARNED);
    return last(EVENT_WARNED)->tick - last(EVENT_NOTICED)->tick;
}

TEST(the_crab_is_faster_sideways) {
    const int32_t sideways = ticks_to_reach_the_hero("mirror_crab 15 5 sight=8");
    assert_true(sideways < ticks_to_reach_the_hero("mirror_crab 10 0 sight=8"));
}

TEST(the_crabs_shell_bounces_one_laser_and_grows_back) {
    tuning.kinds[KIND(mirror_crab)].armour = 50;
    open_raid(FIELD, "mirror_crab 2 8 health=50 sight=1 asleep=yes");
    Entity *crab = the(KIND(mirror_crab));
    const Entity *saucer = fire_laser_at(2, 8);
    await(EVENT_REFLECTED);
    await(EVENT_UFO_HIT);
    assert_int_equal(ufo_hits(saucer), 1);
    assert_int_equal(crab->health, 50);
    assert_true(shown(crab)->looks & LOOK_BARE);
    strike(crab, HIT_BLOW, 10);
    assert_int_equal(crab->health, 40);

    play(numbers(KIND(mirror_crab))->time);
    assert_false(shown(crab)->looks & LOOK_BARE);
    strike(crab, HIT_BLOW, 10);
    assert_int_equal(crab->health, 35);
    strike(crab, HIT_LASER, 100);
    strike(crab, HIT_LASER, 100);
    assert_int_equal(population(KIND(mirror_crab)), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(both_wander_until_they_see_a_hero_and_then_close_in_and_attack),
        SCENARIO(the_ram_charges_in_a_line_and_is_dazed_by_a_wall),
        SCENARIO(the_ram_tramples_monsters_and_breaks_cracked_walls),
        SCENARIO(the_crab_is_faster_sideways),
        SCENARIO(the_crabs_shell_bounces_one_laser_and_grows_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
