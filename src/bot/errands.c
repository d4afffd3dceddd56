/* Where a bot goes when nothing is after it. */
#include "bot/mind.h"
#include "sim/items/items.h"
#include "sim/items/loot.h"
#include "sim/purse.h"
#include "sim/rules.h"

enum {
    REPLAN_TICKS = 20,
    ITEM_DETOUR = 5, /* squares */
    TREASURE_DETOUR = 3,
    MONEY_DETOUR = 12,
    KEY_DETOUR = 3,
    HEALTH_DETOUR = 14, /* the longest of them */
    HURT_PERCENT = 70,
};

static int32_t free_slots(const Inventory *bag) {
    int32_t count = 0;
    for (int32_t slot = 0; slot < bag->size; slot++) {
        count += bag->slots[slot] == TILE_NONE;
    }
    return count;
}

static bool is_hurt(const Player *player) {
    return superhero_health(&player->hero) * 100 <= player->max_health * HURT_PERCENT;
}

/* Whether the goal asks for treasure alone, as the classics' do too. */
static bool wants_treasure(const World *world) {
    return (goal_of(world)->needs & ~NEEDS_TREASURE) == 0;
}

/* Money is worth a walk, until more would be greed. */
static int32_t treasure_detour(const Mind *mind) {
    const bool is_wanted = purse_free_treasure(mind->world) > 0 &&
                           mind->world->sky.has_power == 0 && world_boss(mind->world) == NULL;
    return is_wanted ? MONEY_DETOUR : TREASURE_DETOUR;
}

static bool is_worth_fetching(const void *context, Point square, int32_t steps) {
    const Mind *mind = context;
    const World *world = mind->world;
    const Map *map = &world->map;
    const Inventory *bag = &mind->player->bag;
    const TileId top = map_cell(map, square).top;
    /* Keys, doors and plates may lie on the way to any goal. */
    const bool is_looting = world->level.phase == PHASE_LOOT &&
                            (wants_treasure(world) ? world->level.treasure_left > 0
                                                   : steps <= KEY_DETOUR || !mind->chase.exists);
    if (!tile_is(map, top, TRAIT_LOOTABLE | TRAIT_COLLIDES)) {
        return is_looting && ground_is(map, square, TRAIT_PLATE);
    }
    if (tile_is(map, top, TRAIT_KEY | TRAIT_LOCKED)) {
        const bool has_key = items_find(world, bag, TRAIT_KEY) >= 0;
        return is_looting && has_key == tile_is(map, top, TRAIT_LOCKED);
    }
    if (loot_is_goal(world, top)) {
        return wants_treasure(world)
                   ? world->level.phase == PHASE_LOOT || rules_are_turn_based(world)
                   : steps <= treasure_detour(mind);
    }
    if (tile_is(map, top, TRAIT_TREASURE)) {
        return tile_tuning(world, top)->heal_percent > 0 && steps <= HEALTH_DETOUR &&
               is_hurt(mind->player);
    }
    /* One slot is kept for a key. */
    return tile_is(map, top, TRAIT_LOOTABLE) && steps <= ITEM_DETOUR && free_slots(bag) > 1 &&
           !loot_was_put_down(world, square);
}

/* A search that finds nothing would cover the map, so it is cut short where that loses nothing. */
static int32_t furthest_errand(const Mind *mind) {
    const World *world = mind->world;
    const bool may_loot = world->level.phase == PHASE_LOOT || rules_are_turn_based(world);
    return may_loot && (wants_treasure(world) || !mind->chase.exists) ? INT32_MAX : HEALTH_DETOUR;
}

static bool is_stale(const Mind *mind, const Route *route) {
    return !point_equals(route->from, mind->hero->square) ||
           route->revision != mind->world->map.revision ||
           int_abs(mind->world->run.tick - route->tick) > REPLAN_TICKS;
}

static void plan(Mind *mind, Route *route, int32_t most_steps, RouteGoal is_goal,
                 const void *context) {
    *route = route_find(mind->router, &mind->world->map, mind->hero->square, most_steps, is_goal,
                        context);
    route->tick = mind->world->run.tick;
}

static void follow(const Mind *mind, const Route *route, Point *move, int32_t *buttons) {
    const Point step = point_sub(route->next, route->from);
    const Point here = mind->hero->body.at;
    const Map *map = &mind->world->map;
    /* It lines up across its way only as far as it needs to, to clear a corner. */
    const Point centred =
        move_toward(here, centre_of(route->next), TILE_PX / 2 - HERO_HALF_WIDTH - 1);
    *move = (Point){step.x != 0 ? step.x : centred.x, step.y != 0 ? step.y : centred.y};
    if (square_is(map, route->next, TRAIT_FRAGILE)) {
        *move = step;
        *buttons |= mind->hero->facing == (int32_t)direction_of(step) ? BUTTON_ATTACK : 0;
    }
    if (square_is(map, route->next, TRAIT_KEY) && inventory_is_full(&mind->player->bag)) {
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
        plan(mind, &mind->chase, INT32_MAX, is_the_square, &square);
        mind->chase.goal = square;
    }
    if (mind->chase.exists) {
        follow(mind, &mind->chase, move, buttons);
    }
    return mind->chase.exists;
}

static bool is_needed(const World *world, TileId tile) {
    return loot_is_goal(world, tile) || tile_is(&world->map, tile, TRAIT_KEY);
}

static bool holds_something_needed(const World *world, const Entity *monster) {
    return is_needed(world, monster->carried[0]) || is_needed(world, monster->loot);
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

typedef struct NearestPlace {
    Point from, place;
    int64_t least;
} NearestPlace;

static void consider_place(void *context, Point at) {
    NearestPlace *nearest = context;
    if (point_distance_squared(at, nearest->from) < nearest->least) {
        *nearest = (NearestPlace){nearest->from, at, point_distance_squared(at, nearest->from)};
    }
}

/* To the nearest place that the goal points to. A boss is fought in its own way. */
static bool follow_arrows(Mind *mind, Point *move, int32_t *buttons) {
    const World *world = mind->world;
    NearestPlace nearest = {.from = mind->hero->body.at, .least = INT64_MAX};
    if (goal_of(world)->point != NULL && world_boss(world) == NULL) {
        goal_of(world)->point(world, consider_place, &nearest);
    }
    return nearest.least != INT64_MAX &&
           errands_go_to(mind, square_of(nearest.place), move, buttons);
}

bool errands_run(Mind *mind, Point *move, int32_t *buttons) {
    if (is_stale(mind, &mind->errand)) {
        plan(mind, &mind->errand, furthest_errand(mind), is_worth_fetching, mind);
    }
    if (mind->errand.exists) {
        follow(mind, &mind->errand, move, buttons);
        return true;
    }
    return wants_treasure(mind->world) ? hunt_thief(mind, move, buttons)
                                       : follow_arrows(mind, move, buttons);
}
