#include <saucerfall/hero.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"

static SaucerfallHero *make(SaucerfallHeroClass hero_class, int32_t damage, bool flag) {
    SaucerfallHero *hero = saucerfall_hero_create(hero_class, "Zoë", 50, damage, flag, NULL);
    assert_non_null(hero);
    return hero;
}

TEST(a_hero_is_made_changed_and_described) {
    SaucerfallHero *hero = saucerfall_hero_create_default(SAUCERFALL_CHARGED, NULL);
    assert_int_equal(saucerfall_hero_class(hero), SAUCERFALL_CHARGED);
    assert_string_equal(saucerfall_hero_name(hero), "Anonymous ChargedSuperhero");
    assert_int_equal(saucerfall_hero_health(hero), 30);
    assert_int_equal(saucerfall_hero_damage(hero), 10);
    assert_false(saucerfall_hero_flag(hero));

    SaucerfallHero *zoe = make(SAUCERFALL_CHARGED, 3, true);
    assert_false(saucerfall_hero_equals(hero, zoe));
    assert_true(saucerfall_hero_set_name(hero, "Zoë", NULL));
    assert_true(saucerfall_hero_set_health(hero, 50, NULL));
    assert_true(saucerfall_hero_set_damage(hero, 3, NULL));
    assert_true(saucerfall_hero_set_flag(hero, true, NULL));
    assert_true(saucerfall_hero_equals(hero, zoe));
    assert_false(saucerfall_hero_equals(hero, NULL));
    assert_false(saucerfall_hero_equals(NULL, NULL));

    char *text = saucerfall_hero_describe(hero);
    assert_string_equal(text, "SUPERHERO\nName: Zoë\nHealth: 50\nStrength: 3\nSuit Charged: true");
    free(text);
    saucerfall_hero_destroy(zoe);
    saucerfall_hero_destroy(hero);
}

TEST(a_bad_hero_is_refused_with_the_cause) {
    static const struct {
        const char *name, *cause;
        int hero_class, health, damage, flag;
    } cases[] = {
        {"A", "unknown hero class 0", 0, 1, 1, false},
        {"A", "unknown hero class 4", 4, 1, 1, false},
        {NULL, "name", 1, 1, 1, false},
        {"A\nB", "name", 2, 1, 1, false},
        {"A", "health", 3, -1, 1, false},
        {"A", "damage", 1, 1, -1, false},
        {"A", "no flag", 1, 1, 1, true},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        SaucerfallError error = {""};
        assert_null(saucerfall_hero_create((SaucerfallHeroClass)cases[i].hero_class, cases[i].name,
                                           cases[i].health, cases[i].damage, cases[i].flag,
                                           &error));
        assert_non_null(strstr(error.message, cases[i].cause));
    }
    assert_null(saucerfall_hero_create_default((SaucerfallHeroClass)-1, NULL));
}

TEST(the_coin_moves_on_only_when_it_is_tossed) {
    SaucerfallHero *flyer = make(SAUCERFALL_FLYING, INT32_MAX, false);
    SaucerfallHero *target = make(SAUCERFALL_PLAIN, 1, false);
    uint64_t coin = 0;
    assert_int_equal(saucerfall_hero_attack(flyer, target, &coin), INT32_MAX);
    assert_int_equal(saucerfall_hero_health(target), 0);
    assert_int_equal(coin, 0);

    saucerfall_hero_set_flag(flyer, true, NULL);
    int tripled = 0;
    for (int i = 0; i < 1000; i++) {
        tripled += saucerfall_hero_attack(flyer, target, &coin) == INT64_C(3) * INT32_MAX;
    }
    assert_in_range(tripled, 440, 560);
    saucerfall_hero_destroy(target);
    saucerfall_hero_destroy(flyer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hero_is_made_changed_and_described),
        cmocka_unit_test(a_bad_hero_is_refused_with_the_cause),
        cmocka_unit_test(the_coin_moves_on_only_when_it_is_tossed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
