/* Perks that a pack makes out of stats, triggers and effects. */
#include "content/perk_words.h"
#include "run/rewards.h"
#include "sim/effects/effect.h"
#include "sim/purse.h"
#include "sim/scenario.h"

static int32_t stacks_held;

static void define_perk(const char *keys) {
    Path data;
    assert_true(path_format(&data, NULL, "[perk trial]\n%s", keys));
    use_pack(data.text);
}

static void open_trial(const char *map, const char *things) {
    open_raid(map, things);
    for (int32_t stack = 0; stack < stacks_held; stack++) {
        perks_take(world, content_find(content, SORT_PERK, "trial"));
    }
}

/* Each row is for the stat, trigger or effect that has its name, and none may lack one. */
typedef struct PerkTrial {
    const char *name, *keys;
    int32_t (*measure)(void); /* more with the perk than without */
} PerkTrial;

static void run_trial(const PerkTrial *trials, int32_t count, const char *name, const char *key) {
    const PerkTrial *trial = trials;
    while (strcmp(trial->name, name) != 0) {
        if (++trial == trials + count) {
            fail_msg("`%s` has no trial", name);
            return;
        }
    }
    Path keys;
    assert_true(path_format(&keys, NULL, "%s = %s %s", key, name, trial->keys));
    define_perk(keys.text);
    stacks_held = 0;
    const int32_t without = trial->measure();
    stacks_held = 1;
    if (trial->measure() <= without) {
        fail_msg("`%s` made no difference", name);
    }
}

/* ---- Stats. */

static int32_t distance_walked(void) {
    open_trial(FIELD, "");
    hold(BUTTON_RIGHT, 30);
    return hero()->body.at.x;
}

static int32_t health_after(HitType type) {
    open_trial(FIELD, "");
    strike(hero(), type, 40);
    return health();
}

static int32_t health_after_a_blow(void) {
    return health_after(HIT_BLOW);
}

static int32_t health_after_a_blast(void) {
    return health_after(HIT_BLAST);
}

static int32_t ground_held_on_a_conveyor(void) {
    open_trial("<<<<<", "hero 4 0");
    play(60);
    return hero()->body.at.x;
}

static int32_t hits_of_a_punch(const char *things) {
    open_trial(FIELD, things);
    tap(BUTTON_ATTACK);
    return count(EVENT_HIT);
}

static int32_t hits_afar(void) {
    return hits_of_a_punch("student 10 8");
}

static int32_t hits_all_round(void) {
    return hits_of_a_punch("student 9 5\nstudent 11 5");
}

static int32_t treasure_drawn_in(void) {
    open_trial("A.$", "");
    play(5);
    return count(EVENT_COLLECTED);
}

static int32_t radius_of_a_call(void) {
    open_trial(FIELD, "");
    charged_ufo(KIND(simple_saucer));
    tap(BUTTON_CALL);
    return shown(the(KIND_STRIKE))->mark.radius;
}

static int32_t charge_in_a_second(void) {
    open_trial(FIELD, "simple_saucer 2 0");
    play(TICKS_PER_SECOND);
    return shown(the(KIND(simple_saucer)))->charge_percent;
}

static int32_t dashes_made(void) {
    open_trial(FIELD, "");
    for (int32_t taps = 0; taps < 100; taps++) {
        tap(BUTTON_DASH);
    }
    return count(EVENT_DASHED);
}

static int32_t bolts_from_a_mirror(void) {
    open_trial(FIELD, "");
    use(TILE(pocket_mirror));
    fire_laser_at(10, 5);
    await(EVENT_REFLECTED);
    return population(KIND_BOLT);
}

static int32_t shots_of_the_cannon(void) {
    open_trial(FIELD, "defender 10 5");
    world->sky.has_power = 1;
    await(EVENT_BOARDED);
    tap(BUTTON_ATTACK);
    return population(KIND_SHOT);
}

static int32_t distance_dashed(void) {
    open_trial(FIELD, "");
    tap(BUTTON_RIGHT | BUTTON_DASH);
    play(game()->dash_ticks);
    return hero()->body.at.x;
}

static int32_t distance_launched(void) {
    hits_of_a_punch("student 11 5");
    play(TICKS_PER_SECOND / 2);
    return the(KIND(student))->square.x;
}

