/* The parts of the map that do something. */
#include "sim/scenario.h"

TEST(a_crate_is_pushed_and_bridges_water) {
    open_raid("AC.~.#", "");
    hold(BUTTON_RIGHT, 200);
    assert_int_equal(tile_at(3, 0), TILE_BRIDGE);
    assert_int_equal(tiles_of(TILE_CRATE), 0);
    assert_point(hero()->square, 4, 0);
}

TEST(a_crate_is_not_pushed_onto_anything) {
    const char *const things[] = {"wall 2 0", "gold 2 0", "student 2 0", "defender 2 0"};
    for (int32_t i = 0; i < COUNT_OF(things); i++) {
        open_raid("AC..", things[i]);
        hold(BUTTON_RIGHT, 100);
        assert_int_equal(tile_at(1, 0), TILE_CRATE);
    }
}

TEST(punches_break_crates_and_cracked_walls_but_not_walls) {
    open_raid("AC%#.", "");
    hold(BUTTON_RIGHT | BUTTON_ATTACK, 400);
    assert_point(hero()->square, 2, 0);
    assert_int_equal(count(EVENT_BROKE), 2);
}

TEST(a_laser_lights_a_keg_which_lights_the_next_and_scores_as_crossfire) {
    open_raid(FIELD, "keg 2 9\nkeg 4 9\nranger 6 9 sight=1");
    fire_laser_at(1, 9);
    await(EVENT_EXPLODED);
    assert_int_equal(population(KIND(ranger)), 1);
    await(EVENT_EXPLODED);
    assert_int_equal(population(KIND(ranger)) + tiles_of(TILE_KEG), 0);
    assert_int_equal(world->run.crossfire_kills, 1);
}

TEST(a_pillar_stops_lasers_until_it_crumbles) {
    open_raid(FIELD, "pillar 10 2");
    for (int32_t i = 0; i < tuning.tiles[TILE_PILLAR].hits; i++) {
        assert_int_equal(tile_at(10, 2), TILE_PILLAR);
        fire_laser_at(10, 5);
        await(EVENT_BURST);
    }
    assert_int_equal(count(EVENT_HURT), 0);
    fire_laser_at(10, 5);
    await(EVENT_HURT);
}

TEST(a_mirror_turns_a_laser_the_way_that_it_leans) {
    for (int32_t falls = 0; falls <= 1; falls++) {
        open_raid(FIELD, "student 4 2\nstudent 16 2");
        map_place(&world->map, (Point){10, 2}, falls ? TILE_MIRROR_FALLING : TILE_MIRROR_RISING);
        fire_laser_at(10, 5);
        await(EVENT_KILLED);
        assert_point(square_of(last(EVENT_KILLED)->at), falls ? 16 : 4, 2);
        assert_int_equal(count(EVENT_HURT), 0);
    }
}

TEST(a_plate_opens_its_nearest_gate_for_a_hero_or_a_crate) {
    const char *const maps[] = {"A.P.G..G.", "ACP#G..G."};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        open_raid(maps[i], "");
        hold(BUTTON_RIGHT, 200);
        assert_int_equal(tile_at(4, 0), TILE_OPEN_GATE);
        assert_int_equal(tile_at(7, 0), TILE_GATE);
    }
}

TEST(heroes_and_punched_monsters_slide_on_ice) {
    open_raid("A________", "");
    hold(BUTTON_RIGHT, 40);
    const int32_t let_go = hero()->body.at.x;
    play(60);
    assert_true(hero()->body.at.x > let_go + 8);

    open_raid("A._______...", "student 1 0 health=100");
    tap(BUTTON_ATTACK);
    play(40);
    assert_point(the(KIND(student))->square, 9, 0);
}

TEST(a_conveyor_carries_heroes_and_monsters) {
    open_raid(">>v#.\n..v#^\n...#^", "hero 0 0\njumping_spider 4 2 speed=40");
    play(300);
    assert_point(hero()->square, 2, 2);
    assert_point(the(KIND(jumping_spider))->square, 4, 0);
}

TEST(water_and_pits_stop_walking_but_not_arrows) {
    open_raid("A~O.", "ranger 3 0 sight=5");
    input.players[0].buttons = BUTTON_RIGHT;
    await(EVENT_HURT);
    assert_point(hero()->square, 0, 0);
}

TEST(a_hero_slides_round_a_corner) {
    open_raid("A#.\n...", "");
    entity_set_position(world, hero(), (Point){16, 34});
    hold(BUTTON_RIGHT, 60);
    assert_point(hero()->square, 2, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_crate_is_pushed_and_bridges_water),
        SCENARIO(a_crate_is_not_pushed_onto_anything),
        SCENARIO(punches_break_crates_and_cracked_walls_but_not_walls),
        SCENARIO(a_laser_lights_a_keg_which_lights_the_next_and_scores_as_crossfire),
        SCENARIO(a_pillar_stops_lasers_until_it_crumbles),
        SCENARIO(a_mirror_turns_a_laser_the_way_that_it_leans),
        SCENARIO(a_plate_opens_its_nearest_gate_for_a_hero_or_a_crate),
        SCENARIO(heroes_and_punched_monsters_slide_on_ice),
        SCENARIO(a_conveyor_carries_heroes_and_monsters),
        SCENARIO(water_and_pits_stop_walking_but_not_arrows),
        SCENARIO(a_hero_slides_round_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
