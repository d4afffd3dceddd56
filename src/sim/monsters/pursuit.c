#include "sim/monsters/pursuit.h"

#include <string.h>

#include "sim/heroes/hero.h"
#include "sim/items/items.h"

enum {
    FIELD_SQUARES = 700
};

static const Entity *quarry_of_seat(const World *world, int32_t seat) {
    const Entity *hero = &world->entities[seat];
    const Entity *dummy = entity_peek(world, world->players[seat].dummy);
    if (dummy != NULL) {
        return dummy;
    }
    const bool is_exposed = entity_is_alive(world, hero) && !hero_is_piloting(world, hero) &&
                            world->players[seat].captor == 0 && !smoke_hides(world, hero);
    return is_exposed ? hero : NULL;
}

/* The field is worked out whole, from the map as it is now, so it is the same after a load. */
static void spread_field(World *world) {
    Cache *cache = &world->cache;
    search_begin(&cache->pursuit, cache->pursuit_sources[0]);
    for (int32_t i = 1; i < cache->pursuit_source_count; i++) {
        search_add_source(&cache->pursuit, cache->pursuit_sources[i]);
    }
    Point square;
    bool has_more = true;
    while (has_more && cache->pursuit.visited < FIELD_SQUARES) {
        has_more = search_next(&cache->pursuit, &world->map, &square);
    }
    cache->pursuit_revision = world->map.revision;
}

void pursuit_refresh(World *world) {
    Cache *cache = &world->cache;
    Point sources[MAX_PLAYERS] = {{0}};
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS && world_is_running(world); seat++) {
        const Entity *quarry = quarry_of_seat(world, seat);
        if (quarry != NULL) {
            cache->quarries[count] = entity_handle(world, quarry);
            sources[count++] = quarry->square;
        }
    }
    cache->quarry_count = count;
    const bool is_stale = count != cache->pursuit_source_count ||
                          cache->pursuit_revision != world->map.revision ||
                          memcmp(sources, cache->pursuit_sources, sizeof sources) != 0;
    if (is_stale && count > 0) {
        cache->pursuit_source_count = count;
        memcpy(cache->pursuit_sources, sources, sizeof sources);
        spread_field(world);
    }
}

const Entity *pursuit_nearest_quarry(const World *world, Point at) {
    const Entity *nearest = NULL;
    for (int32_t i = 0; i < world->cache.quarry_count; i++) {
        const Entity *quarry = entity_peek(world, world->cache.quarries[i]);
        if (quarry != NULL &&
            (nearest == NULL || point_distance_squared(quarry->body.at, at) <
                                    point_distance_squared(nearest->body.at, at))) {
            nearest = quarry;
        }
    }
    return nearest;
}

int32_t pursuit_steps(World *world, Point square) {
    return search_steps(&world->cache.pursuit, square);
}