static int32_t health_after_flames(void) {
    return health_after(HIT_ELEMENT);
}

static int32_t health_after_a_call(void) {
    radius_of_a_call();
    stand(KIND(goblin), 11, 5)->health = 1000;
    await(EVENT_STRUCK);
    return health();
}

static int32_t damage_of_a_call(void) {
    health_after_a_call();
    return last(EVENT_HIT)->amount;
}

static int32_t specials_used(Kind its_hero, EventType type) {
    options.heroes[0] = its_hero;
    open_trial(FIELD, "");
    options.heroes[0] = KIND_PLAIN;
    for (int32_t taps = 0; taps < 200; taps++) {
        hold(BUTTON_SPECIAL, 1);
        play(hero_is_flying(world, hero()) ? 60 : 1);
    }
    return count(type);
}

static int32_t swats_and_flights(void) {
    const int32_t flights = specials_used(KIND_FLYING, EVENT_TOOK_OFF);
    return int_min(flights, specials_used(KIND_PLAIN, EVENT_SWUNG));
}

static int32_t health_after_healing(void) {
    open_trial(FIELD, "");
    set_health(10);
    hero_heal(world, hero(), 20);
    return health();
}

static int32_t speed_of_a_newcomer(void) {
    open_trial(FIELD, "");
    play(1);
    return monster_reinforce(world, NULL, KIND(goblin), centre_of((Point){3, 5}))->speed;
}

static int32_t greed_that_follows(void) {
    open_trial(FIELD, "");
    return purse_greed_that_follows(world);
}

static int32_t price_in_a_shop(void) {
    open_trial(FIELD, "");
    world->run.route.columns[0].stops[0].reward = OFFER_SHOP;
    return rewards_next(world).rows[0].price;
}

TEST(every_stat_acts) {
    static const PerkTrial trials[] = {
        {"speed", "+20%", distance_walked},
        {"damage_taken", "-50%", health_after_a_blow},
        {"blast_damage", "-50%", health_after_a_blast},
        {"slipping", "-1", ground_held_on_a_conveyor},
        {"punch_reach", "+64", hits_afar},
        {"punch_sweep", "+1", hits_all_round},
        {"treasure_pull", "+80", treasure_drawn_in},
        {"ring_radius", "+15%", radius_of_a_call},
        {"charge_time", "-50%", charge_in_a_second},
        {"dash_rest", "-50%", dashes_made},
        {"bolts", "+1", bolts_from_a_mirror},
        {"cannon_shots", "+1", shots_of_the_cannon},
        {"price", "+50%", price_in_a_shop},
        {"healing", "+50%", health_after_healing},
        {"monster_speed", "+50%", speed_of_a_newcomer},
        {"greed", "+1", greed_that_follows},
        {"dash_reach", "+50%", distance_dashed},
        {"launch_squares", "+2", distance_launched},
        {"fire_damage", "-50%", health_after_flames},
        {"call_damage", "+50%", damage_of_a_call},
        {"own_call_damage", "-50%", health_after_a_call},
        {"special_recovery", "+100%", swats_and_flights},
    };
    for (Stat stat = STAT_NONE + 1; stat < STAT_COUNT; stat++) {
        run_trial(trials, COUNT_OF(trials), stat_names[stat], "stat");
    }
}

TEST(stacks_add_their_amounts_and_then_their_percents) {
    define_perk("stat = speed +10, speed +50%, bolts +1");
    stacks_held = 2;
    open_trial(FIELD, "");
    assert_int_equal(perk_stat(world, STAT_SPEED, 30), (30 + 2 * 10) * 2);
    assert_int_equal(bolts_from_a_mirror(), 3);
}

TEST(no_pile_of_stacks_takes_a_stat_out_of_bounds) {
    define_perk("stat = bolts +1000, speed +1000%, damage_taken -1000%");
    stacks_held = MOST_PERKS_HELD + 5;
    assert_int_equal(bolts_from_a_mirror(), 9);
    assert_int_equal(perks_stacks(world, tuning.perk_count - 1), MOST_PERKS_HELD);
    assert_int_equal(perk_stat(world, STAT_DAMAGE_TAKEN, 100), 0);
    open_trial("A.#.", "");
    hold(BUTTON_RIGHT, 30);
    assert_point(hero()->square, 1, 0);
}

