/* Each perk has a trial, which must come out one way with it and the other way without. */
#include "sim/scenario.h"

static Perk perk_held;

static void open_trial(const char *map, const char *things) {
    open_raid(map, things);
    perks_take(world, perk_held);
}

static bool a_missed_punch_hits_afar(void) {
    open_trial(FIELD, "student 10 8");
    tap(BUTTON_ATTACK);
    return play_until(EVENT_HIT, 30);
}

static bool a_punch_hits_both_sides(void) {
    open_trial(FIELD, "student 9 5\nstudent 11 5");
    tap(BUTTON_ATTACK);
    return count(EVENT_HIT) == 2;
}

static bool the_monster_behind_is_hit_twice(void) {
    open_trial(FIELD, "student 11 5\nstudent 12 5 health=500");
    tap(BUTTON_ATTACK);
    return count(EVENT_HIT) == 3;
}

static bool a_punch_freezes(void) {
    open_trial(FIELD, "goblin 11 5 health=100");
    tap(BUTTON_ATTACK);
    play(20);
    assert_point(the(KIND(goblin))->square, 11 + game()->launch_squares, 5);
    return (shown(the(KIND(goblin)))->looks & LOOK_FROZEN) != 0;
}

static bool a_kill_hits_a_saucer(void) {
    open_trial(FIELD, "goblin 11 5 health=1\nsimple_saucer 2 0");
    tap(BUTTON_ATTACK);
    return play_until(EVENT_UFO_HIT, 200);
}

static bool crossfire_spreads(void) {
    open_trial(FIELD, "student 3 8\nranger 5 8 sight=1");
    fire_laser_at(2, 8);
    play(100);
    return population(KIND(ranger)) == 0;
}

static bool crossfire_heals(void) {
    open_trial(FIELD, "student 3 8");
    set_health(50);
    fire_laser_at(3, 8);
    await(EVENT_CROSSFIRE);
    return health() > 50;
}

static bool a_mark_holds_a_monster(void) {
    open_trial(FIELD, "student 11 5");
    charged_ufo(KIND(simple_saucer));
    tap(BUTTON_CALL);
    play(20);
    return (shown(the(KIND(student)))->looks & LOOK_FROZEN) != 0;
}

static bool a_wreck_sheds_a_shell(void) {
    open_trial(FIELD, "student 3 8\nsimple_saucer 2 0 health=1");
    strike(the(KIND(simple_saucer)), HIT_MISSILE, 1);
    return population(KIND(shell)) == 1;
}

static bool a_returned_laser_is_two_bolts(void) {
    open_trial(FIELD, "");
    use(TILE(pocket_mirror));
    fire_laser_at(10, 5);
    await(EVENT_REFLECTED);
    return population(KIND_BOLT) == 2;
}

static bool treasure_hits_a_saucer(void) {
    open_trial("A$$$.....$", "simple_saucer 2 0");
    walk_to(3, 0);
    return count(EVENT_UFO_HIT) > 0 || play_until(EVENT_UFO_HIT, 200);
}

static bool treasure_gives_speed(void) {
    open_trial("A$.....$", "");
    walk_to(1, 0);
    return (shown(hero())->looks & LOOK_SWIFT) != 0;
}

static bool treasure_comes_through_a_wall(void) {
    open_trial("A#$", "");
    return play_until(EVENT_COLLECTED, 10);
}

static bool the_alarm_gives_a_bomb(void) {
    open_trial("A$.....$", "");
    walk_to(1, 0);
    return player()->bag.slots[0] == TILE(bomb);
}

static bool a_bomb_does_not_hurt(void) {
    open_trial(FIELD, "");
    use(TILE(bomb));
    await(EVENT_EXPLODED);
    return health() == 100;
}

static bool a_charging_ram_dies_of_the_blow_that_it_deals(void) {
    open_trial(FIELD, "ram 14 5 health=1 sight=8");
    await(EVENT_HURT);
    return population(KIND(ram)) == 0;
}

