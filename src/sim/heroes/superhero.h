/* The three classes of superhero as values: a name, health, damage and the class's flag.
 * A duel uses them as they are; in a game, each Player holds one. */
#pragma once

#include "base/buffer.h"
#include "base/rng.h"
#include "sim/ids.h"

enum {
    HERO_NAME_BYTES = 128 /* with the terminator */
};

/* Read and set through the accessors below. */
typedef struct Superhero {
    char name[HERO_NAME_BYTES];
    int32_t kind; /* KIND_NONE in a free seat */
    int32_t health, damage;
    int32_t flag; /* charged, or flying */
} Superhero;

/* These fail, and say why, for a negative number or a name that is empty, too long or not text. */
bool superhero_init(Superhero *hero, const char *name, int32_t health, int32_t damage,
                    Error *error);
bool charged_init(Superhero *hero, const char *name, int32_t health, int32_t damage, bool charged,
                  Error *error);
bool flying_init(Superhero *hero, const char *name, int32_t health, int32_t damage, bool flying,
                 Error *error);

/* The default hero of a class: KIND_PLAIN, KIND_CHARGED or KIND_FLYING. */
Superhero superhero_default(Kind kind);

bool superhero_set_name(Superhero *hero, const char *name, Error *error);
bool superhero_set_health(Superhero *hero, int32_t health, Error *error);
bool superhero_set_damage(Superhero *hero, int32_t damage, Error *error);

/* Fails for a plain hero, who has none. */
bool superhero_set_flag(Superhero *hero, bool flag, Error *error);

static inline Kind superhero_kind(const Superhero *hero) {
    return (Kind)hero->kind;
}

static inline const char *superhero_name(const Superhero *hero) {
    return hero->name;
}

static inline int32_t superhero_health(const Superhero *hero) {
    return hero->health;
}

static inline int32_t superhero_damage(const Superhero *hero) {
    return hero->damage;
}

static inline bool superhero_flag(const Superhero *hero) {
    return hero->flag != 0;
}

static inline bool superhero_is_alive(const Superhero *hero) {
    return hero->health > 0;
}

/* The damage of one attack, wide enough for three times any damage. */
int64_t superhero_blow(const Superhero *attacker, Rng *rng);

/* Returns the health that was lost. */
int32_t superhero_take_damage(Superhero *hero, int64_t damage);

/* One blow against another hero. Returns its damage, which may be more than the target had. */
int64_t superhero_attack(const Superhero *attacker, Superhero *target, Rng *rng);

void superhero_describe(const Superhero *hero, Buffer *out);

/* Either may be null, which equals nothing. */
bool superhero_equals(const Superhero *a, const Superhero *b);

/* The parent's methods, for the classes to call. */
int64_t superhero_base_blow(const Superhero *hero, Rng *rng);
void superhero_base_describe(const Superhero *hero, Buffer *out);
bool superhero_base_equals(const Superhero *a, const Superhero *b);
