/* The H rules, as values and as they are played. H4 is in test_inheritance.c. */
#include "sim/scenario.h"

static const Kind classes[] = {KIND_PLAIN, KIND_CHARGED, KIND_FLYING};

static Superhero make(Kind kind, int32_t its_health, int32_t damage, bool flag) {
    Superhero made = {0};
    assert_true(kind == KIND_PLAIN     ? superhero_init(&made, "Ann", its_health, damage, NULL)
                : kind == KIND_CHARGED ? charged_init(&made, "Ann", its_health, damage, flag, NULL)
                                       : flying_init(&made, "Ann", its_health, damage, flag, NULL));
    return made;
}

static void assert_hero(Superhero made, Kind kind, const char *name, int32_t its_health,
                        int32_t damage, bool flag) {
    assert_int_equal(superhero_kind(&made), kind);
    assert_string_equal(superhero_name(&made), name);
    assert_int_equal(superhero_health(&made), its_health);
    assert_int_equal(superhero_damage(&made), damage);
    assert_int_equal(superhero_flag(&made), flag);
}

TEST(h1_a_superhero_has_name_health_and_damage) {
    assert_hero(make(KIND_PLAIN, 12, 34, false), KIND_PLAIN, "Ann", 12, 34, false);
    assert_hero(superhero_default(KIND_PLAIN), KIND_PLAIN, "Anonymous Superhero", 100, 8, false);
    open_raid("A", "");
    assert_hero(player()->hero, KIND_PLAIN, "Anonymous Superhero", 100, 8, false);
}

TEST(h1_bad_values_are_refused_and_change_nothing) {
    Superhero ann = make(KIND_PLAIN, 1, 2, false);
    char name[HERO_NAME_BYTES + 1] = {0};
    memset(name, 'a', HERO_NAME_BYTES - 2);
    memcpy(name + HERO_NAME_BYTES - 2, "é", sizeof "é");
    assert_false(superhero_set_name(&ann, name, NULL));
    assert_false(superhero_set_name(&ann, "", NULL));
    assert_false(superhero_set_name(&ann, "a\xff", NULL));
    assert_false(superhero_set_name(&ann, "a\nb", NULL));
    assert_false(superhero_init(&ann, "Bo", -1, 5, NULL));
    assert_false(superhero_init(&ann, "Bo", 5, -1, NULL));
    assert_false(superhero_set_flag(&ann, true, NULL));
    assert_hero(ann, KIND_PLAIN, "Ann", 1, 2, false);
    assert_true(superhero_set_name(&ann, name + 1, NULL));
    assert_string_equal(superhero_name(&ann), name + 1);
}

TEST(h2_a_charged_superhero_adds_a_flag) {
    assert_hero(make(KIND_CHARGED, 12, 34, true), KIND_CHARGED, "Ann", 12, 34, true);
    assert_hero(superhero_default(KIND_CHARGED), KIND_CHARGED, "Anonymous ChargedSuperhero", 30, 10,
                false);
}

TEST(h3_a_flying_superhero_adds_a_flag) {
    assert_hero(make(KIND_FLYING, 12, 34, true), KIND_FLYING, "Ann", 12, 34, true);
    assert_hero(superhero_default(KIND_FLYING), KIND_FLYING, "Anonymous FlyingSuperhero", 40, 7,
                false);
}

TEST(h5_an_attack_lowers_health_but_never_below_zero) {
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < COUNT_OF(classes); i++) {
        const Superhero attacker = make(classes[i], 5, 7, false);
        Superhero target = make(classes[(i + 1) % 3], 10, 1, false);
        superhero_attack(&attacker, &target, &rng);
        assert_int_equal(superhero_health(&target), 3);
        superhero_attack(&attacker, &target, &rng);
        assert_int_equal(superhero_health(&target), 0);
        assert_int_equal(superhero_health(&attacker), 5);
    }
}

TEST(h5_an_attacker_at_zero_health_deals_nothing) {
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < COUNT_OF(classes); i++) {
        const Superhero attacker = make(classes[i], 0, 7, true);
        Superhero target = make(KIND_PLAIN, 10, 1, false);
        assert_int_equal(superhero_attack(&attacker, &target, &rng), 0);
        assert_int_equal(superhero_health(&target), 10);
    }
}

TEST(h5_a_punch_in_a_raid_deals_the_heros_damage) {
    for (int32_t i = 0; i < COUNT_OF(classes); i++) {
        options.heroes[0] = classes[i];
        open_raid(FIELD, "goblin 11 5 health=100");
        tap(BUTTON_ATTACK);
        assert_int_equal(the(KIND(goblin))->health, 100 - superhero_damage(&player()->hero));
    }
}

TEST(h6_charged_attack_doubles) {
    Rng rng = rng_seeded(1);
    Superhero attacker = make(KIND_CHARGED, 5, 7, true);
    Superhero target = make(KIND_PLAIN, 100, 1, false);
    superhero_attack(&attacker, &target, &rng);
    assert_int_equal(superhero_health(&target), 86);
    assert_true(superhero_flag(&attacker));
    superhero_set_damage(&attacker, INT32_MAX, NULL);
    assert_int_equal(superhero_attack(&attacker, &target, &rng), INT64_C(2) * INT32_MAX);
    assert_int_equal(superhero_health(&target), 0);
}

