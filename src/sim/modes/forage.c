/* Forage: a turn every tick, no foes, and a bag of ten to fill. The rule set is its GameMaster. */
#include "sim/modes/rules.h"

enum {
    OBSTACLE_PERCENT = 18,
    SQUARES_AN_ITEM = 8,
};

/* Whether the open squares round this one hang together, so that blocking it cuts no path. */
static bool can_be_blocked(const Map *map, Point square) {
    int32_t openings = 0;
    for (int32_t side = EAST; side < DIRECTION_COUNT; side += 2) {
        const bool is_open = map_is_accessible(map, point_add(square, direction_step(side)));
        const bool joins_next =
            map_is_accessible(map, point_add(square, direction_step(side + 1))) &&
            map_is_accessible(map, point_add(square, direction_step(side + 2)));
        openings += is_open && !joins_next;
    }
    return openings <= 1;
}

static Point square_number(const Map *map, int32_t number) {
    return (Point){number % map->width, number / map->width};
}

void forage_scatter(World *world) {
    static const TileId obstacles[] = {TILE_WALL, TILE_TREE, TILE_WATER, TILE_STATUE};
    Map *map = &world->map;
    const int32_t area = map->width * map->height;
    int32_t open = area - 1;
    for (int32_t i = 1; i < area; i++) {
        const Point square = square_number(map, i);
        if (open > 1 && rng_percent(&world->rng, OBSTACLE_PERCENT) && can_be_blocked(map, square)) {
            map_place(map, square, obstacles[rng_below(&world->rng, COUNT_OF(obstacles))]);
            open--;
        }
    }
    /* Each open square is as likely as any other to get one of the items that are left. */
    int32_t items = (open + SQUARES_AN_ITEM - 1) / SQUARES_AN_ITEM;
    for (int32_t i = 1; i < area; i++) {
        const Point square = square_number(map, i);
        if (map_is_bare(map, square) && rng_below(&world->rng, open--) < items) {
            map_place(map, square, (TileId)rng_between(&world->rng, TILE_POTION, TILE_REPAIR_KIT));
            items--;
        }
    }
}

static void step(World *world) {
    const Inventory *bag = &world->players[0].bag;
    LevelState *level = &world->level;
    const int32_t items = level->treasure_taken + level->treasure_left;
    level->treasure_taken = 0;
    for (int32_t slot = 0; slot < bag->size; slot++) {
        level->treasure_taken += bag->slots[slot] != TILE_NONE;
    }
    level->treasure_left = items - level->treasure_taken;
    if (inventory_is_full(bag) || level->treasure_left <= 0) {
        rules_finish(world, OUTCOME_WON);
    }
}

static void start(World *world) {
    for (int32_t i = 0; i < world->map.width * world->map.height; i++) {
        const TileId tile = map_tile(&world->map, square_number(&world->map, i));
        world->level.treasure_left += tile_is_carried(tile);
    }
    step(world);
}

const RuleSet forage_rules = {
    .has_map = true,
    .turn_ticks = 1,
    .bag_slots = INVENTORY_MAX,
    .start = start,
    .step = step,
};
