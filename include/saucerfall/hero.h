/* Superheroes: a name, health, damage and, for two of the three classes, a flag. */
#ifndef SAUCERFALL_HERO_H
#define SAUCERFALL_HERO_H

#include "saucerfall/common.h"

typedef struct SaucerfallHero SaucerfallHero;

typedef enum SaucerfallHeroClass {
    SAUCERFALL_PLAIN = 1,   /* has no flag */
    SAUCERFALL_CHARGED = 2, /* deals double damage while its flag, charged, is set */
    SAUCERFALL_FLYING = 3,  /* deals triple on a fair coin while its flag, flying, is set */
} SaucerfallHeroClass;

/* The name, which is copied, is 1 to 127 bytes with no control characters. Health and damage are
 * not negative. A plain hero's flag is false. Anything else is an error. */
SAUCERFALL_API SaucerfallHero *saucerfall_hero_create(SaucerfallHeroClass hero_class,
                                                      const char *name, int32_t health,
                                                      int32_t damage, bool flag,
                                                      SaucerfallError *error);

/* Plain: "Anonymous Superhero", 100, 8. Charged: "Anonymous ChargedSuperhero", 30, 10, false.
 * Flying: "Anonymous FlyingSuperhero", 40, 7, false. */
SAUCERFALL_API SaucerfallHero *saucerfall_hero_create_default(SaucerfallHeroClass hero_class,
                                                              SaucerfallError *error);

/* Accepts null. */
SAUCERFALL_API void saucerfall_hero_destroy(SaucerfallHero *hero);

SAUCERFALL_API SaucerfallHeroClass saucerfall_hero_class(const SaucerfallHero *hero);
SAUCERFALL_API const char *saucerfall_hero_name(const SaucerfallHero *hero); /* borrowed */
SAUCERFALL_API int32_t saucerfall_hero_health(const SaucerfallHero *hero);
SAUCERFALL_API int32_t saucerfall_hero_damage(const SaucerfallHero *hero);
SAUCERFALL_API bool saucerfall_hero_flag(const SaucerfallHero *hero);

/* These refuse what saucerfall_hero_create does, and then leave the hero as it was. */
SAUCERFALL_API bool saucerfall_hero_set_name(SaucerfallHero *hero, const char *name,
                                             SaucerfallError *error);
SAUCERFALL_API bool saucerfall_hero_set_health(SaucerfallHero *hero, int32_t health,
                                               SaucerfallError *error);
SAUCERFALL_API bool saucerfall_hero_set_damage(SaucerfallHero *hero, int32_t damage,
                                               SaucerfallError *error);
SAUCERFALL_API bool saucerfall_hero_set_flag(SaucerfallHero *hero, bool flag,
                                             SaucerfallError *error);

/* "SUPERHERO", "Name: ...", "Health: ..." and "Strength: ...", then "Suit Charged: ..." or
 * "Flying: ..." for those classes, with a newline between lines. The caller frees it with free().
 * Null if memory runs out. */
SAUCERFALL_API char *saucerfall_hero_describe(const SaucerfallHero *hero);

/* Whether class, name, health, damage and flag all match. Null equals nothing, not even null. */
SAUCERFALL_API bool saucerfall_hero_equals(const SaucerfallHero *a, const SaucerfallHero *b);

/* Lowers the target's health, never below 0, and returns the damage of the blow, which may be more
 * than the target had. An attacker at 0 health deals nothing.
 *
 * `*coin` is the state of the flying hero's coin: start it at any number, and pass it to every
 * attack. It changes only when the coin is tossed. */
SAUCERFALL_API int64_t saucerfall_hero_attack(const SaucerfallHero *attacker,
                                              SaucerfallHero *target, uint64_t *coin);

#endif
