#include "sim/monsters/pursuit.h"

#include <string.h>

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
    const Entity *vehicle = entity_peek(world, world->players[seat].vehicle);
    if (vehicle != NULL) {
        return map_contains(&world->map, vehicle->square) ? vehicle : NULL;
    }
    const bool is_exposed = entity_is_alive(world, hero) && world->players[seat].captor == 0 &&
                            !smoke_hides(world, hero);
    return is_exposed ? hero : NULL;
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
    if (count != cache->quarry_count ||
        memcmp(sources, cache->pursuit_sources, sizeof sources) != 0) {
        memcpy(cache->pursuit_sources, sources, sizeof sources);
        cache->pursuit_is_fresh = false;
    }
    cache->quarry_count = count;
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

/* The field spreads only as far as it is asked to, and starts again when the map changes. Its
 * answers are those of a whole field, so they are the same after a load. */
int32_t pursuit_steps(World *world, Point square) {
    Cache *cache = &world->cache;
    Search *field = &cache->pursuit;
    if (!cache->pursuit_is_fresh || cache->pursuit_revision != world->map.revision) {
        search_begin(field, cache->pursuit_sources[0]);
        for (int32_t i = 1; i < cache->quarry_count; i++) {
            search_add_source(field, cache->pursuit_sources[i]);
        }
        cache->pursuit_is_fresh = true;
        cache->pursuit_revision = world->map.revision;
    }
    /* On until every square that is as near as this one has been found. */
    Point last;
    while (field->visited < FIELD_SQUARES && search_reach(field) < search_steps(field, square)) {
        search_next(field, &world->map, &last);
    }
    return search_steps(field, square);
}
