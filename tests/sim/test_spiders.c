#include "sim/scenario.h"

TEST(d11_the_web_spider_idles_by_webbing_nearby_squares) {
    open_raid(FIELD, "web_spider 4 5");
    play(20 * TICKS_PER_SECOND);
    assert_in_range(tiles_of(TILE_WEB), 8, 25);
    assert_int_equal(count(EVENT_WEBBED), tiles_of(TILE_WEB));
    assert_in_range(point_steps(square_of(last(EVENT_WEBBED)->at), (Point){4, 5}), 0, 2);
    assert_int_equal(count(EVENT_NOTICED), 0);
}

TEST(d11_it_feels_a_hero_in_a_web_rushes_in_and_bites) {
    open_dungeon("Aw....", "web_spider 5 0 sight=5");
    play(2 * TURN);
    assert_int_equal(count(EVENT_NOTICED), 0);
    place(the(KIND(web_spider)), 5, 0);
    command(BUTTON_RIGHT);
    assert_int_equal(count(EVENT_NOTICED), 1);
    play(2 * TURN);
    assert_point(the(KIND(web_spider))->square, 2, 0);
    assert_int_equal(count(EVENT_HURT), 0);
    play(TURN);
    assert_int_equal(last(EVENT_HURT)->who, KIND(web_spider));
}

TEST(d11_it_does_not_feel_a_hero_who_flies_over_its_web) {
    options.heroes[0] = KIND_FLYING;
    open_raid("Aw....", "web_spider 5 0 sight=5");
    tap(BUTTON_SPECIAL);
    walk_to(1, 0);
    assert_false(play_until(EVENT_NOTICED, 40));
}

TEST(d11_webs_slow_the_hero) {
    tuning.game.web_speed_percent = 50;
    tuning.kinds[KIND_PLAIN].speed = 4 * SUBPIXELS;
    open_raid("wwwww", "hero 0 0");
    hold(BUTTON_RIGHT, 20);
    assert_int_equal(hero()->body.at.x, 16 + 20 * 2);

    open_dungeon("Aw.", "");
    command(BUTTON_RIGHT);
    command(BUTTON_RIGHT);
    assert_point(hero()->square, 1, 0);
    command(BUTTON_RIGHT);
    assert_point(hero()->square, 2, 0);
}

TEST(d13_the_jumping_spider_sits_still_until_it_sees_a_hero) {
    open_raid("A.#..\n.....\n.....", "jumping_spider 4 0 sight=7");
    for (int32_t tick = 0; tick < 600; tick++) {
        play(1);
        assert_point(the(KIND(jumping_spider))->square, 4, 0);
    }
    assert_int_equal(count(EVENT_NOTICED), 0);
    place(hero(), 4, 2);
    await(EVENT_JUMPED);
}

TEST(d13_it_jumps_to_an_open_square_beside_the_hero_and_bites) {
    open_raid("~~~~~~~\nA.~~~~.\n#~~~~~~", "jumping_spider 6 1 sight=7");
    await(EVENT_JUMPED);
    assert_point(the(KIND(jumping_spider))->square, 1, 1);
    play(10);
    assert_true(shown(the(KIND(jumping_spider)))->height > 0);
    assert_point(square_of(shown(the(KIND(jumping_spider)))->mark.at), 1, 1);
    await(EVENT_HURT);
    assert_int_equal(last(EVENT_HURT)->who, KIND(jumping_spider));
    assert_int_equal(count(EVENT_JUMPED), 1);
}

TEST(d13_with_no_open_square_it_neither_jumps_nor_bites) {
    open_raid("A~~.", "jumping_spider 3 0 sight=7");
    play(600);
    assert_int_equal(count(EVENT_NOTICED), 1);
    assert_int_equal(count(EVENT_JUMPED) + count(EVENT_ATTACKED), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(d11_the_web_spider_idles_by_webbing_nearby_squares),
        SCENARIO(d11_it_feels_a_hero_in_a_web_rushes_in_and_bites),
        SCENARIO(d11_it_does_not_feel_a_hero_who_flies_over_its_web),
        SCENARIO(d11_webs_slow_the_hero),
        SCENARIO(d13_the_jumping_spider_sits_still_until_it_sees_a_hero),
        SCENARIO(d13_it_jumps_to_an_open_square_beside_the_hero_and_bites),
        SCENARIO(d13_with_no_open_square_it_neither_jumps_nor_bites),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
