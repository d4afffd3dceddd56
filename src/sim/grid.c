#include "sim/grid.h"

#include <string.h>

#include "sim/world.h"

/* Links are slots. Slot 0 is a hero's, so 0 can end a list. */
static int32_t *heads(World *world) {
    return (int32_t *)((char *)world + world->layout.grid_heads);
}

static int32_t *links(World *world) {
    return (int32_t *)((char *)world + world->layout.grid_links);
}

void grid_clear(World *world) {
    memset(links(world), 0, world->layout.cells - world->layout.grid_links);
}

static int32_t *list_of(World *world, const Entity *entity) {
    if (entity_class(entity)->family == FAMILY_UFO) {
        return &world->cache.first_ufo;
    }
    const bool is_listed =
        entity_class(entity)->family == FAMILY_MONSTER && map_contains(&world->map, entity->square);
    return is_listed ? &heads(world)[map_index(&world->map, entity->square)] : NULL;
}

/* The link that leads to the entity's place in its list, if it has a list. */
static int32_t *link_to(World *world, const Entity *entity) {
    int32_t *link = list_of(world, entity);
    while (link != NULL && *link != 0 && &world->entities[*link] < entity) {
        link = &links(world)[*link];
    }
    return link;
}

void grid_insert(World *world, Entity *entity) {
    int32_t *link = link_to(world, entity);
    if (link != NULL) {
        const int32_t slot = (int32_t)(entity - world->entities);
        links(world)[slot] = *link;
        *link = slot;
    }
}

void grid_remove(World *world, Entity *entity) {
    int32_t *link = link_to(world, entity);
    if (link != NULL && &world->entities[*link] == entity) {
        *link = links(world)[*link];
    }
}

void grid_move(World *world, Entity *monster, Point square) {
    grid_remove(world, monster);
    monster->square = square;
    if (entity_exists(monster)) {
        grid_insert(world, monster);
    }
}

static Entity *in_slot(World *world, int32_t slot) {
    return slot == 0 ? NULL : &world->entities[slot];
}

Entity *grid_first(World *world, Point square) {
    return map_contains(&world->map, square)
               ? in_slot(world, heads(world)[map_index(&world->map, square)])
               : NULL;
}

Entity *grid_first_ufo(World *world) {
    return in_slot(world, world->cache.first_ufo);
}

Entity *grid_next(World *world, const Entity *entity) {
    return in_slot(world, links(world)[entity - world->entities]);
}

static void add_if_touched(const World *world, Entity *monster, Point at, int32_t radius,
                           Crowd *crowd) {
    const int32_t reach = radius + tuning_of(world, monster)->size / 2;
    if (crowd->count < CROWD_MAX && point_is_within(monster->body.at, at, reach)) {
        crowd->members[crowd->count++] = monster;
    }
}

void grid_gather(World *world, Point at, int32_t radius, Crowd *crowd) {
    crowd->count = 0;
    /* A boss is too large for the squares to find it. */
    Entity *boss = entity_resolve(world, world->level.boss);
    if (boss != NULL && entity_is(boss, FAMILY_MONSTER)) {
        add_if_touched(world, boss, at, radius, crowd);
    }
    /* A walker can be most of a square away from the one that it is listed under. */
    const Point reach = {radius + TILE_PX, radius + TILE_PX};
    const Point first = square_of(point_sub(at, reach));
    const Point last = square_of(point_add(at, reach));
    const int32_t left = int_max(first.x, 0);
    const int32_t right = int_min(last.x, world->map.width - 1);
    for (int32_t y = int_max(first.y, 0); y <= int_min(last.y, world->map.height - 1); y++) {
        const int32_t *row = heads(world) + map_index(&world->map, (Point){0, y});
        for (int32_t x = left; x <= right; x++) {
            for (int32_t slot = row[x]; slot != 0; slot = links(world)[slot]) {
                if (&world->entities[slot] != boss) {
                    add_if_touched(world, &world->entities[slot], at, radius, crowd);
                }
            }
        }
    }
}
