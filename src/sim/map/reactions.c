#include "sim/map/reactions.h"

#include "sim/combat.h"
#include "sim/grid.h"

enum {
    BANK_REACH = TILE_PX + 4 /* from the middle of a square of water */
};

bool reaction_suits(Reaction reaction, Substance substance) {
    static const int32_t suited[SUBSTANCE_COUNT] = {
        [SUBSTANCE_FUEL] = 1 << REACTION_BURN | 1 << REACTION_DOUSE,
        [SUBSTANCE_WATER] = 1 << REACTION_FREEZE | 1 << REACTION_CONDUCT,
        [SUBSTANCE_ICE] = 1 << REACTION_MELT | 1 << REACTION_CONDUCT,
        [SUBSTANCE_MONSTER] = 1 << REACTION_BURN | 1 << REACTION_FREEZE | 1 << REACTION_CONDUCT,
        [SUBSTANCE_HERO] = 1 << REACTION_SLOW,
    };
    return reaction == REACTION_NONE || (suited[substance] >> reaction & 1) != 0;
}

void ground_transform(World *world, Point square) {
    const TileId tile = map_tile(&world->map, square);
    const TileId then = tile_tuning(world, tile)->becomes;
    map_place(&world->map, square,
              then == TILE_NONE && tile_is(&world->map, tile, TRAIT_GROUND) ? TILE_FLOOR : then);
}

static Substance substance_at(const World *world, Point square) {
    return (Substance)tile_tuning(world, map_tile(&world->map, square))->substance;
}

static bool freeze(World *world, Point square) {
    world_emit_tile(world, EVENT_FROZE, NULL, map_tile(&world->map, square), square);
    ground_transform(world, square);
    return true;
}

static bool is_in(const Pool *pool, Point square) {
    for (int32_t i = pool->count - 1; i >= 0; i--) {
        if (point_equals(pool->squares[i], square)) {
            return true;
        }
    }
    return false;
}

static void find_pool(const World *world, Point first, Pool *pool) {
    pool->squares[pool->count++] = first;
    for (int32_t i = pool->count - 1; i < pool->count; i++) {
        for (int32_t way = EAST; way < DIRECTION_COUNT && pool->count < MOST_POOL; way += 2) {
            const Point next = point_add(pool->squares[i], direction_step(way));
            if (substance_at(world, next) == substance_at(world, first) && !is_in(pool, next)) {
                pool->squares[pool->count++] = next;
            }
        }
    }
}

/* It reaches all who stand in the pool or on its bank. */
static bool conduct(World *world, Point first, const Hit *hit, Pool *pool) {
    if (pool == NULL || pool->count == MOST_POOL || is_in(pool, first)) {
        return false;
    }
    const int32_t begun = pool->count;
    find_pool(world, first, pool);
    for (int32_t i = begun; i < pool->count; i++) {
        Hit passed = hit_passed_on(hit, centre_of(pool->squares[i]));
        world_emit_tile(world, EVENT_SHOCKED, NULL, map_tile(&world->map, pool->squares[i]),
                        pool->squares[i]);
        combat_hit_monsters(world, passed.from, BANK_REACH, &passed);
        passed.damage = 0;
        combat_hit_players(world, passed.from, BANK_REACH, &passed);
    }
    return true;
}

bool ground_react(World *world, Point square, const Hit *hit, Pool *pool) {
    if (reaction_of(world, hit, SUBSTANCE_FUEL) == REACTION_DOUSE && patch_douse(world, square)) {
        return true;
    }
    switch (reaction_of(world, hit, substance_at(world, square))) {
    case REACTION_BURN:
        return patch_ignite(world, square, hit);
    case REACTION_FREEZE:
        return freeze(world, square);
    case REACTION_MELT:
        return patch_melt(world, square);
    case REACTION_CONDUCT:
        return conduct(world, square, hit, pool);
    default:
        return false;
    }
}
