#include "named.h"
#include "sim/goals/trick.h"
#include "sim/heroes/party.h"
#include "store/recorder.h"
#include "testing.h"

static void press(Recorder *recorder, int32_t buttons) {
    Error error;
    assert_true(recorder_step(recorder, &(Input){.players = {{.buttons = buttons}}}, &error));
    for (int32_t tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        assert_true(recorder_step(recorder, &(Input){0}, &error));
    }
}

/* As a key that is held for two frames. */
static void undo(Recorder *recorder) {
    Error error;
    assert_true(recorder_can_rewind(recorder));
    assert_true(recorder_rewind(recorder, 1, &error) && recorder_rewind(recorder, 1, &error));
    press(recorder, 0);
}

TEST(undo_takes_back_one_action_at_a_time_from_a_failure_to_the_start) {
    RunOptions options = run_default_options(testing_catalogue());
    options.difficulty = DIFFICULTY_HARD;
    Run run;
    Error error;
    assert_true(run_open(&run, "t-1", &options, &error));
    Recorder *recorder = recorder_create(&run, &error);
    const Point start = party_leader(run.world)->square;
    press(recorder, BUTTON_RIGHT);
    press(recorder, BUTTON_CALL);
    press(recorder, BUTTON_UP);
    press(recorder, 0);
    assert_int_equal(run.world->level.outcome, OUTCOME_LOST);
    undo(recorder);
    assert_true(world_is_running(run.world));
    assert_int_equal(run.world->run.calls, 1);
    undo(recorder);
    assert_int_equal(run.world->run.calls, 0);
    assert_int_equal(party_leader(run.world)->square.x, start.x + 1);
    undo(recorder);
    assert_true(point_equals(party_leader(run.world)->square, start));
    assert_false(recorder_can_rewind(recorder));
    recorder_free(recorder);
    run_close(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_takes_back_one_action_at_a_time_from_a_failure_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
