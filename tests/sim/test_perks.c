/* Each perk has a trial, which must come out one way with it and the other way without. */
#include "sim/scenario.h"

static Perk perk_tried, perk_held;

static void open_trial(const char *map, const char *things) {
    const Kind its_hero = tuning.perks[perk_tried].hero;
    options.heroes[0] = its_hero != KIND_NONE ? its_hero : KIND_PLAIN;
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

static bool two_kills_hit_a_saucer(void) {
    open_trial(FIELD, "student 11 5 health=1\nstudent 9 5 health=1\nsimple_saucer 2 0");
    hold(BUTTON_ATTACK, 2 * game()->punch_ticks);
    return count(EVENT_UFO_HIT) > 0 || play_until(EVENT_UFO_HIT, 200);
}

static bool a_mark_holds_a_monster(void) {
    open_trial(FIELD, "student 11 5");
    charged_ufo(KIND(simple_saucer));
    tap(BUTTON_CALL);
    play(20);
    return (shown(the(KIND(student)))->looks & LOOK_FROZEN) != 0;
}

static bool a_returned_laser_is_two_bolts(void) {
    open_trial(FIELD, "");
    use(TILE(pocket_mirror));
    fire_laser_at(10, 5);
    await(EVENT_REFLECTED);
    return population(KIND_BOLT) == 2;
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

/* ---- Most trials do one thing near a tough monster that stands still, and see what becomes of it.
 */

enum {
    TOUGH = 1000,
    NEIGHBOUR = 2, /* squares north of the hero */
    BYSTANDER = 3, /* which is out of a plain call */
};

static Entity *witness;

static void open_with_witness(int32_t squares_off) {
    open_trial(FIELD, "");
    witness = stand(KIND(goblin), 10, 5 - squares_off);
    witness->health = witness->max_health = TOUGH;
    witness->mood = MOOD_ALERT;
}

static bool is_hurt(void) {
    return witness->health < TOUGH;
}

static bool ails(AilmentType type) {
    for (int32_t tick = 0; tick < TICKS_PER_SECOND && witness->ailment.type != (int32_t)type;
         tick++) {
        play(1);
    }
    return witness->ailment.type == (int32_t)type;
}

static bool is_soon_hurt(void) {
    play(TICKS_PER_SECOND);
    return is_hurt();
}

static void do_nothing(void) {
}

static void call(void) {
    charged_ufo(KIND(simple_saucer));
    call_down();
}

static void punch(void) {
    stand(KIND(goblin), 10, 4)->health = 1;
    tap(BUTTON_ATTACK);
}

static void dash_away(void) {
    tap(BUTTON_DASH);
}

static void dash_north(void) {
    tap(BUTTON_UP | BUTTON_DASH);
}

static void use_special(void) {
    tap(BUTTON_SPECIAL);
}

static void catch_a_laser(void) {
    use_special();
    Entity *laser = laser_fire(world, hero(), (Point){0, 1});
    laser->player = -1;
    play(2);
}

static void catch_and_burst(void) {
    catch_a_laser();
    tap(BUTTON_ATTACK);
}

static void fly_and_land(void) {
    use_special();
    use_special();
    assert_true(count(EVENT_LANDED) > 0 || play_until(EVENT_LANDED, 10));
}

/* They die of the sky, one after another, on the square beside the witness. */
static void kill_many(AilmentType ailing) {
    for (int32_t i = 0; i < 15; i++) {
        Entity *victim = stand(KIND(goblin), 11, witness->square.y);
        victim->ailment.type = (int32_t)ailing;
        strike(victim, HIT_LASER, TOUGH);
    }
}

static void kill_burning(void) {
    kill_many(AILMENT_BURNING);
}

static void kill_frozen(void) {
    kill_many(AILMENT_ICED);
}

static void kill_stunned(void) {
    kill_many(AILMENT_SHOCKED);
}

#define TRIAL(name, squares_off, deed, verdict)                                                    \
    static bool name(void) {                                                                       \
        open_with_witness(squares_off);                                                            \
        deed();                                                                                    \
        return verdict;                                                                            \
    }

TRIAL(bystander_burns_in_time, BYSTANDER, do_nothing, ails(AILMENT_BURNING))
TRIAL(bystander_freezes_in_time, BYSTANDER, do_nothing, ails(AILMENT_ICED))
TRIAL(bystander_is_stunned_in_time, BYSTANDER, do_nothing, ails(AILMENT_SHOCKED))
TRIAL(bystander_is_hurt_in_time, BYSTANDER, do_nothing, is_soon_hurt())
TRIAL(neighbour_burns_in_time, NEIGHBOUR, do_nothing, ails(AILMENT_BURNING))
TRIAL(neighbour_freezes_in_time, NEIGHBOUR, do_nothing, ails(AILMENT_ICED))
TRIAL(neighbour_is_hurt_in_time, NEIGHBOUR, do_nothing, is_soon_hurt())
TRIAL(a_call_lights_a_bystander, BYSTANDER, call, ails(AILMENT_BURNING))
TRIAL(a_call_freezes_a_bystander, BYSTANDER, call, ails(AILMENT_ICED))
TRIAL(a_call_stuns_a_bystander, BYSTANDER, call, ails(AILMENT_SHOCKED))
TRIAL(a_call_hurts_a_bystander, BYSTANDER, call, is_soon_hurt())
TRIAL(a_punch_stuns_a_bystander, BYSTANDER, punch, ails(AILMENT_SHOCKED))
TRIAL(a_punch_hurts_a_neighbour, NEIGHBOUR, punch, is_soon_hurt())
TRIAL(a_dash_lights_what_it_passes, NEIGHBOUR, dash_north, ails(AILMENT_BURNING))
TRIAL(a_dash_hurts_what_it_passes, NEIGHBOUR, dash_north, is_soon_hurt())
TRIAL(a_dash_leaves_what_stuns, NEIGHBOUR, dash_away, ails(AILMENT_SHOCKED))
TRIAL(a_dash_hurts_a_bystander, BYSTANDER, dash_away, is_soon_hurt())
TRIAL(burnt_monsters_light_a_bystander, BYSTANDER, kill_burning, ails(AILMENT_BURNING))
TRIAL(burnt_monsters_hurt_a_neighbour, BYSTANDER, kill_burning, is_soon_hurt())
TRIAL(frozen_monsters_freeze_a_bystander, BYSTANDER, kill_frozen, ails(AILMENT_ICED))
TRIAL(stunned_monsters_stun_a_bystander, BYSTANDER, kill_stunned, ails(AILMENT_SHOCKED))
TRIAL(kills_hurt_a_bystander, BYSTANDER, kill_frozen, is_soon_hurt())
TRIAL(the_special_shields, BYSTANDER, use_special, player()->shield > 0)
TRIAL(the_special_hurts_a_bystander, BYSTANDER, use_special, is_soon_hurt())
TRIAL(a_catch_hurts_a_bystander, BYSTANDER, catch_a_laser, is_soon_hurt())
TRIAL(a_catch_hurts_a_neighbour, NEIGHBOUR, catch_a_laser, is_soon_hurt())
TRIAL(a_charged_suit_stuns, NEIGHBOUR, catch_a_laser, ails(AILMENT_SHOCKED))
TRIAL(a_burst_stuns_a_bystander, BYSTANDER, catch_and_burst, ails(AILMENT_SHOCKED))
TRIAL(a_flight_hurts_a_bystander, BYSTANDER, use_special, is_soon_hurt())
TRIAL(a_landing_shields, BYSTANDER, fly_and_land, player()->shield > 0)
TRIAL(a_landing_hurts_a_neighbour, NEIGHBOUR, fly_and_land, is_soon_hurt())

/* ---- The rest. */

static bool a_bomb_and_flames_do_not_hurt(void) {
    const bool is_spared = a_bomb_does_not_hurt();
    player()->safe = 0;
    set_health(100);
    strike(hero(), HIT_ELEMENT, 10);
    assert_int_equal(health() == 100, is_spared);
    return is_spared;
}

static bool burnt_monsters_heal(void) {
    open_with_witness(BYSTANDER);
    set_health(50);
    kill_burning();
    return health() > 50;
}

static bool kills_pay(void) {
    open_with_witness(BYSTANDER);
    world->run.mode_flags |= MODE_HAS_PURSE;
    kill_burning();
    return world->run.money > 0;
}

static bool a_punch_shatters(void) {
    open_trial(FIELD, "goblin 11 5 health=100");
    tap(BUTTON_ATTACK);
    return play_until(EVENT_KILLED, 30);
}

static bool a_blow_is_dulled_and_freezes(void) {
    open_with_witness(BYSTANDER);
    strike(hero(), HIT_BLOW, 20);
    return health() > 80 && ails(AILMENT_ICED);
}

static bool a_blow_hurts_more_and_prices_fall(void) {
    open_trial(FIELD, "");
    strike(hero(), HIT_BLOW, 20);
    return health() < 80 && perk_stat(world, STAT_PRICE, 100) < 100;
}

static bool recharges(void (*deed)(void)) {
    open_with_witness(BYSTANDER);
    Entity *saucer = charged_ufo(KIND(simple_saucer));
    saucer->charge = 0;
    deed();
    return call_charge_percent(world, saucer) == 100;
}

static bool stunned_monsters_recharge_a_saucer(void) {
    return recharges(kill_stunned);
}

static bool a_catch_recharges(void) {
    return recharges(catch_a_laser);
}

static bool a_big_call_stuns_far_off(void) {
    open_with_witness(4);
    for (int32_t column = 9; column <= 11; column++) {
        stand(KIND(mite), column, 4);
    }
    call();
    return ails(AILMENT_SHOCKED);
}

static bool a_monster_flies_far_and_lands_hard(void) {
    open_trial(FIELD, "student 11 5 health=500");
    tap(BUTTON_ATTACK);
    return play_until(EVENT_BLASTED, 40) &&
           square_of(last(EVENT_BLASTED)->at).x > 11 + game()->launch_squares &&
           count(EVENT_HIT) == 2;
}

static bool a_call_drags_in_a_monster(void) {
    open_with_witness(5);
    call();
    return is_hurt();
}

static bool a_call_is_wide_and_a_dash_leaves_it(void) {
    open_trial(FIELD, "");
    charged_ufo(KIND(snowflake));
    tap(BUTTON_CALL);
    const int32_t radius = shown(the(KIND_STRIKE))->mark.radius;
    tap(BUTTON_DASH);
    await(EVENT_STRUCK);
    assert_int_equal(health(), 100);
    return radius > numbers(KIND(snowflake))->blast;
}

static bool a_saucer_charges_early(void) {
    open_trial(FIELD, "simple_saucer 2 0");
    return play_until(EVENT_CHARGED_UP, numbers(KIND(simple_saucer))->charge - 10);
}

static void stand_in_a_call(void) {
    open_with_witness(1);
    charged_ufo(KIND(simple_saucer));
    tap(BUTTON_CALL);
    await(EVENT_STRUCK);
}

static bool a_call_hurts_both_sides_more(void) {
    stand_in_a_call();
    return witness->health < TOUGH - numbers(KIND_STRIKE)->monster_damage &&
           health() < 100 - numbers(KIND_STRIKE)->damage;
}

static bool a_call_lands_twice_and_hurts_once(void) {
    stand_in_a_call();
    play(3 * TICKS_PER_SECOND);
    assert_int_equal(health(), 100 - numbers(KIND_STRIKE)->damage);
    return count(EVENT_STRUCK) == 2;
}

static bool a_call_does_not_hurt(void) {
    stand_in_a_call();
    assert_true(is_hurt());
    return health() == 100;
}

static bool a_saucer_strikes_unasked(void) {
    open_with_witness(1);
    charged_ufo(KIND(simple_saucer));
    return is_soon_hurt() && health() == 100;
}

static bool a_wreck_falls_in_pieces(void) {
    open_with_witness(BYSTANDER);
    strike(charged_ufo(KIND(simple_saucer)), HIT_MISSILE, 1);
    strike(the(KIND(simple_saucer)), HIT_MISSILE, 1);
    play(TICKS_PER_SECOND);
    return witness->health < TOUGH - numbers(KIND_WRECK)->monster_damage;
}

static bool treasure_hurts_a_bystander(void) {
    open_trial("A$.....$", "student 5 0 health=500");
    walk_to(1, 0);
    return play_until(EVENT_HIT, TICKS_PER_SECOND);
}

static bool treasure_heals(void) {
    open_trial("A$$$.....$", "");
    set_health(50);
    walk_to(3, 0);
    return health() > 50;
}

typedef struct Trial {
    const char *perk;
    bool (*run)(void);
} Trial;

static void run_trial(const Trial *trial) {
    perk_tried = testing_find(SORT_PERK, trial->perk);
    for (int32_t is_held = 0; is_held <= 1; is_held++) {
        perk_held = is_held ? perk_tried : PERK_NONE;
        if (trial->run() != is_held) {
            fail_msg("the trial of %s went wrong %s it", trial->perk, is_held ? "with" : "without");
        }
    }
}

static const Trial trials[] = {
    {"fire", bystander_burns_in_time},
    {"kindling", a_call_lights_a_bystander},
    {"hot_heels", a_dash_lights_what_it_passes},
    {"flying_sparks", burnt_monsters_light_a_bystander},
    {"bomb_pouch", the_alarm_gives_a_bomb},
    {"blast_proof", a_bomb_and_flames_do_not_hurt},
    {"chain_reaction", burnt_monsters_hurt_a_neighbour},
    {"hearth", burnt_monsters_heal},
    {"sun_wheel", neighbour_burns_in_time},
    {"frost", neighbour_freezes_in_time},
    {"cold_snap", a_call_freezes_a_bystander},
    {"hailstorm", bystander_freezes_in_time},
    {"sure_foot", a_conveyor_has_no_hold},
    {"frost_fist", a_punch_shatters},
    {"shatter", frozen_monsters_freeze_a_bystander},
    {"ice_armour", a_blow_is_dulled_and_freezes},
    {"blizzard", neighbour_freezes_in_time},
    {"shock", bystander_is_stunned_in_time},
    {"live_wire", a_call_stuns_a_bystander},
    {"thunder_fist", a_punch_stuns_a_bystander},
    {"static_step", a_dash_leaves_what_stuns},
    {"overload", stunned_monsters_recharge_a_saucer},
    {"ball_lightning", a_big_call_stuns_far_off},
    {"thunderhead", stunned_monsters_stun_a_bystander},
    {"second_wind", one_fatal_blow_is_survived},
    {"herding", a_punch_hurts_a_neighbour},
    {"shockwave", a_missed_punch_hits_afar},
    {"bowling", a_monster_flies_far_and_lands_hard},
    {"thorns", a_charging_ram_dies_of_the_blow_that_it_deals},
    {"tar_rings", a_mark_holds_a_monster},
    {"stampede", a_dash_hurts_what_it_passes},
    {"whirlwind", a_punch_hits_both_sides},
    {"afterimage", the_special_leaves_a_decoy},
    {"undertow", a_call_drags_in_a_monster},
    {"calling", a_call_hurts_a_bystander},
    {"broad_beam", a_call_is_wide_and_a_dash_leaves_it},
    {"hotline", a_saucer_charges_early},
    {"starburst", a_call_hurts_a_bystander},
    {"scavenger", burnt_monsters_heal},
    {"overcharge", a_call_hurts_both_sides_more},
    {"echo", a_call_lands_twice_and_hurts_once},
    {"storms_eye", a_call_does_not_hurt},
    {"greed", neighbour_is_hurt_in_time},
    {"coin_toss", treasure_hurts_a_bystander},
    {"gold_rush", treasure_gives_speed},
    {"lodestone", treasure_comes_through_a_wall},
    {"bounty", kills_pay},
    {"golden_apple", treasure_heals},
    {"blood_money", a_blow_hurts_more_and_prices_fall},
    {"jackpot", kills_hurt_a_bystander},
    {"defender", bystander_is_hurt_in_time},
    {"uppercut", two_kills_hit_a_saucer},
    {"twin_bolts", a_returned_laser_is_two_bolts},
    {"rocket_pod", a_dash_hurts_a_bystander},
    {"wreckage", a_wreck_falls_in_pieces},
    {"sentry", a_call_hurts_a_bystander},
    {"triple_cannon", the_defender_fires_three},
    {"squadron", a_saucer_strikes_unasked},
    {"swat", the_special_shields},
    {"backhand", the_special_hurts_a_bystander},
    {"long_drive", a_catch_hurts_a_bystander},
    {"home_run", the_special_hurts_a_bystander},
    {"guard", a_catch_recharges},
    {"capacitor", a_burst_stuns_a_bystander},
    {"riposte", a_catch_hurts_a_neighbour},
    {"dynamo", a_charged_suit_stuns},
    {"flight", a_landing_shields},
    {"dive_bomb", a_landing_hurts_a_neighbour},
    {"payload", a_flight_hurts_a_bystander},
    {"jet_stream", a_dash_hurts_a_bystander},
};

TEST(each_perk_and_set_bonus_does_what_it_says) {
    bool is_tried[MAX_NAMED] = {[PERK_NONE] = true};
    for (int32_t i = 0; i < COUNT_OF(trials); i++) {
        run_trial(&trials[i]);
        is_tried[perk_tried] = true;
    }
    for (Perk perk = PERK_NONE + 1; perk < tuning.perk_count; perk++) {
        assert_true(is_tried[perk] || tuning.perks[perk].stacks == 0);
        assert_true(is_tried[tuning.perks[perk].family]);
    }
}

TEST(each_family_has_every_rarity_and_can_earn_its_bonus) {
    for (Perk perk = PERK_NONE + 1; perk < tuning.perk_count; perk++) {
        const Perk family = tuning.perks[perk].family;
        int32_t rarities = 0;
        int32_t stacks = 0;
        for (const PerkTuning *other = tuning.perks; other < tuning.perks + tuning.perk_count;
             other++) {
            rarities |= other->family == family ? 1 << other->rarity : 0;
            stacks += other->family == family ? other->stacks : 0;
        }
        assert_int_equal(family != PERK_NONE, tuning.perks[perk].stacks > 0);
        assert_true(family == PERK_NONE ||
                    (rarities == (1 << RARITY_COUNT) - 1 && perks_tiers(stacks) >= 2 &&
                     tuning.perks[family].hero == tuning.perks[perk].hero));
    }
}

TEST(no_sentence_has_a_number_typed_into_it) {
    for (Perk perk = PERK_NONE + 1; perk < tuning.perk_count; perk++) {
        assert_null(tuning.perks[perk].stacks > 0
                        ? strpbrk(content->perks[perk].about, "0123456789")
                        : NULL);
    }
}

TEST(endless_offers_three_useful_perks_after_each_level) {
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
            const PerkTuning *offered = &tuning.perks[offer.rows[row].perk];
            assert_true(perks_stacks(world, offer.rows[row].perk) < offered->stacks);
            assert_true(offered->hero == KIND_NONE || offered->hero == KIND_PLAIN);
        }
        const int32_t stacks = perks_stacks(world, offer.rows[1].perk);
        input.players[0].choice = 2;
        play(1);
        input.players[0].choice = 0;
        assert_int_equal(perks_stacks(world, offer.rows[1].perk), stacks + 1);
        assert_true(world_is_running(world));
    }
    assert_int_equal(inventory_find(&player()->bag, TILE(key)), -1);
    assert_int_equal(inventory_find(&player()->bag, TILE(smoke)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(each_perk_and_set_bonus_does_what_it_says),
        SCENARIO(each_family_has_every_rarity_and_can_earn_its_bonus),
        SCENARIO(no_sentence_has_a_number_typed_into_it),
        SCENARIO(endless_offers_three_useful_perks_after_each_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
