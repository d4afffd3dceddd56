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
    Entity *boss = entity_resolve(world, world->level.boss);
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
        .square = {first.x, first.x <= last.x ? first.y : last.y + 1},
        .boss = boss != NULL && entity_is(boss, FAMILY_MONSTER) ? boss : NULL,
    };
}

static bool is_touched(const Nearby *nearby, const Entity *monster) {
    const int32_t reach = nearby->radius + tuning_of(nearby->world, monster)->size / 2;
    return point_is_within(monster->body.at, nearby->at, reach);
}

static Entity *next_listed(Nearby *nearby) {
    World *world = nearby->world;
    while (nearby->slot == 0 && nearby->square.y <= nearby->last.y) {
        nearby->slot = heads(world)[map_index(&world->map, nearby->square)];
        if (nearby->square.x++ == nearby->last.x) {
            nearby->square = (Point){nearby->first.x, nearby->square.y + 1};
        }
    }
    Entity *monster = in_slot(world, nearby->slot);
    nearby->slot = monster != NULL ? links(world)[nearby->slot] : 0;
    return monster;
}

Entity *nearby_next(Nearby *nearby) {
    Entity *monster = nearby->boss;
    nearby->boss = NULL;
    if (monster != NULL && is_touched(nearby, monster)) {
        return monster;
    }
    const World *world = nearby->world;
    do {
        monster = next_listed(nearby);
    } while (monster != NULL &&
             (!is_touched(nearby, monster) || entity_handle(world, monster) == world->level.boss));
    return monster;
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
