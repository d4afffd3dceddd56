/* The World's block of memory, and its log of events. */
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

#include "sim/grid.h"
#include "sim/rules.h"

/* Every array but the last is made of 32-bit words, so each begins aligned. */
static Layout plan_layout(WorldSize size, int32_t entity_capacity) {
    const size_t area = (size_t)size.width * (size_t)size.height;
    const size_t capacity = (size_t)entity_capacity;
    Layout layout = {.entity_capacity = entity_capacity};
    layout.grid_links = sizeof(World) + capacity * sizeof(Entity);
    layout.routes = layout.grid_links + capacity * sizeof(int32_t);
    layout.grid_heads = layout.routes + (size_t)size.route_count * sizeof(Point);
    layout.cells = layout.grid_heads + area * sizeof(int32_t);
    layout.size = layout.cells + area * sizeof(Cell);
    return layout;
}

static void set_layout(World *world, Layout layout) {
    world->layout = layout;
    world->map.cells_offset = (int32_t)(layout.cells - offsetof(World, map));
}

/* Slots past `entity_count` are left untouched, so that the system never has to supply them. */
World *world_create(WorldSize size, const Tuning *tuning) {
    const Layout layout = plan_layout(size, MAX_ENTITIES);
    World *world = malloc(layout.size);
    if (world == NULL) {
        return NULL;
    }
    memset(world, 0, sizeof(World) + MAX_PLAYERS * sizeof(Entity));
    memset((char *)world + layout.routes, 0, layout.size - layout.routes);
    world->route_count = size.route_count;
    world->entity_count = MAX_PLAYERS;
    world->tuning = *tuning;
    map_init(&world->map, size.width, size.height, tuning);
    set_layout(world, layout);
    Cell *cells = (Cell *)((char *)world + layout.cells);
    for (int32_t i = 0; i < size.width * size.height; i++) {
        cells[i].ground = TILE_FLOOR;
    }
    return world;
}

static void copy_into(World *to, Layout layout, const World *from) {
    const size_t slots = (size_t)from->entity_count;
    memcpy(to, from, sizeof(World) + slots * sizeof(Entity));
    memcpy((char *)to + layout.grid_links, (const char *)from + from->layout.grid_links,
           slots * sizeof(int32_t));
    memcpy((char *)to + layout.routes, (const char *)from + from->layout.routes,
           layout.size - layout.routes);
    set_layout(to, layout);
}

static World *copy_with_room(const World *world, int32_t entity_capacity) {
    const WorldSize size = {world->map.width, world->map.height, world->route_count};
    const Layout layout = plan_layout(size, entity_capacity);
    World *copy = malloc(layout.size);
    if (copy != NULL) {
        copy_into(copy, layout, world);
    }
    return copy;
}

World *world_copy(const World *world) {
    return copy_with_room(world, MAX_ENTITIES);
}

World *world_snapshot(const World *world) {
    return copy_with_room(world, world->entity_count);
}

void world_restore(World *world, const World *snapshot) {
    copy_into(world, world->layout, snapshot);
}

void world_follow_tuning(World *world) {
    for (TileId tile = TILE_NONE; tile < world->tuning.tile_count; tile++) {
        world->map.traits[tile] = tile_traits(&world->tuning, tile);
    }
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        world->entities[slot].class = world->tuning.kinds[world->entities[slot].kind].class;
    }
}

void world_rebuild_caches(World *world) {
    memset(&world->cache, 0, sizeof world->cache);
    grid_clear(world);
    entities_recount(world);
    perks_recount(world);
}

Event *world_emit(World *world, EventType type, const Entity *who, const Entity *whom) {
    Buffer *log = world->cache.events;
    Event *event = log != NULL ? (Event *)(void *)buffer_extend(log, sizeof(Event)) : NULL;
    event = event != NULL ? event : &world->cache.unlogged;
    *event = (Event){.type = (int32_t)type,
                     .tick = world->run.tick,
                     .at = rect_centre(world->view),
                     .player = -1};
    if (who != NULL) {
        event->who = who->kind;
        event->who_id = entity_handle(world, who);
        event->at = who->body.at;
        event->player = who->player;
    }
    if (whom != NULL) {
        event->whom = whom->kind;
        event->whom_id = entity_handle(world, whom);
        event->at = whom->body.at;
        event->player = whom->player >= 0 ? whom->player : event->player;
    }
    return event;
}

Event *world_emit_tile(World *world, EventType type, const Entity *who, TileId tile, Point square) {
    Event *event = world_emit(world, type, who, NULL);
    event->tile = (int32_t)tile;
    event->at = centre_of(square);
    return event;
}

Event *world_emit_hit(World *world, EventType type, const Hit *hit, const Entity *whom) {
    Event *event = world_emit(world, type, NULL, whom);
    event->who = (int32_t)hit->by;
    event->who_id = hit->by_id;
    event->player = event->player >= 0 ? event->player : hit->player;
    return event;
}

int32_t world_rewinds_left(const World *world) {
    if (rules_are_a_puzzle(world)) {
        return -1;
    }
    if (world_has_mode_flag(world, MODE_NO_REWIND) || world->run.difficulty == DIFFICULTY_HARD) {
        return 0;
    }
    if (world->run.difficulty == DIFFICULTY_EASY) {
        return -1;
    }
    return int_max(0, world->tuning.game.rewinds - world->level.rewinds_spent);
}
