#include <stdlib.h>

#include "named.h"
#include "run/run.h"
#include "run/tricks.h"
#include "sim/goals/trick.h"
#include "sim/heroes/party.h"
#include "testing.h"

enum {
    HARD_ONES = 10,
    ATTEMPTS = 1000,
    LONGEST_SOLUTION = 60 * TICKS_PER_SECOND,
};

static void open_trick(Run *run, int32_t index, const RunOptions *options) {
    Error error;
    if (!run_open(run, tricks_name(index).id, options, &error)) {
        fail_msg("%s", error.message);
    }
}

static void press(World *world, int32_t buttons) {
    world_step(world, &(Input){.players = {{.buttons = buttons}}}, NULL);
    do {
        world_step(world, &(Input){0}, NULL);
    } while (!trick_is_at_rest(world) || world->level.trick.next.verb != DO_NONE);
}

static int32_t arrows(int32_t way) {
    return buttons_from_step(direction_step(way));
}

static int32_t play_solution(int32_t index, const RunOptions *options) {
    Run run;
    open_trick(&run, index, options);
    while (world_is_running(run.world) && run.world->level.ticks < LONGEST_SOLUTION) {
        const Input input = trick_play_solution(run.world);
        world_step(run.world, &input, NULL);
    }
    if (run.world->level.outcome != OUTCOME_WON) {
        fail_msg("the solution of %s does not win", tricks_name(index).id);
    }
    const int32_t ticks = run.world->level.ticks;
    run_close(&run);
    return ticks;
}

TEST(every_solution_wins_alike_for_any_hero_seed_and_difficulty) {
    assert_int_equal(tricks_count(testing_content()), 20);
    for (int32_t index = 0; index < tricks_count(testing_content()); index++) {
        RunOptions options = run_default_options(testing_catalogue());
        const int32_t ticks = play_solution(index, &options);
        options.heroes[0] = KIND_CHARGED;
        options.difficulty = DIFFICULTY_HARD;
        options.seed = 99;
        assert_int_equal(play_solution(index, &options), ticks);
        options.heroes[0] = options.heroes[1] = KIND_FLYING;
        options.difficulty = DIFFICULTY_EASY;
        assert_int_equal(play_solution(index, &options), ticks);
    }
}

TEST(none_is_won_by_calling_on_the_spot) {
    const RunOptions options = run_default_options(testing_catalogue());
    for (int32_t index = 0; index < tricks_count(testing_content()); index++) {
        Run run;
        open_trick(&run, index, &options);
        World *start = world_snapshot(run.world);
        for (int32_t ways = 0; ways < DIRECTION_COUNT * DIRECTION_COUNT; ways++) {
            world_restore(run.world, start);
            for (int32_t call = 0; call < start->settings.calls; call++) {
                press(run.world, BUTTON_CALL | arrows(ways / DIRECTION_COUNT));
                press(run.world, BUTTON_DASH | arrows(ways % DIRECTION_COUNT));
            }
            assert_true(run.world->run.calls > 0);
            if (run.world->level.outcome == OUTCOME_WON) {
                fail_msg("%s is won on the spot", tricks_name(index).id);
            }
        }
        free(start);
        run_close(&run);
    }
}

/* Runs of steps, and then a punch or a call and a dash. */
static void flail(World *world, Rng *rng) {
    for (int32_t turn = 0; turn < 40 && world_is_running(world); turn++) {
        const int32_t way = rng_below(rng, DIRECTION_COUNT);
        const int32_t choice = rng_below(rng, 6);
        if (choice == 0) {
            press(world, BUTTON_CALL | arrows(way));
            press(world, BUTTON_DASH | arrows(rng_below(rng, DIRECTION_COUNT)));
        } else if (choice == 1) {
            press(world, BUTTON_ATTACK);
        }
        for (int32_t steps = choice - 1; steps > 0; steps--) {
            press(world, arrows(way - way % 2));
        }
    }
}

TEST(the_last_ten_resist_a_thousand_random_attempts) {
    const RunOptions options = run_default_options(testing_catalogue());
    const int32_t count = tricks_count(testing_content());
    for (int32_t index = count - HARD_ONES; index < count; index++) {
        Run run;
        open_trick(&run, index, &options);
        World *start = world_snapshot(run.world);
        Rng rng = rng_seeded((uint64_t)index);
        int32_t killers = 0;
        for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
            world_restore(run.world, start);
            flail(run.world, &rng);
            killers += run.world->run.kills > 0;
            if (run.world->level.outcome == OUTCOME_WON) {
                fail_msg("%s fell to attempt %d", tricks_name(index).id, attempt);
            }
        }
        assert_true(killers > 0);
        free(start);
        run_close(&run);
    }
}

TEST(a_hint_leads_to_the_next_move_and_leaves_it_undone) {
    const RunOptions options = run_default_options(testing_catalogue());
    Run run;
    open_trick(&run, 0, &options);
    press(run.world, BUTTON_SPECIAL);
    for (int32_t tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        world_step(run.world, &(Input){0}, NULL);
    }
    assert_true(
        point_equals(party_leader(run.world)->square, run.world->settings.solution[0].square));
    assert_int_equal(run.world->run.calls, 0);
    run_close(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solution_wins_alike_for_any_hero_seed_and_difficulty),
        cmocka_unit_test(none_is_won_by_calling_on_the_spot),
        cmocka_unit_test(the_last_ten_resist_a_thousand_random_attempts),
        cmocka_unit_test(a_hint_leads_to_the_next_move_and_leaves_it_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