/* ---- Triggers. Each trial's perk gives a potion. */

static int32_t potions(void) {
    int32_t total = 0;
    for (int32_t slot = 0; slot < player()->bag.size; slot++) {
        total += player()->bag.slots[slot] == TILE(potion);
    }
    return total;
}

static int32_t after_a_miss(void) {
    hits_of_a_punch("");
    return potions();
}

static int32_t after_a_kill(void) {
    hits_of_a_punch("student 11 5 health=1");
    return potions();
}

static int32_t after_a_collision(void) {
    hits_of_a_punch("student 11 5\nstudent 12 5");
    return potions();
}

static int32_t after_a_knock(void) {
    hits_of_a_punch("student 11 5");
    play(TICKS_PER_SECOND / 2);
    return potions();
}

static int32_t after_crossfire(void) {
    open_trial(FIELD, "student 3 8");
    fire_laser_at(3, 8);
    await(EVENT_BURST);
    return potions();
}

static int32_t after_a_call(void) {
    radius_of_a_call();
    return potions();
}

static int32_t after_a_downing(void) {
    open_trial(FIELD, "simple_saucer 2 0 health=1");
    strike(the(KIND(simple_saucer)), HIT_MISSILE, 1);
    return potions();
}

static int32_t after_treasure(void) {
    open_trial("A$.....$", "");
    walk_to(1, 0);
    return potions();
}

static int32_t after_the_special(void) {
    open_trial(FIELD, "");
    tap(BUTTON_SPECIAL);
    return potions();
}

static int32_t after_a_blow(void) {
    health_after_a_blow();
    return potions();
}

static int32_t after_a_fatal_blow(void) {
    open_trial(FIELD, "");
    strike(hero(), HIT_BLOW, THING_MAX_VALUE);
    return potions();
}

static int32_t after_a_while(void) {
    open_trial(FIELD, "");
    play(PERK_PULSE_TICKS);
    return potions();
}

static int32_t after_a_big_call(void) {
    open_trial(FIELD, "student 9 5\nstudent 11 5\nstudent 10 4");
    charged_ufo(KIND(simple_saucer));
    call_down();
    return potions();
}

static int32_t after_a_dash(void) {
    distance_dashed();
    return potions();
}

static void open_trial_as(Kind its_hero) {
    options.heroes[0] = its_hero;
    open_trial(FIELD, "");
    options.heroes[0] = KIND_PLAIN;
}

static int32_t after_a_charged_burst(void) {
    open_trial_as(KIND_CHARGED);
    tap(BUTTON_SPECIAL);
    strike(hero(), HIT_BLOW, 1);
    play(PERK_PULSE_TICKS);
    tap(BUTTON_ATTACK);
    return potions();
}

static int32_t after_a_flight(void) {
    open_trial_as(KIND_FLYING);
    tap(BUTTON_SPECIAL);
    await(EVENT_LANDED);
    return potions();
}

#define GIVES "\ndoes = give\ngives = potion"

TEST(every_trigger_fires) {
    static const PerkTrial trials[] = {
        {"punch_missed", GIVES, after_a_miss},
        {"punch_killed", GIVES, after_a_kill},
        {"punched_back", GIVES, after_a_knock},
        {"knocked_into", GIVES, after_a_collision},
        {"crossfire", GIVES, after_crossfire},
        {"ring", GIVES, after_a_call},
        {"ufo_downed", GIVES, after_a_downing},
        {"treasure", GIVES, after_treasure},
        {"alarm", GIVES, after_treasure},
        {"special", GIVES, after_the_special},
        {"hurt", GIVES, after_a_blow},
        {"falling", GIVES, after_a_fatal_blow},
        {"time", GIVES, after_a_while},
        {"killed", GIVES, after_a_kill},
        {"punch_hit", GIVES, after_a_collision},
        {"called", GIVES, after_a_call},
        {"call_landed", GIVES, after_a_big_call},
        {"big_call", GIVES, after_a_big_call},
        {"dash", GIVES, after_a_dash},
        {"dashing", GIVES, after_a_dash},
        {"caught", GIVES, after_a_charged_burst},
        {"discharge", GIVES, after_a_charged_burst},
        {"touchdown", GIVES, after_a_flight},
    };
    for (Trigger trigger = ON_NOTHING + 1; trigger < TRIGGER_COUNT; trigger++) {
        run_trial(trials, COUNT_OF(trials), trigger_names[trigger], "on");
        open_trial(FIELD, "");
        play(TICKS_PER_SECOND);
        assert_int_equal(potions() > 0, trigger == ON_TIME);
    }
}

