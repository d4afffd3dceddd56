#include "present/effects/words.h"
#include "testing.h"

static Effects effects;

static int clear_effects(void **state) {
    (void)state;
    effects = (Effects){.view = {0, 0, 640, 336}};
    return 0;
}

/* How many that are still alive show this number. */
static int32_t count_showing(int32_t number) {
    const ParticlePool *pool = &effects.pools[LAYER_WORDS];
    int32_t count = 0;
    for (int32_t i = 0; i < pool->count; i++) {
        count += pool->items[i].life > 0 && pool->items[i].size == number;
    }
    return count;
}

TEST(the_scores_of_one_burst_are_shown_as_their_sum) {
    spawn_number(&effects, (Point){200, 200}, 300, 1, 1);
    spawn_number(&effects, (Point){210, 190}, 600, 1, 1);
    spawn_number(&effects, (Point){500, 200}, 100, 1, 1);
    assert_int_equal(count_showing(900), 1);
    assert_int_equal(count_showing(300) + count_showing(600), 0);
    assert_int_equal(count_showing(100), 1);
}

TEST(the_crossfire_cry_covers_no_number) {
    for (int32_t y = 150; y <= 210; y += 10) {
        spawn_number(&effects, (Point){200, y}, 12, -1, 1);
    }
    const int32_t before = count_showing(12);
    spawn_crossfire(&effects, (Point){200, 200}, 4);
    assert_int_equal(count_showing(4), 1);
    assert_in_range(count_showing(12), 1, before - 1);
}

TEST(a_number_keeps_clear_of_a_cry_that_has_risen) {
    spawn_crossfire(&effects, (Point){200, 200}, 4);
    effects.clock += 40;
    spawn_number(&effects, (Point){200, 200}, 100, 1, 1);
    const Effect *cry = &effects.pools[LAYER_WORDS].items[0];
    const Effect *number = cry + 1;
    const int32_t top_of_cry = cry->at.y + cry->travel.y - font_height(FONT_MEDIUM) / 2;
    assert_int_equal(count_showing(100), 1);
    assert_true(number->at.y + 4 < top_of_cry);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_scores_of_one_burst_are_shown_as_their_sum, clear_effects),
        cmocka_unit_test_setup(the_crossfire_cry_covers_no_number, clear_effects),
        cmocka_unit_test_setup(a_number_keeps_clear_of_a_cry_that_has_risen, clear_effects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
