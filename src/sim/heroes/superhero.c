#include "sim/heroes/superhero.h"

#include <string.h>

#include "base/text.h"
#include "sim/heroes/hero.h"

static const HeroClass *class_of(const Superhero *hero) {
    return hero_class_of_kind(superhero_kind(hero));
}

bool superhero_init(Superhero *hero, const char *name, int32_t health, int32_t damage,
                    Error *error) {
    Superhero made = {.kind = KIND_PLAIN};
    if (!superhero_set_name(&made, name, error) || !superhero_set_health(&made, health, error) ||
        !superhero_set_damage(&made, damage, error)) {
        return false;
    }
    *hero = made;
    return true;
}

Superhero superhero_default(Kind kind) {
    Superhero hero = {0};
    hero_class_of_kind(kind)->init_default(&hero);
    return hero;
}

bool superhero_set_name(Superhero *hero, const char *name, Error *error) {
    if (name == NULL || *name == '\0') {
        return error_set(error, "a hero's name cannot be empty");
    }
    if (!text_is_printable(name)) {
        return error_set(error, "a hero's name must be UTF-8 text with no control characters");
    }
    char padded[HERO_NAME_BYTES] = {0};
    if (!text_copy(padded, sizeof padded, name)) {
        return error_set(error, "a hero's name is too long: %zu bytes, and the limit is %d",
                         strlen(name), HERO_NAME_BYTES - 1);
    }
    memcpy(hero->name, padded, sizeof padded);
    return true;
}

bool superhero_set_health(Superhero *hero, int32_t health, Error *error) {
    if (health < 0) {
        return error_set(error, "a hero's health cannot be negative: %d", (int)health);
    }
    hero->health = health;
    return true;
}

bool superhero_set_damage(Superhero *hero, int32_t damage, Error *error) {
    if (damage < 0) {
        return error_set(error, "a hero's damage cannot be negative: %d", (int)damage);
    }
    hero->damage = damage;
    return true;
}

bool superhero_set_flag(Superhero *hero, bool flag, Error *error) {
    if (!class_of(hero)->has_flag) {
        return error_set(error, "a %s hero has no flag", class_of(hero)->entity.name);
    }
    hero->flag = flag;
    return true;
}

int64_t superhero_blow(const Superhero *attacker, Rng *rng) {
    return superhero_is_alive(attacker) ? class_of(attacker)->blow(attacker, rng) : 0;
}

int32_t superhero_take_damage(Superhero *hero, int64_t damage) {
    return health_reduce(&hero->health, damage);
}

int64_t superhero_attack(const Superhero *attacker, Superhero *target, Rng *rng) {
    const int64_t damage = superhero_blow(attacker, rng);
    superhero_take_damage(target, damage);
    return damage;
}

void superhero_describe(const Superhero *hero, Buffer *out) {
    class_of(hero)->describe(hero, out);
}

bool superhero_equals(const Superhero *a, const Superhero *b) {
    return a != NULL && b != NULL && class_of(a)->equals(a, b);
}

int64_t superhero_base_blow(const Superhero *hero, Rng *rng) {
    (void)rng;
    return superhero_damage(hero);
}

void superhero_base_describe(const Superhero *hero, Buffer *out) {
    buffer_printf(out, "SUPERHERO\nName: %s\nHealth: %d\nStrength: %d", superhero_name(hero),
                  (int)superhero_health(hero), (int)superhero_damage(hero));
}

bool superhero_base_equals(const Superhero *a, const Superhero *b) {
    return superhero_kind(a) == superhero_kind(b) &&
           strcmp(superhero_name(a), superhero_name(b)) == 0 &&
           superhero_health(a) == superhero_health(b) && superhero_damage(a) == superhero_damage(b);
}
