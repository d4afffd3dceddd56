/* The Expedition's map, and how a run begins and ends on it. */
#include "base/text.h"
#include "run/route.h"
#include "sim/goals/goal.h"
#include "sim/scenario.h"

enum {
    SEEDS = 200
};

static RouteMap route_of(uint64_t seed) {
    RouteMap route;
    assert_true(route_lay(&route, content, seed, KIND_PLAIN, NULL));
    return route;
}

static int32_t count_bits(int32_t bits) {
    return bits == 0 ? 0 : (bits & 1) + count_bits(bits >> 1);
}

static int32_t lanes_of(const RouteColumn *column) {
    int32_t lanes = 0;
    for (int32_t lane = 0; lane < ROUTE_LANES; lane++) {
        lanes |= column->stops[lane].danger > 0 ? 1 << lane : 0;
    }
    return lanes;
}

TEST(every_stop_is_reached_and_has_two_or_three_ways_on_unless_a_boss_is_next) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const RouteMap route = route_of(seed);
        for (int32_t depth = 1; depth < ROUTE_DEPTH; depth++) {
            const bool is_boss_next = (depth + 1) % STOPS_AN_ACT == 0;
            int32_t reached = 0;
            for (int32_t lane = 0; lane < ROUTE_LANES; lane++) {
                const RouteStop *stop = &route.columns[depth - 1].stops[lane];
                if (stop->danger > 0) {
                    assert_in_range(count_bits(stop->ways), is_boss_next ? 1 : 2,
                                    is_boss_next ? 1 : 3);
                    reached |= stop->ways;
                }
            }
            assert_int_equal(reached, lanes_of(&route.columns[depth]));
        }
    }
}

static const RouteStop *lair_of(const RouteMap *route, int32_t act) {
    return &route->columns[act * STOPS_AN_ACT - 1].stops[ROUTE_LANES / 2];
}

TEST(two_different_worlds_of_the_first_four_lead_to_the_fifth) {
    bool is_seen[MAX_NAMED] = {false};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const RouteMap route = route_of(seed);
        assert_int_not_equal(lair_of(&route, 1)->theme, lair_of(&route, 2)->theme);
        for (int32_t act = 1; act <= ACTS; act++) {
            const RouteStop *lair = lair_of(&route, act);
            assert_int_equal(lair->theme == THEME(hive), act == ACTS);
            assert_int_equal(lair->boss, content->themes[lair->theme].placing.boss);
            is_seen[lair->theme] = true;
        }
    }
    assert_true(is_seen[THEME(abbey)] && is_seen[THEME(temple)]);
    assert_true(is_seen[THEME(observatory)] && is_seen[THEME(foundry)]);
}

TEST(each_act_has_shops_a_shrine_a_rest_and_a_champion_and_no_trick_shot) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const RouteMap route = route_of(seed);
        int32_t rewards[ACTS][OFFER_TOPIC_COUNT] = {{0}};
        int32_t champions[ACTS] = {0};
        for (int32_t i = 0; i < ROUTE_DEPTH * ROUTE_LANES; i++) {
            const RouteStop *stop = &route.columns[i / ROUTE_LANES].stops[i % ROUTE_LANES];
            const int32_t act = i / ROUTE_LANES / STOPS_AN_ACT;
            rewards[act][stop->reward] += stop->danger > 0;
            champions[act] += stop->is_champion;
            assert_int_equal(goal_classes[stop->goal]->needs & NEEDS_CALLS, 0);
        }
        for (int32_t act = 0; act < ACTS; act++) {
            assert_int_equal(rewards[act][OFFER_SHOP], 2);
            assert_int_equal(rewards[act][OFFER_SHRINE], 1);
            assert_int_equal(rewards[act][OFFER_REST], 1);
            assert_int_equal(champions[act], 1);
        }
    }
}

TEST(each_raid_is_what_the_map_showed_and_the_fifteenth_ends_the_run) {
    for (options.seed = 1; options.seed <= 4; options.seed++) {
        open_named("expedition");
        for (int32_t depth = 1; depth <= ROUTE_DEPTH; depth++) {
            const RouteStop *stop = route_stop_at(&world->run.route, depth);
            assert_int_equal(world->run.depth, depth);
            assert_true(stop->danger > 0);
            assert_int_equal(world->settings.theme, stop->theme);
            assert_int_equal(world->settings.goal, stop->goal);
            assert_true(stop->boss == KIND_NONE || population(stop->boss) == 1);
            win_level();
            pass_offers();
        }
        assert_int_equal(world->level.phase, PHASE_OVER);
        assert_int_equal(world->level.outcome, OUTCOME_WON);
        assert_int_equal(world->run.measures[MEASURE_RAIDS], ROUTE_DEPTH);
        assert_int_equal(world->run.measures[MEASURE_HEAT], 1);
    }
}

TEST(wounds_and_spent_rewinds_last_the_whole_run) {
    open_named("expedition");
    set_health(player()->max_health / 2);
    const int32_t wounded = health();
    world->level.rewinds_spent = 2;
    win_level();
    pass_offers();
    assert_int_equal(health(), wounded);
    assert_int_equal(world_rewinds_left(world), 1);
}

TEST(each_step_of_heat_adds_one_rule_to_those_below_it) {
    for (options.heat = 0; options.heat <= MAX_HEAT; options.heat++) {
        open_named("expedition");
        int32_t rules = 0;
        for (Perk perk = PERK_NONE + 1; perk < tuning.perk_count; perk++) {
            const int32_t heat = tuning.perks[perk].heat;
            assert_true(heat == 0 || perks_stacks(world, perk) == (heat <= options.heat));
            rules += heat > 0 && heat <= options.heat;
        }
        assert_int_equal(rules, options.heat);
    }
}

TEST(a_run_begins_with_the_chosen_wing_and_another_heros_is_refused) {
    open_named("expedition");
    assert_int_equal(world->run.wing[0].hull, KIND(simple_saucer));
    text_copy(options.wing, sizeof options.wing, "wing_firebrand");
    open_named("expedition");
    assert_int_equal(world->run.wing[0].hull, KIND(bomber));

    options.heroes[0] = KIND_FLYING;
    Run run;
    Error error;
    assert_false(run_open(&run, "expedition", &options, &error));
    assert_non_null(strstr(error.message, "wing_outrider"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(every_stop_is_reached_and_has_two_or_three_ways_on_unless_a_boss_is_next),
        SCENARIO(two_different_worlds_of_the_first_four_lead_to_the_fifth),
        SCENARIO(each_act_has_shops_a_shrine_a_rest_and_a_champion_and_no_trick_shot),
        SCENARIO(each_raid_is_what_the_map_showed_and_the_fifteenth_ends_the_run),
        SCENARIO(wounds_and_spent_rewinds_last_the_whole_run),
        SCENARIO(each_step_of_heat_adds_one_rule_to_those_below_it),
        SCENARIO(a_run_begins_with_the_chosen_wing_and_another_heros_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
