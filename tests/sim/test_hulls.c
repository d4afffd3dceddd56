/* Each hull has its own flight and its own weapon. */
#include "sim/scenario.h"

typedef struct Flight {
    Point least, most;
    int32_t still_ticks, longest_step;
} Flight;

static Flight watch(Kind hull, int32_t column) {
    open_raid(FIELD, "");
    place(hero(), column, 5);
    const Entity *ufo = charged_ufo(hull);
    play(5 * TICKS_PER_SECOND);
    Flight flight = {.least = ufo->body.at, .most = ufo->body.at};
    for (int32_t tick = 0; tick < PATIENCE; tick++) {
        const Point from = ufo->body.at;
        play(1);
        const Point at = ufo->body.at;
        flight.least = (Point){int_min(flight.least.x, at.x), int_min(flight.least.y, at.y)};
        flight.most = (Point){int_max(flight.most.x, at.x), int_max(flight.most.y, at.y)};
        flight.still_ticks += point_equals(from, at);
        flight.longest_step = int_max(flight.longest_step, point_steps(from, at));
        assert_true(rect_contains(world->view, at));
    }
    return flight;
}

TEST(the_needle_hangs_still_and_then_darts) {
    const Flight flight = watch(KIND(needle), 10);
    assert_true(flight.still_ticks > PATIENCE / 2);
    assert_true(flight.longest_step > numbers(KIND(fast_ship))->speed / SUBPIXELS);
    assert_int_equal(flight.least.y, flight.most.y);
}

TEST(the_kite_swoops_across_the_whole_sky) {
    const Flight flight = watch(KIND(kite), 10);
    assert_true(flight.most.x - flight.least.x > VIEW_WIDTH * 3 / 4);
    assert_true(flight.most.y - flight.least.y > 2 * TILE_PX);
}

TEST(the_snowflake_wheels_about_the_middle_wherever_the_hero_is) {
    const Flight flight = watch(KIND(snowflake), 0);
    const int32_t middle = (flight.least.x + flight.most.x) / 2;
    assert_true(int_abs(middle - rect_centre(world->view).x) < TILE_PX);
    assert_in_range(flight.most.x - flight.least.x, VIEW_WIDTH / 4, VIEW_WIDTH * 3 / 4);
    assert_true(flight.most.y - flight.least.y > TILE_PX);
}

TEST(the_jelly_pulses_after_the_hero) {
    for (int32_t column = 0; column <= 20; column += 20) {
        const Flight flight = watch(KIND(jelly), column);
        const int32_t x = hero()->body.at.x;
        assert_true(flight.least.x <= x && x <= flight.most.x);
        assert_true(flight.most.x - flight.least.x < VIEW_WIDTH / 3);
        assert_true(flight.most.y > flight.least.y);
    }
}

TEST(no_two_hulls_have_the_same_weapon_and_every_shape_and_element_is_carried) {
    bool is_carried[SHAPE_COUNT][ELEMENT_COUNT] = {{false}};
    int32_t shapes = 0;
    int32_t elements = 0;
    for (const KindTuning *hull = tuning.kinds; hull < tuning.kinds + tuning.kind_count; hull++) {
        if (hull->charge > 0) {
            assert_false(is_carried[hull->shape][hull->element]);
            is_carried[hull->shape][hull->element] = true;
            shapes |= 1 << hull->shape;
            elements |= 1 << hull->element;
        }
    }
    assert_int_equal(shapes, (1 << SHAPE_COUNT) - 1);
    assert_int_equal(elements, (1 << ELEMENT_COUNT) - 1);
}

TEST(a_crowd_of_swarmers_does_not_hold_a_carrier_back) {
    open_raid(FIELD, "mite 2 2 count=40\ncarrier 10 0");
    input.assists = ASSIST_INVULNERABLE;
    world->level.alarm = 1;
    assert_true(play_until(EVENT_DROPPED, game()->patience_ticks));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(the_needle_hangs_still_and_then_darts),
        SCENARIO(the_kite_swoops_across_the_whole_sky),
        SCENARIO(the_snowflake_wheels_about_the_middle_wherever_the_hero_is),
        SCENARIO(the_jelly_pulses_after_the_hero),
        SCENARIO(no_two_hulls_have_the_same_weapon_and_every_shape_and_element_is_carried),
        SCENARIO(a_crowd_of_swarmers_does_not_hold_a_carrier_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
