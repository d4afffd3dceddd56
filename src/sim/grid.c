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
    memset(heads(world), 0, world->layout.cells - world->layout.grid_heads);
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

bool grid_is_large(const World *world, const Entity *entity) {
    return entity_class(entity)->family == FAMILY_MONSTER &&
           tuning_of(world, entity)->size > TILE_PX;
}

Nearby grid_nearby(World *world, Point at, int32_t radius) {
    /* The level's boss is asked first, which spares a wider search where nothing else is large. */
    Entity *boss = world->level.boss != 0 ? entity_resolve(world, world->level.boss) : NULL;
    const bool has_large = world->cache.large_count > (boss != NULL && grid_is_large(world, boss));
    /* A walker can be most of a square away from the one that it is listed under. */
    const int32_t span = radius + TILE_PX + (has_large ? KIND_MAX_SIZE / 2 : 0);
    const Point reach = {span, span};
    const Point low = square_of(point_sub(at, reach));
    const Point high = square_of(point_add(at, reach));
    const Point first = {int_max(low.x, 0), int_max(low.y, 0)};
    const Point last = {int_min(high.x, world->map.width - 1),
                        int_min(high.y, world->map.height - 1)};
    return (Nearby){
        .world = world,
        .at = at,
        .radius = radius,
        .first = first,
        .last = last,
        .square = first,
        .boss = boss != NULL && entity_is(boss, FAMILY_MONSTER) ? boss : NULL,
    };
}

static bool is_touched(const Nearby *nearby, const Entity *monster) {
    const int32_t reach = nearby->radius + tuning_of(nearby->world, monster)->size / 2;
    return point_is_within(monster->body.at, nearby->at, reach);
}

/* Most squares are empty, so this is where a walk spends its time. */
static int32_t first_of_next_list(Nearby *nearby) {
    const Map *map = &nearby->world->map;
    const int32_t last_x = nearby->last.x;
    Point square = nearby->square;
    for (; square.y <= nearby->last.y; square = (Point){nearby->first.x, square.y + 1}) {
        const int32_t *row = heads(nearby->world) + map_index(map, (Point){0, square.y});
        for (; square.x <= last_x; square.x++) {
            if (row[square.x] != 0) {
                nearby->square = (Point){square.x + 1, square.y};
                return row[square.x];
            }
        }
    }
    nearby->square = square;
    return 0;
}

Entity *nearby_next(Nearby *nearby) {
    World *world = nearby->world;
    Entity *boss = nearby->boss;
    nearby->boss = NULL;
    if (boss != NULL && is_touched(nearby, boss)) {
        return boss;
    }
    for (int32_t slot = nearby->slot; slot != 0 || (slot = first_of_next_list(nearby)) != 0;
         slot = links(world)[slot]) {
        Entity *monster = &world->entities[slot];
        if (is_touched(nearby, monster) && entity_handle(world, monster) != world->level.boss) {
            nearby->slot = links(world)[slot];
            return monster;
        }
    }
    nearby->slot = 0;
    return NULL;
}

void grid_visit(World *world, Point at, int32_t radius, MonsterVisit *visit, void *context) {
    int32_t count = 0;
    Nearby nearby = grid_nearby(world, at, radius);
    for (Nearby counter = nearby; nearby_next(&counter) != NULL;) {
        count++;
    }
    int32_t slots[count + 1]; /* half a megabyte at the very most */
    for (int32_t i = 0; i < count; i++) {
        slots[i] = (int32_t)(nearby_next(&nearby) - world->entities);
    }
    for (int32_t i = 0; i < count; i++) {
        if (entity_exists(&world->entities[slots[i]])) {
            visit(world, &world->entities[slots[i]], context);
        }
    }
}
