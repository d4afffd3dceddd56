/* What the bosses share. A boss is a table of three stages, one for each third of its health. A
 * stage says what use of the sky hurts it, and where its meteors fall. */
#pragma once

#include "sim/monsters/monster.h"
#include "sim/sky/ufo.h"

typedef enum Weakness {
    WEAK_TO_CALLS,
    WEAK_AFTER_ATTACK,     /* its own stomp or charge drops its shield for its `time` */
    WEAK_TO_SLAUGHTER,     /* so does one call that kills a crowd; a boss in the sky takes a hit */
    WEAK_TO_PUNCHES,       /* once a call has bared it */
    WEAK_TO_OTHER_ELEMENT, /* than its own */
    WEAK_TO_CHANGE,        /* it is proof for a while against the element that last hurt it */
    WEAK_AT_ROOTS,         /* it sets down burrows, its roots, and is hurt as each closes */
    WEAK_IN_BEAM,          /* which carries a called shot up to it */
    WEAK_TO_BOLTS,         /* that its monsters bounce up */
    WEAK_TO_SHOTS,         /* of the Defender, as well as to those bolts */
} Weakness;

/* Where its meteors fall. */
typedef enum Barrage {
    BARRAGE_WALL, /* across a hero's way */
    BARRAGE_RAY,  /* along a line from the boss through them */
    BARRAGE_RING, /* round where they are going, and on it */
} Barrage;

typedef struct BossStage {
    Weakness weakness;
    Barrage barrage;
    int32_t meteors;
    bool charges; /* on the ground */
} BossStage;

enum {
    BOSS_PHASES = 3,
    SLAUGHTER_KILLS = 5,
};

typedef struct BossClass {
    union {
        EntityClass entity;
        MonsterClass monster;
        UfoClass ufo;
    };
    BossStage stages[BOSS_PHASES];
    Weakness plainest; /* in place of one that needs monsters which its kind does not make */
} BossClass;

typedef struct BossState {
    UfoState ufo;
    int32_t open_ticks; /* for which it is unshielded, bare, or proof against an element */
    union {             /* whichever the stage's weakness needs; each begins a stage afresh */
        int32_t roots_standing;
        int32_t last_slaughter; /* the number of a call */
        int32_t worn_element;
        int32_t dents; /* by the Defender's shots, since the last hit */
    };
    int32_t rest_ticks; /* until the next barrage */
    int32_t turns;
} BossState;

/* boss.c */
void boss_start(World *world, Entity *self);
void boss_start_aloft(World *world, Entity *self);

/* 1, 2 or 3, by thirds of its health. */
int32_t boss_phase(const Entity *self);
const BossStage *boss_stage(const Entity *self);
Weakness boss_weakness(const World *world, const Entity *self);

/* Each tick: keeps saucers in the sky to be called, and is hurt by the loss of its monsters. */
void boss_watch(World *world, Entity *self);

void boss_step_aloft(World *world, Entity *self);

/* Takes a hit that has got through, and announces a new phase or its defeat. */
void boss_take_hit(World *world, Entity *self, const Hit *hit);

/* Of all those that are left, together. */
int32_t bosses_health_percent(const World *world);

/* summons.c. What a boss `makes` is told apart by class. */
typedef enum Role {
    ROLE_METEOR,
    ROLE_ROOT,
    ROLE_SWARMER,
    ROLE_GUARD,
} Role;

/* The first that it makes in that role, or KIND_NONE. */
Kind boss_makes(const World *world, const Entity *self, Role role);

/* Drops its stage's barrage on a hero, who may be null, and makes up the numbers of its monsters.
 */
void boss_summon(World *world, Entity *self, const Entity *quarry);

/* The part of a class that the bosses in the sky share. */
#define FLAGSHIP(its_name)                                                                         \
    .name = (its_name),                                                                            \
    .keys = "health damage speed size range windup reload score time makes launches brood",        \
    .family = FAMILY_UFO, .makes = MAKES_MONSTERS, .is_boss = true, .start = boss_start_aloft

/* giant.c: all that a boss on the ground does. */
void giant_step(World *world, Entity *self);
void giant_on_hit(World *world, Entity *self, const Hit *hit);
void giant_describe(const World *world, const Entity *self, SceneActor *actor);
Attack giant_choose_attack(World *world, Entity *self, const Entity *quarry);
void giant_attack(World *world, Entity *self);
bool giant_senses_hero(World *world, Entity *self, const Entity *quarry);

#define GIANT(its_name, its_keys)                                                                  \
    .monster = {                                                                                   \
        .entity = {MONSTER(its_name, "speed range time score makes launches brood " its_keys),     \
                   .makes = MAKES_MONSTERS, .lesson = ATTACK_SLAM, .is_boss = true,                \
                   .start = boss_start, .step = giant_step, .on_hit = giant_on_hit,                \
                   .describe = giant_describe},                                                    \
        .can_attack = giant_choose_attack,                                                         \
        .attack = giant_attack,                                                                    \
        .can_detect = giant_senses_hero,                                                           \
        .advance = monster_pursue,                                                                 \
        .own_business = monster_patrol,                                                            \
        .carry_on = monster_charge,                                                                \
    }
