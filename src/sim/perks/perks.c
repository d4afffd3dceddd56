#include "sim/perks/perks.h"

#include <string.h>

#include "sim/effects/effect.h"

const char *const stat_names[STAT_COUNT + 1] = {
    "none",          "speed",           "damage_taken",     "blast_damage",   "slipping",
    "punch_reach",   "punch_sweep",     "treasure_pull",    "ring_radius",    "bolts",
    "cannon_shots",  "charge_time",     "dash_rest",        "price",          "healing",
    "monster_speed", "greed",           "dash_reach",       "launch_squares", "fire_damage",
    "call_damage",   "own_call_damage", "special_recovery",
};

const char *const trigger_names[TRIGGER_COUNT + 1] = {
    "nothing",  "punch_missed", "punch_killed", "punched_back", "knocked_into", "crossfire",
    "ring",     "ufo_downed",   "treasure",     "alarm",        "special",      "hurt",
    "falling",  "time",         "killed",       "punch_hit",    "called",       "call_landed",
    "big_call", "dash",         "dashing",      "caught",       "discharge",    "touchdown",
};

const char *const rarity_names[RARITY_COUNT + 1] = {"common", "rare", "epic"};

const int32_t trigger_causes[TRIGGER_COUNT] = {
    [ON_PUNCH_MISSED] = CAUSE_HERO,
    [ON_PUNCH_KILLED] = CAUSE_HERO | CAUSE_BODY,
    [ON_PUNCHED_BACK] = CAUSE_MONSTER | CAUSE_BODY,
    [ON_KNOCKED_INTO] = CAUSE_MONSTER | CAUSE_BODY,
    [ON_CROSSFIRE] = CAUSE_BODY,
    [ON_TREASURE] = CAUSE_HERO,
    [ON_SPECIAL] = CAUSE_HERO,
    [ON_HURT] = CAUSE_HERO,
    [ON_FALLING] = CAUSE_HERO,
    [ON_TIME] = CAUSE_HERO,
    [ON_KILLED] = CAUSE_BODY,
    [ON_PUNCH_HIT] = CAUSE_HERO | CAUSE_BODY,
    [ON_CALLED] = CAUSE_HERO,
    [ON_CALL_LANDED] = CAUSE_SHOT,
    [ON_DASH] = CAUSE_HERO,
    [ON_DASHING] = CAUSE_HERO,
    [ON_CAUGHT] = CAUSE_HERO,
    [ON_DISCHARGE] = CAUSE_HERO,
    [ON_TOUCHDOWN] = CAUSE_HERO,
};

/* No pile of perks can take a stat past what the rules that use it can bear. */
static const int32_t ceilings[STAT_COUNT] = {
    [STAT_SPEED] = 24 * SUBPIXELS,
    [STAT_DAMAGE_TAKEN] = INT32_MAX,
    [STAT_BLAST_DAMAGE] = INT32_MAX,
    [STAT_SLIPPING] = 1,
    [STAT_PUNCH_REACH] = 8 * TILE_PX,
    [STAT_PUNCH_SWEEP] = 8 * TILE_PX,
    [STAT_TREASURE_PULL] = 16 * TILE_PX,
    [STAT_RING_RADIUS] = 12 * TILE_PX,
    [STAT_CHARGE_TIME] = 60 * TICKS_PER_SECOND,
    [STAT_DASH_REST] = 60 * TICKS_PER_SECOND,
    [STAT_DASH_REACH] = 16 * TILE_PX,
    [STAT_LAUNCH_SQUARES] = 20,
    [STAT_FIRE_DAMAGE] = INT32_MAX,
    [STAT_CALL_DAMAGE] = THING_MAX_VALUE,
    [STAT_OWN_CALL_DAMAGE] = THING_MAX_VALUE,
    [STAT_SPECIAL_RECOVERY] = 1000,
    [STAT_BOLTS] = 9,
    [STAT_PRICE] = MAX_MONEY,
    [STAT_HEALING] = THING_MAX_VALUE,
    [STAT_MONSTER_SPEED] = 48 * SUBPIXELS,
    [STAT_GREED] = MAX_GREED,
    [STAT_CANNON_SHOTS] = 9,
};

int32_t perk_stat(const World *world, Stat stat, int32_t base) {
    const PerkCache *cache = &world->cache.perks;
    const int64_t sum = (int64_t)base + cache->adds[stat];
    const int64_t value = sum < 0 ? 0 : sum * int_max(0, 100 + cache->percents[stat]) / 100;
    return value < ceilings[stat] ? (int32_t)value : ceilings[stat];
}