static bool is_met_by_kill(const char *condition, Kind kind, AilmentType ailing) {
    Path keys;
    assert_true(path_format(&keys, NULL, "on = killed\nif = %s" GIVES, condition));
    define_perk(keys.text);
    stacks_held = 1;
    open_trial(FIELD, "");
    Entity *victim = stand(kind, 3, 3);
    victim->ailment.type = (int32_t)ailing;
    strike(victim, HIT_LASER, 100);
    return potions() > 0;
}

TEST(a_condition_lets_through_only_what_meets_it) {
    for (AilmentType ailing = AILMENT_NONE; ailing < AILMENT_COUNT; ailing++) {
        assert_int_equal(is_met_by_kill("burning", KIND(mite), ailing), ailing == AILMENT_BURNING);
        assert_int_equal(is_met_by_kill("frozen", KIND(mite), ailing), ailing == AILMENT_ICED);
        assert_int_equal(is_met_by_kill("shocked", KIND(mite), ailing), ailing == AILMENT_SHOCKED);
    }
    assert_true(is_met_by_kill("large", KIND(goblin), AILMENT_NONE));
    assert_false(is_met_by_kill("large", KIND(mite), AILMENT_NONE));
    define_perk("on = time\nif = flying" GIVES);
    assert_true(after_a_flight() > 0 && after_a_charged_burst() == 0);
    define_perk("on = time\nif = charged" GIVES);
    assert_true(after_a_flight() == 0 && after_a_charged_burst() > 0);
    define_perk("on = time\nif = beset" GIVES);
    assert_true(after_a_while() == 0 && after_a_knock() > 0);
}

static int32_t potions_for_treasures(const char *keys, int32_t stacks) {
    define_perk(keys);
    stacks_held = stacks;
    open_trial("A$$$$..$", "");
    walk_to(4, 0);
    return potions();
}

TEST(every_rest_and_once_thin_out_a_trigger_and_each_stack_acts) {
    assert_int_equal(potions_for_treasures("on = treasure" GIVES, 1), 4);
    assert_int_equal(potions_for_treasures("on = treasure\nevery = 2" GIVES, 1), 2);
    assert_int_equal(potions_for_treasures("on = treasure\nonce = yes" GIVES, 1), 1);
    assert_int_equal(potions_for_treasures("on = treasure\nonce = yes" GIVES, 3), 3);
    assert_int_equal(potions_for_treasures("on = treasure\nrest = 200" GIVES, 1), 1);
    play(200);
    walk_to(7, 0);
    assert_int_equal(potions(), 2);
}

/* ---- Effects. */

/* A hurt hero beside a door punches a goblin back, under a saucer, and then the perk has a moment
 * to show itself. */
static void punch_in_company(void) {
    open_trial(FIELD, "door 9 5\ngoblin 11 5 health=500\nsimple_saucer 2 0");
    set_health(50);
    world->tuning.game.launch_squares = 0;
    tap(BUTTON_ATTACK);
}

#define MEASURE(name, value)                                                                       \
    static int32_t name(void) {                                                                    \
        punch_in_company();                                                                        \
        return value;                                                                              \
    }

