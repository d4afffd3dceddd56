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

/* The link that leads to the monster's place in its square's list; null off the map. */
static int32_t *link_to(World *world, const Entity *monster) {
    if (!map_contains(&world->map, monster->square)) {
        return NULL;
    }
    int32_t *link = &heads(world)[map_index(&world->map, monster->square)];
    while (*link != 0 && &world->entities[*link] < monster) {
        link = &links(world)[*link];
    }
    return link;
}

void grid_insert(World *world, Entity *monster) {
    int32_t *link = link_to(world, monster);
    if (link != NULL) {
        const int32_t slot = (int32_t)(monster - world->entities);
        links(world)[slot] = *link;
        *link = slot;
    }
}

void grid_remove(World *world, Entity *monster) {
    int32_t *link = link_to(world, monster);
    if (link != NULL && &world->entities[*link] == monster) {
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

Entity *grid_next(World *world, const Entity *monster) {
    return in_slot(world, links(world)[monster - world->entities]);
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
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            Entity *monster = grid_first(world, (Point){x, y});
            for (; monster != NULL; monster = grid_next(world, monster)) {
                if (monster != boss) {
                    add_if_touched(world, monster, at, radius, crowd);
                }
            }
        }
    }
}