static bool one_fatal_blow_is_survived(void) {
    open_trial(FIELD, "");
    strike(hero(), HIT_BLOW, THING_MAX_VALUE);
    const bool survived = health() > 0;
    player()->safe = 0;
    strike(hero(), HIT_BLOW, THING_MAX_VALUE);
    assert_int_equal(health(), 0);
    return survived;
}

static bool the_special_leaves_a_decoy(void) {
    open_trial(FIELD, "");
    tap(BUTTON_SPECIAL);
    return population(KIND(dummy)) == 1;
}

static bool a_conveyor_has_no_hold(void) {
    open_trial(">>>", "hero 0 0");
    play(60);
    return hero()->square.x == 0;
}

static bool the_defender_fires_three(void) {
    open_trial(FIELD, "defender 10 5");
    world->sky.has_power = 1;
    await(EVENT_BOARDED);
    tap(BUTTON_ATTACK);
    return population(KIND_SHOT) == 3;
}

TEST(each_perk_does_what_it_says) {
    const struct {
        Perk perk;
        bool (*run)(void);
    } trials[] = {
        {PERK(shockwave), a_missed_punch_hits_afar},
        {PERK(whirlwind), a_punch_hits_both_sides},
        {PERK(bowling), the_monster_behind_is_hit_twice},
        {PERK(frost_fist), a_punch_freezes},
        {PERK(uppercut), a_kill_hits_a_saucer},
        {PERK(chain_reaction), crossfire_spreads},
        {PERK(scavenger), crossfire_heals},
        {PERK(tar_rings), a_mark_holds_a_monster},
        {PERK(wreckage), a_wreck_sheds_a_shell},
        {PERK(twin_bolts), a_returned_laser_is_two_bolts},
        {PERK(coin_toss), treasure_hits_a_saucer},
        {PERK(gold_rush), treasure_gives_speed},
        {PERK(lodestone), treasure_comes_through_a_wall},
        {PERK(bomb_pouch), the_alarm_gives_a_bomb},
        {PERK(blast_proof), a_bomb_does_not_hurt},
        {PERK(thorns), a_charging_ram_dies_of_the_blow_that_it_deals},
        {PERK(second_wind), one_fatal_blow_is_survived},
        {PERK(afterimage), the_special_leaves_a_decoy},
        {PERK(sure_foot), a_conveyor_has_no_hold},
        {PERK(triple_cannon), the_defender_fires_three},
    };
    assert_int_equal(COUNT_OF(trials), PERK(triple_cannon));
    for (int32_t i = 0; i < COUNT_OF(trials); i++) {
        for (int32_t is_held = 0; is_held <= 1; is_held++) {
            perk_held = is_held ? trials[i].perk : PERK_NONE;
            if (trials[i].run() != is_held) {
                fail_msg("the trial of %s went wrong %s it",
                         content_name(content, SORT_PERK, trials[i].perk),
                         is_held ? "with" : "without");
            }
        }
    }
}

TEST(endless_offers_three_new_perks_after_each_level) {
    open_named("endless");
    give(TILE(key));
    give(TILE(smoke));
    for (int32_t depth = 1; depth <= 5; depth++) {
        win_level();
        play(10);
        assert_int_equal(world->run.depth, depth);
        const Offer offer = world->run.offer;
        for (int32_t row = 0; row < PERKS_OFFERED; row++) {
            assert_int_not_equal(offer.rows[row].perk, PERK_NONE);
            assert_int_not_equal(offer.rows[row].perk, offer.rows[(row + 1) % PERKS_OFFERED].perk);
            assert_int_equal(perks_stacks(world, offer.rows[row].perk), 0);
        }
        input.players[0].choice = 2;
        play(1);
        input.players[0].choice = 0;
        assert_int_equal(world->run.perks[depth - 1], offer.rows[1].perk);
        assert_int_equal(world->run.perks[depth], PERK_NONE);
        assert_true(world_is_running(world));
    }
    assert_int_equal(inventory_find(&player()->bag, TILE(key)), -1);
    assert_int_equal(inventory_find(&player()->bag, TILE(smoke)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(each_perk_does_what_it_says),
        SCENARIO(endless_offers_three_new_perks_after_each_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