TEST(h6_the_raid_spends_the_charge_afterwards) {
    options.heroes[0] = KIND_CHARGED;
    open_raid(FIELD, "goblin 11 5 health=100");
    superhero_set_flag(&player()->hero, true, NULL);
    tap(BUTTON_ATTACK);
    assert_int_equal(the(KIND(goblin))->health, 80);
    assert_false(superhero_flag(&player()->hero));
}

/* The bounds are four standard deviations. The second count would catch a coin that alternates. */
TEST(h7_flying_attack_triples_on_a_fair_coin) {
    Rng rng = rng_seeded(7);
    const Superhero attacker = make(KIND_FLYING, 5, 7, true);
    Superhero target = make(KIND_PLAIN, 3000000, 1, false);
    int32_t tripled = 0;
    int32_t repeats = 0;
    int64_t previous = 0;
    for (int32_t i = 0; i < 100000; i++) {
        const int64_t damage = superhero_attack(&attacker, &target, &rng);
        assert_true(damage == 7 || damage == 21);
        tripled += damage == 21;
        repeats += damage == previous;
        previous = damage;
    }
    print_message("%d of 100000 were tripled\n", tripled);
    assert_in_range(tripled, 50000 - 632, 50000 + 632);
    assert_in_range(repeats, 50000 - 632, 50000 + 632);
    assert_int_equal(superhero_health(&target), 3000000 - 700000 - 14 * tripled);
}

TEST(h7_no_coin_is_tossed_on_the_ground) {
    const Rng before = rng_seeded(1);
    Rng rng = before;
    const Superhero attacker = make(KIND_FLYING, 5, 7, false);
    Superhero target = make(KIND_PLAIN, 100, 1, false);
    assert_int_equal(superhero_attack(&attacker, &target, &rng), 7);
    assert_memory_equal(&rng, &before, sizeof rng);
}

TEST(h7_the_coin_is_tossed_in_a_raid) {
    options.heroes[0] = KIND_FLYING;
    int32_t tripled = 0;
    for (options.seed = 1; options.seed <= 40; options.seed++) {
        open_raid(FIELD, "goblin 11 5 health=100");
        tap(BUTTON_SPECIAL);
        tap(BUTTON_ATTACK);
        assert_true(last(EVENT_HIT)->amount == 7 || last(EVENT_HIT)->amount == 21);
        tripled += last(EVENT_HIT)->amount == 21;
    }
    assert_in_range(tripled, 8, 32);
}

static void assert_described(Superhero described, const char *last_line) {
    Buffer text = {0};
    Buffer expected = {0};
    superhero_describe(&described, &text);
    buffer_printf(&expected, "SUPERHERO\nName: Ann\nHealth: 12\nStrength: 34%s", last_line);
    assert_string_equal(buffer_text(&text), buffer_text(&expected));
    buffer_free(&expected);
    buffer_free(&text);
}

TEST(h8_describe_gives_the_exact_lines) {
    assert_described(make(KIND_PLAIN, 12, 34, false), "");
    assert_described(make(KIND_CHARGED, 12, 34, true), "\nSuit Charged: true");
    assert_described(make(KIND_CHARGED, 12, 34, false), "\nSuit Charged: false");
    assert_described(make(KIND_FLYING, 12, 34, true), "\nFlying: true");
    assert_described(make(KIND_FLYING, 12, 34, false), "\nFlying: false");
}

TEST(h9_heroes_are_equal_when_everything_matches) {
    Superhero all[14] = {make(KIND_CHARGED, 1, 2, true), make(KIND_FLYING, 1, 2, true)};
    for (int32_t i = 0; i < COUNT_OF(classes); i++) {
        Superhero *four = &all[2 + 4 * i];
        four[0] = make(classes[i], 1, 2, false);
        four[1] = make(classes[i], 9, 2, false);
        four[2] = make(classes[i], 1, 9, false);
        four[3] = four[0];
        superhero_set_name(&four[3], "ann", NULL);
    }
    for (int32_t a = 0; a < COUNT_OF(all); a++) {
        for (int32_t b = 0; b < COUNT_OF(all); b++) {
            const Superhero copy = all[b];
            assert_int_equal(superhero_equals(&all[a], &copy), a == b);
        }
        assert_false(superhero_equals(&all[a], NULL));
        assert_false(superhero_equals(NULL, &all[a]));
    }
    assert_false(superhero_equals(NULL, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(h1_a_superhero_has_name_health_and_damage),
        SCENARIO(h1_bad_values_are_refused_and_change_nothing),
        SCENARIO(h2_a_charged_superhero_adds_a_flag),
        SCENARIO(h3_a_flying_superhero_adds_a_flag),
        SCENARIO(h5_an_attack_lowers_health_but_never_below_zero),
        SCENARIO(h5_an_attacker_at_zero_health_deals_nothing),
        SCENARIO(h5_a_punch_in_a_raid_deals_the_heros_damage),
        SCENARIO(h6_charged_attack_doubles),
        SCENARIO(h6_the_raid_spends_the_charge_afterwards),
        SCENARIO(h7_flying_attack_triples_on_a_fair_coin),
        SCENARIO(h7_no_coin_is_tossed_on_the_ground),
        SCENARIO(h7_the_coin_is_tossed_in_a_raid),
        SCENARIO(h8_describe_gives_the_exact_lines),
        SCENARIO(h9_heroes_are_equal_when_everything_matches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
