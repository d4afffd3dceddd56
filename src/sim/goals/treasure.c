/* What the goals that collect treasure share. */
#include <string.h>

#include "sim/goals/goal.h"
#include "sim/items/loot.h"
#include "sim/rules.h"

enum {
    NEAR_SQUARES = 40 /* the whole map is searched only when there is nothing so near */
};

void goal_count_treasure(World *world) {
    for (int32_t y = 0; y < world->map.height; y++) {
        for (int32_t x = 0; x < world->map.width; x++) {
            world->level.treasure_left += loot_is_goal(world, map_tile(&world->map, (Point){x, y}));
        }
    }
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        world->level.treasure_left += loot_is_goal(world, world->entities[slot].loot);
    }
}

int32_t goal_quota(const World *world) {
    const LevelState *level = &world->level;
    const int32_t all = level->treasure_taken + level->treasure_left + level->treasure_lost;
    const int32_t percent = world->settings.quota_percent > 0 ? world->settings.quota_percent : 100;
    return int_min(all - int_scale(all, 100 - percent, 100), all - level->treasure_lost);
}

GoalLine goal_describe_treasure(const World *world) {
    const LevelState *level = &world->level;
    return (GoalLine){.done = level->treasure_taken,
                      .total = level->treasure_taken + level->treasure_left};
}

typedef struct Finder {
    PlaceVisit *visit;
    void *context;
    int32_t traits;
    bool has_found;
} Finder;

/* This runs every tick, so it has memchr skim the cells. */
static void search_row(Finder *finder, const Map *map, Point first, int32_t width, TileId tile) {
    const uint8_t *row = (const uint8_t *)&map_cells(map)[map_index(map, first)];
    const uint8_t *end = row + (size_t)width * sizeof(Cell);
    for (const uint8_t *at = row; (at = memchr(at, (int)tile, (size_t)(end - at))) != NULL; at++) {
        const size_t offset = (size_t)(at - row);
        if (offset % sizeof(Cell) == offsetof(Cell, top)) {
            const Point square = {first.x + (int32_t)(offset / sizeof(Cell)), first.y};
            finder->visit(finder->context, centre_of(square));
            finder->has_found = true;
        }
    }
}

static void search(Finder *finder, const World *world, int32_t squares) {
    const Rect whole = {0, 0, world->map.width, world->map.height};
    const Point centre = square_of(rect_centre(world->view));
    const Point first = rect_clamp(whole, point_sub(centre, (Point){squares, squares}));
    const Point last = rect_clamp(whole, point_add(centre, (Point){squares, squares}));
    for (TileId tile = TILE_NONE; tile < world->tuning.tile_count; tile++) {
        const bool is_wanted = tile_is(&world->map, tile, finder->traits);
        for (int32_t y = first.y; is_wanted && y <= last.y; y++) {
            search_row(finder, &world->map, (Point){first.x, y}, last.x - first.x + 1, tile);
        }
    }
}

void goal_point_to_tiles(const World *world, int32_t traits, PlaceVisit *visit, void *context) {
    Finder finder = {visit, context, traits, false};
    search(&finder, world, NEAR_SQUARES);
    if (!finder.has_found) {
        search(&finder, world, MAP_MAX_SIDE);
    }
}

void goal_point_to_treasure(const World *world, PlaceVisit *visit, void *context) {
    if (world->level.treasure_left > 0) {
        goal_point_to_tiles(world, goal_of(world)->treasure, visit, context);
    }
}
