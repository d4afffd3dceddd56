/* Perks are data. The rules know none by name: they ask for a stat, and tell of a trigger. */
#pragma once

#include "sim/entity.h"

/* Stored, as is Trigger. */
typedef enum Stat {
    STAT_NONE,
    STAT_SPEED,
    STAT_DAMAGE_TAKEN,
    STAT_BLAST_DAMAGE, /* that heroes take */
    STAT_SLIPPING,     /* at 0, webs, ice and conveyors have no hold */
    STAT_PUNCH_REACH,
    STAT_PUNCH_SWEEP, /* above 0, a punch hits all round, and reaches so much further */
    STAT_TREASURE_PULL,
    STAT_RING_RADIUS, /* and the length, of any called shot */
    STAT_BOLTS,
    STAT_CANNON_SHOTS,
    STAT_CHARGE_TIME,
    STAT_DASH_REST,
    STAT_PRICE,
    STAT_HEALING,
    STAT_MONSTER_SPEED,
    STAT_GREED, /* that a raid begins with, after the first */
    STAT_DASH_REACH,
    STAT_LAUNCH_SQUARES,
    STAT_FIRE_DAMAGE,     /* that heroes take from the ground */
    STAT_CALL_DAMAGE,     /* to monsters */
    STAT_OWN_CALL_DAMAGE, /* to heroes */
    STAT_SPECIAL_RECOVERY,
    STAT_COUNT,
} Stat;

typedef enum Trigger {
    ON_NOTHING,
    ON_PUNCH_MISSED,
    ON_PUNCH_KILLED,
    ON_PUNCHED_BACK, /* `other` has come to rest */
    ON_KNOCKED_INTO, /* `other` is in the way of a monster that `hit` threw */
    ON_CROSSFIRE,    /* killed `other` */
    ON_RING,         /* every few ticks, while a called shot is on its way to its mark */
    ON_UFO_DOWNED,
    ON_TREASURE,
    ON_ALARM,
    ON_SPECIAL,
    ON_HURT,
    ON_FALLING, /* a hero has no health left, and dies unless a perk gives some */
    ON_TIME,    /* every PERK_PULSE_TICKS, for each hero who is up */
    ON_KILLED,  /* `other`, by anything */
    ON_PUNCH_HIT,
    ON_CALLED,
    ON_CALL_LANDED, /* `other` is the shot */
    ON_BIG_CALL,
    ON_DASH,
    ON_DASHING, /* every few ticks of one */
    ON_CAUGHT,  /* a special has swatted or absorbed something */
    ON_DISCHARGE,
    ON_TOUCHDOWN,
    TRIGGER_COUNT,
} Trigger;

/* Stored. The four after the first ask of the cause's `other`. */
typedef enum Condition {
    IF_ALWAYS,
    IF_BURNING,
    IF_FROZEN,
    IF_SHOCKED,
    IF_LARGE,
    IF_BESET, /* a monster is close to the place */
    IF_FLYING,
    IF_CHARGED,
    CONDITION_COUNT,
} Condition;

/* As data spells them, and then null. */
extern const char *const stat_names[STAT_COUNT + 1];
extern const char *const trigger_names[TRIGGER_COUNT + 1];
extern const char *const condition_names[CONDITION_COUNT + 1];
extern const char *const rarity_names[RARITY_COUNT + 1];

/* What the Cause of each trigger has, beyond a place. */
enum {
    CAUSE_MONSTER = 1 << 0, /* a living one */
    CAUSE_BODY = 1 << 1,    /* a monster, living or dead */
    CAUSE_HERO = 1 << 2,
    CAUSE_SHOT = 1 << 3,
};
extern const int32_t trigger_causes[TRIGGER_COUNT];
extern const int32_t condition_needs[CONDITION_COUNT];

/* Why an item or a perk acts. Any of the pointers may be null. */
typedef struct Cause {
    Entity *hero, *other;
    const Hit *hit;
    Point at;
    int32_t radius;
    int32_t stack, stacks; /* which stack of a perk is acting, from 0, and of how many */
} Cause;

enum {
    /* A perk's deed can trigger perks, itself among them. These end any such chain. */
    PERK_CHAIN_DEPTH = 3,
    PERK_DEEDS_A_TICK = 4096,
    PERK_PULSE_TICKS = 6,
    /* A set bonus comes with three of a family, and gains a stack with every two more. */
    PERKS_FOR_A_SET = 3,
    PERKS_FOR_A_TIER = 2,
    MOST_TIERS = 4,
};

typedef struct PerkCache {
    int32_t count;
    int32_t adds[STAT_COUNT], percents[STAT_COUNT];
    bool is_awaited[TRIGGER_COUNT];
    uint8_t stacks[MAX_NAMED];
    uint8_t stack_numbers[MOST_PERKS_HELD]; /* of each that is held, among its like */
    /* These last one tick. */
    int32_t depth, fired;
    bool has_acted[MAX_NAMED];
} PerkCache;

/* The base, plus what the perks add, and then changed by their percents. Never below 0. */
int32_t perk_stat(const World *world, Stat stat, int32_t base);

/* For a stat that is a percent of the usual pace: how many steps to take in place of the Nth. */
int32_t perk_pace(const World *world, Stat stat, int32_t step);

void perks_begin_tick(World *world);

bool condition_holds(World *world, Condition condition, const Cause *cause);

/* Each perk that is held and is `on` this trigger may act. */
void perks_fire(World *world, Trigger trigger, const Cause *cause);

/* Adds a stack, and one of its set bonus if that is earned. Does nothing for PERK_NONE, or
 * when MOST_PERKS_HELD are held. */
void perks_take(World *world, Perk perk);

int32_t perks_stacks(const World *world, Perk perk);

/* How many of its members are held, with each stack counted. */
int32_t perks_of_family(const World *world, Perk family);

/* The stacks of a set bonus that so many members earn. */
int32_t perks_tiers(int32_t members);

/* Whether it deals in money, and so is of no use in a mode that has none. */
bool perk_needs_a_purse(const PerkTuning *perk);

/* Rebuilds the cache. */
void perks_recount(World *world);