MEASURE(health_left, health())
MEASURE(potions_given, potions())
MEASURE(doors_opened, count(EVENT_UNLOCKED))
MEASURE(bombs_lit, population(KIND(lit_bomb)))
MEASURE(decoys, population(KIND(dummy)))
MEASURE(clouds, population(KIND(smoke_cloud)))
MEASURE(waves, population(KIND(shockwave)) + count(EVENT_HIT))
MEASURE(shells, population(KIND(shell)))
MEASURE(bolts, population(KIND_BOLT))
MEASURE(drones, population(KIND(drone)))
MEASURE(pulls, count(EVENT_PULLED))
MEASURE(strikes, population(KIND_STRIKE))
MEASURE(recharges, count(EVENT_CHARGED_UP))
MEASURE(hits, count(EVENT_HIT))
MEASURE(shielded, shown(hero())->looks &LOOK_SHIELDED)
MEASURE(swift, shown(hero())->looks &LOOK_SWIFT)
MEASURE(mirrored, shown(hero())->looks &LOOK_MIRRORED)
MEASURE(magnetic, shown(hero())->looks &LOOK_MAGNETIC)
MEASURE(frozen, the(KIND(goblin))->flags &FLAG_FROZEN)

static int32_t health_after_a_fatal_blow(void) {
    after_a_fatal_blow();
    return health();
}

static int32_t armour_after_the_alarm(void) {
    shots_of_the_cannon();
    the(KIND_DEFENDER)->health = 1;
    perks_fire(world, ON_ALARM, &(Cause){0});
    return the(KIND_DEFENDER)->health;
}

static int32_t money_after_a_blow(void) {
    open_trial(FIELD, "");
    world->run.mode_flags |= MODE_HAS_PURSE;
    strike(hero(), HIT_BLOW, 1);
    return world->run.money;
}

static int32_t strikes_after_a_call(void) {
    health_after_a_call();
    return population(KIND_STRIKE);
}

#define BACK "\non = punched_back\n"

TEST(every_effect_acts) {
    static const PerkTrial trials[] = {
        {"heal", BACK "amount = 10", health_left},
        {"give", BACK "gives = potion", potions_given},
        {"pay", "\non = hurt\namount = 5", money_after_a_blow},
        {"unlock", BACK, doors_opened},
        {"set_down", BACK "makes = lit_bomb", bombs_lit},
        {"decoy", BACK "amount = 60\nmakes = dummy", decoys},
        {"smoke", BACK "amount = 60\nmakes = smoke_cloud", clouds},
        {"shield", BACK "amount = 60", shielded},
        {"haste", BACK "amount = 60", swift},
        {"mirror", BACK "amount = 60", mirrored},
        {"magnet", BACK "amount = 60", magnetic},
        {"repair", "\non = alarm", armour_after_the_alarm},
        {"get_up", "\non = falling\namount = 10", health_after_a_fatal_blow},
        {"throw", BACK "makes = shockwave", waves},
        {"strike_around", BACK "amount = 100", hits},
        {"send_bolt", BACK, bolts},
        {"hit", BACK "amount = 100", hits},
        {"freeze", BACK "amount = 60", frozen},
        {"freeze_all", BACK "amount = 60", frozen},
        {"burst", BACK "amount = 60\nmakes = lit_bomb", bombs_lit},
        {"crash", BACK "amount = 60\nmakes = shell", shells},
        {"make", BACK "amount = 1\nmakes = drone", drones},
        {"keep", BACK "amount = 1\nmakes = drone", drones},
        {"pull", BACK "amount = 64", pulls},
        {"echo", "\non = call_landed\namount = 30", strikes_after_a_call},
        {"air_raid", BACK "amount = 30", strikes},
        {"recharge", BACK, recharges},
    };
    for (int32_t effect = 1; effect < effect_class_count; effect++) {
        run_trial(trials, COUNT_OF(trials), effect_classes[effect]->name, "does");
    }
}

/* ---- Chains. */

static int32_t hits_in_a_crowd_that_is_punched_for_each_kill(int32_t stacks) {
    define_perk("on = punch_killed\ndoes = strike_around\namount = 512");
    stacks_held = stacks;
    Buffer crowd = {0};
    for (int32_t i = 0; i < 40; i++) {
        buffer_printf(&crowd, "student %d %d health=%d\n", 11 + i % 8, 3 + i / 8,
                      i % 2 == 0 ? 1 : THING_MAX_VALUE);
    }
    const int32_t total = hits_of_a_punch(buffer_text(&crowd));
    buffer_free(&crowd);
    return total;
}

TEST(a_perk_that_triggers_itself_comes_to_an_end) {
    assert_in_range(hits_in_a_crowd_that_is_punched_for_each_kill(1), 41,
                    1 + 40 * PERK_DEEDS_A_TICK);
    assert_in_range(hits_in_a_crowd_that_is_punched_for_each_kill(MOST_PERKS_HELD), 41,
                    1 + 40 * PERK_DEEDS_A_TICK);
    assert_int_equal(world->cache.perks.depth, 0);
}

