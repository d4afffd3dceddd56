#include "base/geometry.h"
#include "base/rng.h"
#include "testing.h"

/* SplitMix64 from a counter of 0 begins e220a8397b1dcdaf, 6e789e6aa1b965f4. */
TEST(the_generator_is_splitmix64) {
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), 0xe220a839);
    assert_int_equal(rng_next(&rng), 0x6e789e6a);
}

TEST(draws_are_even_and_within_bounds) {
    Rng rng = rng_seeded(UINT64_MAX);
    int32_t counts[5] = {0};
    for (int32_t i = 0; i < 50000; i++) {
        const int32_t drawn = rng_between(&rng, -2, 2) + 2;
        assert_in_range(drawn, 0, 4);
        counts[drawn]++;
        assert_true(rng_percent(&rng, 100));
        assert_false(rng_percent(&rng, 0));
    }
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
    assert_int_equal(rng_below(&rng, -1), 0);
}

TEST(distance_is_the_square_root_rounded_down) {
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < 20000; i++) {
        const int32_t reach = 1 << (i % 24);
        Point point = {rng_between(&rng, -reach, reach), 0};
        point.y = rng_between(&rng, -reach, reach);
        const int64_t root = point_distance(point, (Point){0, 0});
        const int64_t square = point_distance_squared(point, (Point){0, 0});
        assert_true(root * root <= square && (root + 1) * (root + 1) > square);
    }
}

TEST(a_vector_keeps_its_direction_at_any_length) {
    assert_true(point_equals(point_with_length((Point){-3, 4}, 100), (Point){-60, 80}));
    assert_true(point_equals(point_with_length((Point){1, 1}, 100), (Point){70, 70}));
    assert_true(point_is_zero(point_with_length((Point){0, 0}, 100)));
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Point rough = point_add(point_times(direction_step(direction), 10), (Point){1, -1});
        assert_int_equal(direction_of(rough), direction);
    }
    assert_true(point_equals(direction_step(-1), direction_step(NORTH_EAST)));
}

TEST(division_rounds_down_and_scaling_does_not_overflow) {
    assert_int_equal(int_floor_div(-1, 32), -1);
    assert_int_equal(int_floor_div(-32, 32), -1);
    assert_int_equal(int_floor_div(31, 32), 0);
    assert_int_equal(int_scale(INT32_MAX, 100, 100), INT32_MAX);
    assert_int_equal(int_scale(1, 1, 0), 0);
}

TEST(a_rectangle_leaves_out_its_far_edges) {
    const Rect rect = {1, 2, 3, 4};
    assert_true(rect_contains(rect, (Point){1, 2}));
    assert_false(rect_contains(rect, (Point){4, 2}));
    assert_false(rect_contains(rect, (Point){1, 6}));
    assert_true(point_equals(rect_clamp(rect, (Point){9, 9}), (Point){3, 5}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(draws_are_even_and_within_bounds),
        cmocka_unit_test(distance_is_the_square_root_rounded_down),
        cmocka_unit_test(a_vector_keeps_its_direction_at_any_length),
        cmocka_unit_test(division_rounds_down_and_scaling_does_not_overflow),
        cmocka_unit_test(a_rectangle_leaves_out_its_far_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
