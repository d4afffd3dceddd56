/* saucerfall/hero.h, over the simulation's own Superhero. */
#include <stdlib.h>

#include "library/library.h"

_Static_assert((int)SAUCERFALL_PLAIN == KIND_PLAIN && (int)SAUCERFALL_CHARGED == KIND_CHARGED &&
                   (int)SAUCERFALL_FLYING == KIND_FLYING,
               "a public class is its Kind");

Kind library_hero_kind(SaucerfallHeroClass hero_class, SaucerfallError *error) {
    if (hero_class >= SAUCERFALL_PLAIN && hero_class <= SAUCERFALL_FLYING) {
        return (Kind)hero_class;
    }
    Error cause;
    error_set(&cause, "unknown hero class %d", (int)hero_class);
    library_fail(error, &cause);
    return KIND_NONE;
}

SaucerfallHero *saucerfall_hero_create_default(SaucerfallHeroClass hero_class,
                                               SaucerfallError *error) {
    const Kind kind = library_hero_kind(hero_class, error);
    SaucerfallHero *hero = kind == KIND_NONE ? NULL : library_allocate(sizeof *hero, error);
    if (hero != NULL) {
        hero->superhero = superhero_default(kind);
    }
    return hero;
}

SaucerfallHero *saucerfall_hero_create(SaucerfallHeroClass hero_class, const char *name,
                                       int32_t health, int32_t damage, bool flag,
                                       SaucerfallError *error) {
    SaucerfallHero *hero = saucerfall_hero_create_default(hero_class, error);
    if (hero != NULL && saucerfall_hero_set_name(hero, name, error) &&
        saucerfall_hero_set_health(hero, health, error) &&
        saucerfall_hero_set_damage(hero, damage, error) &&
        saucerfall_hero_set_flag(hero, flag, error)) {
        return hero;
    }
    saucerfall_hero_destroy(hero);
    return NULL;
}

void saucerfall_hero_destroy(SaucerfallHero *hero) {
    free(hero);
}

SaucerfallHeroClass saucerfall_hero_class(const SaucerfallHero *hero) {
    return (SaucerfallHeroClass)superhero_kind(&hero->superhero);
}

const char *saucerfall_hero_name(const SaucerfallHero *hero) {
    return superhero_name(&hero->superhero);
}

int32_t saucerfall_hero_health(const SaucerfallHero *hero) {
    return superhero_health(&hero->superhero);
}

int32_t saucerfall_hero_damage(const SaucerfallHero *hero) {
    return superhero_damage(&hero->superhero);
}

bool saucerfall_hero_flag(const SaucerfallHero *hero) {
    return superhero_flag(&hero->superhero);
}

bool saucerfall_hero_set_name(SaucerfallHero *hero, const char *name, SaucerfallError *error) {
    Error cause;
    return superhero_set_name(&hero->superhero, name, &cause) || library_fail(error, &cause);
}

bool saucerfall_hero_set_health(SaucerfallHero *hero, int32_t health, SaucerfallError *error) {
    Error cause;
    return superhero_set_health(&hero->superhero, health, &cause) || library_fail(error, &cause);
}

bool saucerfall_hero_set_damage(SaucerfallHero *hero, int32_t damage, SaucerfallError *error) {
    Error cause;
    return superhero_set_damage(&hero->superhero, damage, &cause) || library_fail(error, &cause);
}

bool saucerfall_hero_set_flag(SaucerfallHero *hero, bool flag, SaucerfallError *error) {
    Error cause;
    /* A plain hero's flag reads as false, so it may be set to that. */
    return flag == saucerfall_hero_flag(hero) ||
           superhero_set_flag(&hero->superhero, flag, &cause) || library_fail(error, &cause);
}

char *saucerfall_hero_describe(const SaucerfallHero *hero) {
    Buffer text = {0};
    superhero_describe(&hero->superhero, &text);
    return library_release_text(&text);
}

bool saucerfall_hero_equals(const SaucerfallHero *a, const SaucerfallHero *b) {
    return a != NULL && b != NULL && superhero_equals(&a->superhero, &b->superhero);
}

int64_t saucerfall_hero_attack(const SaucerfallHero *attacker, SaucerfallHero *target,
                               uint64_t *coin) {
    Rng rng = {.low = (uint32_t)*coin, .high = (uint32_t)(*coin >> 32)};
    const int64_t damage = superhero_attack(&attacker->superhero, &target->superhero, &rng);
    *coin = (uint64_t)rng.high << 32 | rng.low;
    return damage;
}
