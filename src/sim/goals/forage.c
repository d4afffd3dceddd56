/* Forage: a turn every tick, no foes, and a bag of ten to fill. Its goal is its GameMaster. */
#include "sim/rules.h"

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

static TileId draw_item(World *world) {
    TileId items[MAX_NAMED] = {TILE_NONE};
    int32_t count = 0;
    for (TileId tile = TILE_NONE; tile < world->tuning.tile_count; tile++) {
        items[count] = tile;
        count += traits_are_carried(world->map.traits[tile]);
    }
    return items[rng_below(&world->rng, count)];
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
            map_place(map, square, draw_item(world));
            items--;
        }
    }
}

static Outcome step(World *world) {
    const Inventory *bag = &world->players[0].bag;
    LevelState *level = &world->level;
    const int32_t items = level->treasure_taken + level->treasure_left;
    level->treasure_taken = 0;
    for (int32_t slot = 0; slot < bag->size; slot++) {
        level->treasure_taken += bag->slots[slot] != TILE_NONE;
    }
    level->treasure_left = items - level->treasure_taken;
    return inventory_is_full(bag) || level->treasure_left <= 0 ? OUTCOME_WON : OUTCOME_RUNNING;
}

static void start(World *world) {
    for (int32_t i = 0; i < world->map.width * world->map.height; i++) {
        const TileId tile = map_tile(&world->map, square_number(&world->map, i));
        world->level.treasure_left += traits_are_carried(world->map.traits[tile]);
    }
    rules_finish(world, step(world));
}

const GoalClass forage_goal = {
    .name = "forage",
    .start = start,
    .step = step,
    .describe = goal_describe_treasure,
};
