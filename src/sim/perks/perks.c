#include "sim/perks/perks.h"

#include "sim/effects/effect.h"

const char *const stat_names[STAT_COUNT + 1] = {
    "none",        "speed",         "damage_taken", "blast_damage",  "slipping",     "punch_reach",
    "punch_sweep", "treasure_pull", "ring_radius",  "bolts",         "cannon_shots", "charge_time",
    "dash_rest",   "price",         "healing",      "monster_speed", "greed",
};

const char *const trigger_names[TRIGGER_COUNT + 1] = {
    "nothing",   "punch_missed", "punch_killed", "punched_back", "knocked_into",
    "crossfire", "ring",         "ufo_downed",   "treasure",     "alarm",
    "special",   "hurt",         "falling",
};

const char *const rarity_names[RARITY_COUNT + 1] = {"common", "rare", "epic"};

const int32_t trigger_causes[TRIGGER_COUNT] = {
    [ON_PUNCH_KILLED] = CAUSE_COUNT,   [ON_PUNCHED_BACK] = CAUSE_MONSTER,
    [ON_KNOCKED_INTO] = CAUSE_MONSTER, [ON_CROSSFIRE] = CAUSE_COUNT,
    [ON_TREASURE] = CAUSE_COUNT,       [ON_ALARM] = CAUSE_COUNT,
    [ON_HURT] = CAUSE_COUNT,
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

static bool fire(World *world, int32_t held, const Cause *cause) {
    const PerkTuning *perk = &world->tuning.perks[world->run.perks[held]];
    int32_t *rest = &world->players[cause->hero != NULL ? cause->hero->player : 0].perk_rests[held];
    if (*rest != 0 || (perk->every > 1 && cause->count % perk->every != 0)) {
        return false;
    }
    /* The rest begins before the deed, which may trigger this perk again. */
    *rest = perk->once ? -1 : perk->rest;
    world->cache.perks.fired++;
    const bool acted = deed_do(world, &perk->deed, cause);
    *rest = acted ? *rest : 0;
    return acted;
}

bool perks_fire(World *world, Trigger trigger, const Cause *cause) {
    PerkCache *cache = &world->cache.perks;
    if (!cache->is_awaited[trigger] || cache->depth == PERK_CHAIN_DEPTH) {
        return false;
    }
    bool any = false;
    cache->depth++;
    for (int32_t held = 0; held < cache->count && cache->fired < PERK_DEEDS_A_TICK; held++) {
        if (world->tuning.perks[world->run.perks[held]].trigger == (int32_t)trigger) {
            any |= fire(world, held, cause);
        }
    }
    cache->depth--;
    return any;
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
    if (perks_of_family(world, family) >= PERKS_FOR_A_SET && perks_stacks(world, family) == 0) {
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

int32_t perks_stacks(const World *world, Perk perk) {
    int32_t stacks = 0;
    for (int32_t held = 0; held < world->cache.perks.count; held++) {
        stacks += world->run.perks[held] == perk;
    }
    return stacks;
}

void perks_recount(World *world) {
    PerkCache *cache = &world->cache.perks;
    *cache = (PerkCache){0};
    while (cache->count < MOST_PERKS_HELD && world->run.perks[cache->count] != PERK_NONE) {
        const PerkTuning *perk = &world->tuning.perks[world->run.perks[cache->count++]];
        cache->is_awaited[perk->trigger] = true;
        for (const StatChange *change = perk->stats; change < perk->stats + STATS_A_PERK;
             change++) {
            cache->adds[change->stat] += change->add;
            cache->percents[change->stat] += change->percent;
        }
    }
}
