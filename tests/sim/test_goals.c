/* How each goal is won, and what each level's own medal counts. */
#include "sim/medals.h"
#include "sim/scenario.h"

/* The hero stands at 10,5 of an open field, and cannot be hurt. */
static void open_field(const char *header, const char *things) {
    Buffer text = {0};
    buffer_printf(&text, "alarm: none\n%s\n[map]\n%s\n[things]\n%s\n", header, FIELD, things);
    open_text(buffer_text(&text));
    buffer_free(&text);
    input.assists = ASSIST_INVULNERABLE;
}

static void assert_line(int32_t done, int32_t total) {
    assert_int_equal(scene()->hud.goal_line.done, done);
    assert_int_equal(scene()->hud.goal_line.total, total);
}

static void note_place(void *context, Point at) {
    *(Point *)context = square_of(at);
}

static Point pointed_at(void) {
    Point square = {-1, -1};
    goal_of(world)->point(world, note_place, &square);
    return square;
}

static void destroy(Entity *monster) {
    for (int32_t i = 0; i < 10 && entity_exists(monster); i++) {
        strike(monster, HIT_LASER, 1000);
    }
    assert_false(entity_exists(monster));
    play(1);
}

TEST(a_quota_is_rounded_up_and_leaves_the_treasure_medal_to_be_earned) {
    open_field("quota: 50\nfinale: none", "gold 12 5\ngold 15 5\ngold 0 0");
    assert_line(0, 2);
    walk_to(12, 5);
    assert_int_equal(world->level.phase, PHASE_LOOT);
    walk_to(15, 5);
    play(2);
    assert_int_equal(world->level.outcome, OUTCOME_WON);
    assert_int_equal(world->level.medals & MEDAL_TREASURE, 0);
}

TEST(a_heist_wakes_everything_and_is_won_aboard_the_defender) {
    open_field("goal: heist", "prize 14 5\ndefender 8 5\ngoblin 0 0 asleep=yes");
    assert_point(pointed_at(), 14, 5);
    walk_to(8, 5);
    play(TURN);
    assert_true(world_is_running(world));
    assert_int_equal(the(KIND(goblin))->mood, MOOD_ASLEEP);
    assert_line(0, 1);
    walk_to(14, 5);
    assert_int_equal(count(EVENT_SEIZED), 1);
    assert_int_equal(scene()->hud.prompt, PROMPT_GET_AWAY);
    assert_int_equal(world->level.alarm, MAX_ALARM);
    assert_int_not_equal(the(KIND(goblin))->mood, MOOD_ASLEEP);
    assert_line(1, 1);
    assert_point(pointed_at(), 8, 5);
    walk_to(8, 5);
    assert_int_equal(world->level.outcome, OUTCOME_WON);
}

TEST(a_hunt_ends_with_the_last_champion) {
    open_field("goal: hunt", "ram 0 0 plates=1\nranger 20 0 plates=2\ngoblin 0 10");
    assert_line(0, 2);
    assert_true(shown(the(KIND(ram)))->looks & LOOK_CHAMPION);
    assert_false(shown(the(KIND(goblin)))->looks & LOOK_CHAMPION);
    destroy(the(KIND(ram)));
    assert_line(1, 2);
    assert_true(point_equals(pointed_at(), square_of(the(KIND(ranger))->body.at)));
    destroy(the(KIND(ranger)));
    assert_int_equal(world->level.outcome, OUTCOME_WON);
}

TEST(beside_a_boss_the_plated_are_not_champions) {
    open_field("goal: hunt", "ram 0 0 plates=1\nogre_king 18 8");
    assert_line(0, 1);
    assert_false(the(KIND(ram))->flags & FLAG_CHAMPION);
}

TEST(a_horde_ends_with_the_last_burrow) {
    open_field("goal: horde\nmedal: burrows 2", "burrow 0 0\nsnow_den 20 10");
    await(EVENT_EMERGED);
    assert_int_equal(scene()->hud.goal_line.ticks_left, 0);
    destroy(the(KIND(burrow)));
    assert_line(1, 2);
    assert_point(pointed_at(), 20, 10);
    destroy(the(KIND(snow_den)));
    assert_int_equal(world->level.outcome, OUTCOME_WON);
    assert_true(world->level.medals & MEDAL_OWN);
}