int32_t perk_pace(const World *world, Stat stat, int32_t step) {
    const int32_t percent = perk_stat(world, stat, 100);
    return (step % 100 + 1) * percent / 100 - step % 100 * percent / 100;
}

void perks_begin_tick(World *world) {
    world->cache.perks.fired = 0;
    memset(world->cache.perks.has_acted, 0, sizeof world->cache.perks.has_acted);
}

static void show_acting(World *world, Perk perk, const Cause *cause) {
    if (!world->cache.perks.has_acted[perk]) {
        world->cache.perks.has_acted[perk] = true;
        Event *event = world_emit(world, EVENT_PERK_ACTED, cause->hero, NULL);
        event->perk = perk;
        event->at = cause->at;
    }
}

static void fire(World *world, int32_t held, Cause cause) {
    const Perk id = world->run.perks[held];
    const PerkTuning *perk = &world->tuning.perks[id];
    int32_t *rest = &world->players[cause.hero != NULL ? cause.hero->player : 0].perk_rests[held];
    int32_t *count = &world->level.perk_counts[held];
    if (*rest != 0 || !deed_is_earned(&perk->deed, &cause) ||
        !condition_holds(world, (Condition)perk->condition, &cause) || ++*count < perk->every) {
        return;
    }
    /* The rest and the next count begin before the deed, which may trigger this perk again. */
    *rest = perk->once ? -1 : perk->rest;
    *count = 0;
    world->cache.perks.fired++;
    cause.stack = world->cache.perks.stack_numbers[held];
    cause.stacks = world->cache.perks.stacks[id];
    if (deed_do(world, &perk->deed, &cause)) {
        show_acting(world, id, &cause);
    } else {
        *rest = 0;
        *count = int_max(0, perk->every - 1);
    }
}

void perks_fire(World *world, Trigger trigger, const Cause *cause) {
    PerkCache *cache = &world->cache.perks;
    if (!cache->is_awaited[trigger] || cache->depth == PERK_CHAIN_DEPTH) {
        return;
    }
    cache->depth++;
    for (int32_t held = 0; held < cache->count && cache->fired < PERK_DEEDS_A_TICK; held++) {
        if (world->tuning.perks[world->run.perks[held]].trigger == (int32_t)trigger) {
            fire(world, held, *cause);
        }
    }
    cache->depth--;
}

static void hold(World *world, Perk perk) {
    if (world->cache.perks.count < MOST_PERKS_HELD) {
        world->run.perks[world->cache.perks.count] = perk;
        perks_recount(world);
    }
}

void perks_take(World *world, Perk perk) {
    const Perk family = world->tuning.perks[perk].family;
    perks_recount(world);
    hold(world, perk);
    if (perks_stacks(world, family) < perks_tiers(perks_of_family(world, family))) {
        hold(world, family);
    }
}

int32_t perks_of_family(const World *world, Perk family) {
    int32_t count = 0;
    for (int32_t held = 0; family != PERK_NONE && held < world->cache.perks.count; held++) {
        count += world->tuning.perks[world->run.perks[held]].family == family;
    }
    return count;
}

int32_t perks_tiers(int32_t members) {
    return members < PERKS_FOR_A_SET
               ? 0
               : int_min(1 + (members - PERKS_FOR_A_SET) / PERKS_FOR_A_TIER, MOST_TIERS);
}

int32_t perks_stacks(const World *world, Perk perk) {
    return world->cache.perks.stacks[perk];
}

bool perk_needs_a_purse(const PerkTuning *perk) {
    bool needs = effect_classes[perk->deed.effect] == &pay_effect;
    for (const StatChange *change = perk->stats; change < perk->stats + STATS_A_PERK; change++) {
        needs |= change->stat == STAT_PRICE;
    }
    return needs;
}

void perks_recount(World *world) {
    PerkCache *cache = &world->cache.perks;
    *cache = (PerkCache){0};
    while (cache->count < MOST_PERKS_HELD && world->run.perks[cache->count] != PERK_NONE) {
        const Perk id = world->run.perks[cache->count];
        const PerkTuning *perk = &world->tuning.perks[id];
        cache->stack_numbers[cache->count++] = cache->stacks[id]++;
        cache->is_awaited[perk->trigger] = true;
        for (const StatChange *change = perk->stats; change < perk->stats + STATS_A_PERK;
             change++) {
            cache->adds[change->stat] += change->add;
            cache->percents[change->stat] += change->percent;
        }
    }
}
