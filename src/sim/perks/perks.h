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
    TRIGGER_COUNT,
} Trigger;

/* As data spells them, and then null. */
extern const char *const stat_names[STAT_COUNT + 1];
extern const char *const trigger_names[TRIGGER_COUNT + 1];
extern const char *const rarity_names[RARITY_COUNT + 1];

/* What the Cause of each trigger has, beyond a place. */
enum {
    CAUSE_MONSTER = 1 << 0,
    CAUSE_COUNT = 1 << 1,
};
extern const int32_t trigger_causes[TRIGGER_COUNT];

/* Why an item or a perk acts. Any of the pointers may be null. */
typedef struct Cause {
    Entity *hero, *other;
    const Hit *hit;
    Point at;
    int32_t radius;
    int32_t count; /* how many there have been in this level or run, where that is counted */
} Cause;

enum {
    /* A perk's deed can trigger perks, itself among them. These end any such chain. */
    PERK_CHAIN_DEPTH = 3,
    PERK_DEEDS_A_TICK = 4096,
    PERKS_FOR_A_SET = 3,
};

typedef struct PerkCache {
    int32_t count;
    int32_t adds[STAT_COUNT], percents[STAT_COUNT];
    bool is_awaited[TRIGGER_COUNT];
    int32_t depth, fired;
} PerkCache;

/* The base, plus what the perks add, and then changed by their percents. Never below 0. */
int32_t perk_stat(const World *world, Stat stat, int32_t base);

/* Returns whether any perk acted. */
bool perks_fire(World *world, Trigger trigger, const Cause *cause);

/* Adds a stack, and the set bonus of a family that it completes. Does nothing for PERK_NONE, or
 * when MOST_PERKS_HELD are held. */
void perks_take(World *world, Perk perk);

int32_t perks_stacks(const World *world, Perk perk);

/* How many of its members are held, with each stack counted. */
int32_t perks_of_family(const World *world, Perk family);

/* Rebuilds the cache. */
void perks_recount(World *world);