/* ---- Sentences. */

static void assert_sentence(const char *keys, int32_t stacks, const char *wanted) {
    Buffer sentence = {0};
    define_perk(keys);
    assert_true(
        perk_sentence(content, content_find(content, SORT_PERK, "trial"), stacks, &sentence, NULL));
    assert_string_equal(buffer_text(&sentence), wanted);
    buffer_free(&sentence);
}

#define GUNS                                                                                       \
    "about = {amount* gun} in {rest second}, {range square}, {monster_damage} each, {speed} %s}\n" \
    "stat = speed -15%\non = time\nrest = 90\ndoes = make\namount = 1\nmakes = gun\n"              \
    "[kind gun]\nlike = drone\nmakes = zap\n[kind zap]\nlike = lightning\nmonster_damage = "       \
    "7\nrange = 32"

TEST(a_sentence_takes_its_numbers_from_the_data_and_the_stacks) {
    assert_sentence(GUNS, 1, "1 gun in 1.5 seconds, 1 square, 7 each, 15% %s}");
    assert_sentence(GUNS, 3, "3 guns in 1.5 seconds, 1 square, 7 each, 45% %s}");
}

/* ---- Where perks come from. */

TEST(a_level_gives_its_own_perks) {
    define_perk("stat = bolts +1\nstacks = 0");
    open_text("perks: trial, lodestone, trial\n[map]\nA#$\n");
    assert_int_equal(perk_stat(world, STAT_BOLTS, 1), 3);
    assert_int_equal(scene()->hud.perks[1], PERK(lodestone));
    assert_true(play_until(EVENT_COLLECTED, 10));
}

TEST(three_of_a_family_bring_its_bonus_and_more_stack_it) {
    use_pack("[perk set]\nstat = bolts +1\nstacks = 0\n"
             "[perk member]\nstat = speed +1\nfamily = set");
    const Perk set = content_find(content, SORT_PERK, "set");
    open_raid(FIELD, "");
    perks_take(world, PERK(thorns));
    static const int32_t tiers[] = {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4};
    for (int32_t held = 1; held < COUNT_OF(tiers); held++) {
        perks_take(world, content_find(content, SORT_PERK, "member"));
        assert_int_equal(perks_of_family(world, set), held);
        assert_int_equal(perk_stat(world, STAT_BOLTS, 0), tiers[held]);
    }
}

TEST(a_perk_is_offered_until_its_stacks_are_held) {
    open_named("endless");
    for (Perk perk = PERK_NONE + 1; perk < tuning.perk_count; perk++) {
        world->tuning.perks[perk].stacks = perk == PERK(twin_bolts) ? 2 : 0;
    }
    for (int32_t depth = 1; depth <= 3; depth++) {
        win_level();
        assert_int_equal(world->run.offer.rows[0].perk, depth <= 2 ? PERK(twin_bolts) : PERK_NONE);
        assert_int_equal(world->run.offer.rows[1].perk, PERK_NONE);
        input.players[0].choice = 1;
        play(1);
    }
    assert_int_equal(world->run.depth, 4);
    assert_int_equal(perks_stacks(world, PERK(twin_bolts)), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(every_stat_acts),
        SCENARIO(stacks_add_their_amounts_and_then_their_percents),
        SCENARIO(no_pile_of_stacks_takes_a_stat_out_of_bounds),
        SCENARIO(every_trigger_fires),
        SCENARIO(every_rest_and_once_thin_out_a_trigger_and_each_stack_acts),
        SCENARIO(a_condition_lets_through_only_what_meets_it),
        SCENARIO(every_effect_acts),
        SCENARIO(a_sentence_takes_its_numbers_from_the_data_and_the_stacks),
        SCENARIO(a_perk_that_triggers_itself_comes_to_an_end),
        SCENARIO(a_level_gives_its_own_perks),
        SCENARIO(three_of_a_family_bring_its_bonus_and_more_stack_it),
        SCENARIO(a_perk_is_offered_until_its_stacks_are_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
