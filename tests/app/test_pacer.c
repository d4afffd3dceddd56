#include "testing.h"

#include "app/pacer.h"
#include "base/rng.h"

static int32_t ticks_in_a_minute(int32_t frame_rate, int32_t speed_percent) {
    Pacer pacer = {0};
    int32_t ticks = 0;
    for (int64_t frame = 0; frame < (int64_t)60 * frame_rate; frame++) {
        const int64_t elapsed =
            (frame + 1) * NANOS_PER_SECOND / frame_rate - frame * NANOS_PER_SECOND / frame_rate;
        ticks += pacer_advance(&pacer, elapsed, speed_percent);
    }
    return ticks;
}

TEST(speed_is_the_same_at_every_frame_rate) {
    const int32_t rates[] = {15, 30, 59, 60, 75, 144, 240};
    for (size_t index = 0; index < sizeof rates / sizeof *rates; index++) {
        assert_int_equal(ticks_in_a_minute(rates[index], 100), 3600);
        assert_int_equal(ticks_in_a_minute(rates[index], 70), 2520);
        assert_int_equal(ticks_in_a_minute(rates[index], 50), 1800);
    }
}

TEST(uneven_frames_lose_no_time) {
    Rng rng = rng_seeded(1);
    Pacer pacer = {0};
    int64_t total = 0;
    int64_t ticks = 0;
    for (int32_t frame = 0; frame < 10000; frame++) {
        const int64_t elapsed = rng_below(&rng, 60000000);
        total += elapsed;
        ticks += pacer_advance(&pacer, elapsed, 100);
        assert_in_range(pacer_fraction(&pacer), 0, PACER_WHOLE - 1);
    }
    assert_int_equal(ticks, total * 60 / NANOS_PER_SECOND);
}

TEST(a_stall_is_not_raced_through) {
    Pacer pacer = {0};
    assert_int_equal(pacer_advance(&pacer, INT64_MAX, 100), PACER_MAX_TICKS);
    int32_t ticks = 0;
    for (int32_t frame = 0; frame < 100; frame++) {
        ticks += pacer_advance(&pacer, NANOS_PER_SECOND / 100, 100);
    }
    assert_int_equal(ticks, 60);
}

TEST(a_clock_that_runs_backward_is_ignored) {
    Pacer pacer = {0};
    assert_int_equal(pacer_advance(&pacer, -NANOS_PER_SECOND, 100), 0);
    assert_int_equal(pacer_advance(&pacer, NANOS_PER_SECOND / 40, 100), 1);
    assert_int_equal(pacer_fraction(&pacer), PACER_WHOLE / 2);
}

TEST(late_wake_ups_do_not_lower_the_frame_rate) {
    assert_int_equal(pacer_next_frame(1000, 4000000, 100), 10001000);
    assert_int_equal(pacer_next_frame(1000, 90000000, 100), 90000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_is_the_same_at_every_frame_rate),
        cmocka_unit_test(uneven_frames_lose_no_time),
        cmocka_unit_test(a_stall_is_not_raced_through),
        cmocka_unit_test(a_clock_that_runs_backward_is_ignored),
        cmocka_unit_test(late_wake_ups_do_not_lower_the_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