TEST(a_horde_can_be_outlasted) {
    open_field("goal: horde\noutlast: 3\nmedal: burrows 1", "burrow 0 0");
    play(TICKS_PER_SECOND);
    assert_int_equal(scene()->hud.goal_line.ticks_left, 2 * TICKS_PER_SECOND);
    await(EVENT_WON);
    assert_int_equal(world->level.ticks, 3 * TICKS_PER_SECOND);
    assert_false(world->level.medals & MEDAL_OWN);
}

static void open_for_medal(const char *medal) {
    Buffer header = {0};
    buffer_printf(&header, "medal: %s", medal);
    open_field(buffer_text(&header), "gold 0 0\ngoblin 20 0 asleep=yes");
    buffer_free(&header);
}

static bool meets_its_own(void) {
    return (medals_met(world) & MEDAL_OWN) != 0;
}

static void call_on_mites(int32_t mites) {
    for (int32_t i = 0; i < mites; i++) {
        stand(KIND(mite), 9 + i, 5);
    }
    saucer_with(SHAPE_RING, ELEMENT_PLAIN);
    call_down();
    play(2 * TURN);
}

TEST(the_best_call_is_one_call_and_not_a_sum) {
    open_for_medal("best_call 3");
    call_on_mites(2);
    call_on_mites(2);
    assert_int_equal(scene()->hud.challenge_count, 2);
    assert_false(meets_its_own());
    call_on_mites(3);
    assert_true(meets_its_own());
}

TEST(a_limit_on_calls_is_met_until_it_is_passed) {
    open_for_medal("few_calls 1");
    call_on_mites(1);
    assert_true(meets_its_own());
    call_on_mites(1);
    assert_false(meets_its_own());
}

TEST(a_punch_at_nothing_counts_as_a_punch) {
    open_for_medal("few_punches 0");
    assert_true(meets_its_own());
    tap(BUTTON_ATTACK);
    assert_false(meets_its_own());
}

TEST(kills_are_counted_however_they_come) {
    open_for_medal("kills 2");
    strike(stand(KIND(mite), 3, 3), HIT_BLOW, 100);
    assert_false(meets_its_own());
    call_on_mites(1);
    assert_true(meets_its_own());
}

TEST(only_a_passed_on_element_makes_a_spread_kill) {
    open_for_medal("spread_kills 1");
    call_on_mites(2);
    assert_false(meets_its_own());
    strike(stand(KIND(mite), 3, 3), HIT_ELEMENT, 100);
    assert_true(meets_its_own());
}

TEST(a_launched_monster_bowls_over_another) {
    open_for_medal("bowled 1");
    hold(BUTTON_RIGHT, 1);
    stand(KIND(goblin), 13, 5);
    Entity *ball = stand(KIND(goblin), 11, 5);
    ball->health = 1000;
    for (int32_t tick = 0; tick < PATIENCE && count(EVENT_LAUNCHED) == 0; tick++) {
        place(ball, 11, 5);
        hold(tick % 2 == 0 ? BUTTON_ATTACK : 0, 1);
    }
    assert_false(meets_its_own());
    await(EVENT_BOWLED);
    assert_true(meets_its_own());
}

TEST(a_downed_saucer_makes_wreck_kills) {
    open_for_medal("wreck_kills 1");
    call_on_mites(1);
    assert_false(meets_its_own());
    Entity *saucer = space_game_add_ufo(world, 0, centre_of((Point){3, 1}), NULL);
    for (int32_t square = 0; square < 5 * 10; square++) {
        stand(KIND(mite), 1 + square % 5, 1 + square / 5);
    }
    for (int32_t i = 0; i < 100 && entity_exists(saucer); i++) {
        strike(saucer, HIT_MISSILE, 1000);
    }
    play(6 * TURN);
    assert_true(meets_its_own());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_quota_is_rounded_up_and_leaves_the_treasure_medal_to_be_earned),
        SCENARIO(a_heist_wakes_everything_and_is_won_aboard_the_defender),
        SCENARIO(a_hunt_ends_with_the_last_champion),
        SCENARIO(beside_a_boss_the_plated_are_not_champions),
        SCENARIO(a_horde_ends_with_the_last_burrow),
        SCENARIO(a_horde_can_be_outlasted),
        SCENARIO(the_best_call_is_one_call_and_not_a_sum),
        SCENARIO(a_limit_on_calls_is_met_until_it_is_passed),
        SCENARIO(a_punch_at_nothing_counts_as_a_punch),
        SCENARIO(kills_are_counted_however_they_come),
        SCENARIO(only_a_passed_on_element_makes_a_spread_kill),
        SCENARIO(a_launched_monster_bowls_over_another),
        SCENARIO(a_downed_saucer_makes_wreck_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
