/* What `check` asks of a level for each goal. */
#include "level/check/sky.h"
#include "level/level_testing.h"
#include "level/populate.h"
#include "level/text/text_level.h"

TEST(a_heist_needs_a_prize_and_a_defender_within_reach) {
    assert_problems("goal: heist\nA.Q.D", "");
    assert_problems("goal: heist\nA...D", "map: the goal `heist` needs a prize\n");
    assert_problems("goal: heist\nA.Q..",
                    "map: the goal `heist` needs a defender to get away in\n");
    assert_problems("goal: heist\nAD#Q", "map:2: the prize at 3,0 is unreachable\n");
    assert_problems("goal: heist\nAQ#D", "map:2: the defender at 3,0 is unreachable\n");
    assert_problems("goal: heist\n.Q.D", "map: the goal `heist` needs a hero\n");
    assert_problems("A$Q", "map: warning: a prize does nothing for the goal `loot`\n");
}

TEST(a_hunt_needs_champions_within_reach) {
    assert_problems("goal: hunt\nA...\n[things]\nram 2 0 plates=1", "");
    assert_problems("goal: hunt\nA...\n[things]\nram 2 0",
                    "map: the goal `hunt` needs a boss, or a monster with plates\n");
    assert_problems("goal: hunt\nA.#.\n[things]\nram 3 0 plates=1",
                    "map:4: the ram at 3,0 is unreachable\n");
    assert_problems("goal: hunt\nA.#.\n[things]\nram 3 0 plates=1\nogre_king 1 0", "");
}

TEST(a_horde_needs_burrows_within_reach_unless_it_can_be_outlasted) {
    assert_problems("goal: horde\nA...\n[things]\nburrow 3 0", "");
    assert_problems("goal: horde\nA...", "map: the goal `horde` needs a burrow\n");
    assert_problems("goal: horde\nA.#.\n[things]\nburrow 3 0",
                    "map:4: the burrow at 3,0 is unreachable\n");
    assert_problems("goal: horde\noutlast: 30\nA.#.\n[things]\nburrow 3 0", "");
}

TEST(treasure_that_only_a_medal_demands_is_a_warning) {
    assert_problems("goal: heist\nAQD#$",
                    "map:2: warning: the gold at 4,0 is unreachable, and a medal demands it\n");
}

TEST(a_header_that_the_goal_ignores_is_a_warning) {
    assert_problems("goal: heist\nquota: 50\nfinale: kite\nAQD",
                    "map:3: warning: `finale` does nothing for the goal `heist`\n"
                    "map:2: warning: `quota` does nothing for the goal `heist`\n");
    assert_problems("outlast: 5\ncalls: 2\nA$",
                    "map:1: warning: `outlast` does nothing for the goal `loot`\n"
                    "map:2: warning: `calls` does nothing for the goal `loot`\n");
}

TEST(a_heist_is_written_as_it_was_read) {
    Draft draft = read_clean("goal: heist\nmedal: few_calls 3\nAQD");
    Buffer text = {0};
    text_level_write(&draft.level, &text);
    assert_contains(buffer_text(&text), "medal: few_calls 3\n");
    assert_problems(buffer_text(&text), "");
    buffer_free(&text);
    draft_free(&draft);
}

TEST(only_loot_is_stocked) {
    Draft draft = read_clean("goal: heist\nAQD.......");
    Error error;
    assert_true(level_populate(&draft.level, 1, &error));
    assert_map(&draft.level, ".Q........\n");
    draft_free(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heist_needs_a_prize_and_a_defender_within_reach),
        cmocka_unit_test(a_hunt_needs_champions_within_reach),
        cmocka_unit_test(a_horde_needs_burrows_within_reach_unless_it_can_be_outlasted),
        cmocka_unit_test(treasure_that_only_a_medal_demands_is_a_warning),
        cmocka_unit_test(a_header_that_the_goal_ignores_is_a_warning),
        cmocka_unit_test(a_heist_is_written_as_it_was_read),
        cmocka_unit_test(only_loot_is_stocked),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
