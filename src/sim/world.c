/* The World's block of memory, and its log of events. */
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

#include "sim/grid.h"

enum {
    SPARE_EVENTS = 256
};

/* Every array but the last is made of 32-bit words, so each begins aligned. */
static Layout plan_layout(WorldSize size) {
    const size_t area = (size_t)size.width * (size_t)size.height;
    const size_t capacity = (size_t)size.entity_capacity;
    Layout layout = {.event_capacity = size.entity_capacity + SPARE_EVENTS};
    layout.routes = sizeof(World) + capacity * sizeof(Entity);
    layout.events = layout.routes + (size_t)size.route_count * sizeof(Point);
    layout.grid_links = layout.events + (size_t)(layout.event_capacity + 1) * sizeof(Event);
    layout.grid_heads = layout.grid_links + capacity * sizeof(int32_t);
    layout.cells = layout.grid_heads + area * sizeof(int32_t);
    layout.size = layout.cells + area * sizeof(Cell);
    return layout;
}

World *world_create(WorldSize size) {
    const Layout layout = plan_layout(size);
    World *world = calloc(1, layout.size);
    if (world == NULL) {
        return NULL;
    }
    world->layout = layout;
    world->route_count = size.route_count;
    world->entity_count = MAX_PLAYERS;
    world->entity_capacity = size.entity_capacity;
    world->map = (Map){.width = size.width,
                       .height = size.height,
                       .cells_offset = (int32_t)(layout.cells - offsetof(World, map))};
    Cell *cells = (Cell *)((char *)world + layout.cells);
    for (int32_t i = 0; i < size.width * size.height; i++) {
        cells[i].ground = TILE_FLOOR;
    }
    return world;
}

World *world_copy(const World *world) {
    World *copy = malloc(world_size(world));
    return copy == NULL ? NULL : memcpy(copy, world, world_size(world));
}

void world_rebuild_caches(World *world) {
    memset(&world->cache, 0, sizeof world->cache);
    grid_clear(world);
    entities_recount(world);
}

Events world_events(const World *world) {
    return (Events){(const Event *)((const char *)world + world->layout.events),
                    world->cache.event_count};
}

/* Once the log is full, events go to one spare element that nobody reads. */
Event *world_emit(World *world, EventType type, const Entity *who, const Entity *whom) {
    Event *event = (Event *)((char *)world + world->layout.events) + world->cache.event_count;
    world->cache.event_count += world->cache.event_count < world->layout.event_capacity;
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
    if (world->run.mode == MODE_DAILY || world->run.difficulty == DIFFICULTY_HARD) {
        return 0;
    }
    if (world->run.difficulty == DIFFICULTY_EASY) {
        return -1;
    }
    return int_max(0, world->tuning.game.rewinds - world->level.rewinds_spent);
}
