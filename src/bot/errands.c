/* Where a bot goes when nothing is after it. */
#include "bot/mind.h"
#include "sim/items/loot.h"
#include "sim/monsters/monster.h"

enum {
    REPLAN_TICKS = 20,
    ITEM_DETOUR = 5, /* squares */
    HEALTH_DETOUR = 14,
    HURT_PERCENT = 70,
};

static int32_t free_slots(const Inventory *bag) {
    int32_t count = 0;
    for (int32_t slot = 0; slot < bag->size; slot++) {
        count += bag->slots[slot] == TILE_NONE;
    }
    return count;
}

static bool is_worth_fetching(const void *context, Point square, int32_t steps) {
    const Mind *mind = context;
    const Player *player = mind->player;
    const Cell cell = map_cell(&mind->world->map, square);
    const bool is_looting = mind->world->level.treasure_left > 0;
    switch (cell.top) {
    case TILE_NONE:
    case TILE_WEB:
        return is_looting && cell.ground == TILE_PLATE;
    case TILE_KEY:
        return is_looting && inventory_find(&player->bag, TILE_KEY) < 0;
    case TILE_DOOR:
        return is_looting && inventory_find(&player->bag, TILE_KEY) >= 0;
    case TILE_HEALTH:
        return loot_is_goal(mind->world, TILE_HEALTH) ||
               (steps <= HEALTH_DETOUR &&
                superhero_health(&player->hero) * 100 <= player->max_health * HURT_PERCENT);
    default:
        /* One slot is kept for a key. */
        return loot_is_goal(mind->world, cell.top) ||
               (tile_is_carried(cell.top) && steps <= ITEM_DETOUR && free_slots(&player->bag) > 1 &&
                !loot_was_put_down(mind->world, square));
    }
}

static bool is_stale(const Mind *mind, const Route *route) {
    return !point_equals(route->from, mind->hero->square) ||
           route->revision != mind->world->map.revision ||
           int_abs(mind->world->run.tick - route->tick) > REPLAN_TICKS;
}

static void plan(Mind *mind, Route *route, RouteGoal is_goal, const void *context) {
    *route = route_find(mind->router, &mind->world->map, mind->hero->square, is_goal, context);
    route->tick = mind->world->run.tick;
}

static void follow(const Mind *mind, const Route *route, Point *move, int32_t *buttons) {
    const Point step = point_sub(route->next, route->from);
    const Point here = mind->hero->body.at;
    const TileId ahead = map_tile(&mind->world->map, route->next);
    /* It lines up across its way only as far as it needs to, to clear a corner. */
    const Point centred =
        move_toward(here, centre_of(route->next), TILE_PX / 2 - HERO_HALF_WIDTH - 1);
    *move = (Point){step.x != 0 ? step.x : centred.x, step.y != 0 ? step.y : centred.y};
    if (tile_has(ahead, TRAIT_FRAGILE)) {
        *move = step;
        *buttons |= mind->hero->facing == (int32_t)direction_of(step) ? BUTTON_ATTACK : 0;
    }
    if (ahead == TILE_KEY && inventory_is_full(&mind->player->bag)) {
        *buttons |= mind_tap(mind, BUTTON_DROP);
    }
}

static bool is_the_square(const void *context, Point square, int32_t steps) {
    (void)steps;
    return point_equals(square, *(const Point *)context);
}

bool errands_go_to(Mind *mind, Point square, Point *move, int32_t *buttons) {
    if (point_equals(square, mind->hero->square)) {
        *move = move_toward(mind->hero->body.at, centre_of(square), 4);
        return true;
    }
    if (is_stale(mind, &mind->chase) || !point_equals(mind->chase.goal, square)) {
        plan(mind, &mind->chase, is_the_square, &square);
        mind->chase.goal = square;
    }
    if (mind->chase.exists) {
        follow(mind, &mind->chase, move, buttons);
    }
    return mind->chase.exists;
}

static bool holds_something_needed(const World *world, const Entity *monster) {
    return loot_is_goal(world, (TileId)monster->carried_tile) ||
           loot_is_goal(world, (TileId)monster->loot) || monster->carried_tile == TILE_KEY ||
           monster->loot == TILE_KEY;
}

static bool hunt_thief(Mind *mind, Point *move, int32_t *buttons) {
    const World *world = mind->world;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *monster = &world->entities[slot];
        if (entity_is(monster, FAMILY_MONSTER) && holds_something_needed(world, monster) &&
            errands_go_to(mind, monster->square, move, buttons)) {
            return true;
        }
    }
    return false;
}

bool errands_run(Mind *mind, Point *move, int32_t *buttons) {
    if (is_stale(mind, &mind->errand)) {
        plan(mind, &mind->errand, is_worth_fetching, mind);
    }
    if (mind->errand.exists) {
        follow(mind, &mind->errand, move, buttons);
        return true;
    }
    return hunt_thief(mind, move, buttons);
}
