#include "bot/route.h"

#include <stdlib.h>

bool router_fit(Router *router, const Map *map) {
    const int32_t area = map->width * map->height;
    if (area <= router->area) {
        return true;
    }
    router_free(router);
    router->came_by = calloc((size_t)area, sizeof *router->came_by);
    router->queue = calloc((size_t)area, sizeof *router->queue);
    router->area = router->came_by != NULL && router->queue != NULL ? area : 0;
    return router->area > 0;
}

void router_free(Router *router) {
    free(router->came_by);
    free(router->queue);
    *router = (Router){0};
}

typedef struct Hunt {
    Router *router;
    const Map *map;
    RouteGoal is_goal;
    const void *context;
    bool may_break;
    int32_t found;
} Hunt;

static bool can_pass(const Hunt *hunt, Point from, int32_t direction) {
    const Point step = direction_step(direction);
    return map_can_step(hunt->map, from, step) ||
           (hunt->may_break && direction % 2 == 0 &&
            square_is(hunt->map, point_add(from, step), TRAIT_FRAGILE | TRAIT_SEALED));
}

/* Straight steps come first, so that a way has no needless zigzags. */
static bool expand(Hunt *hunt, Point from, int32_t steps, Point *goal) {
    static const int32_t order[] = {EAST,       SOUTH,      WEST,       NORTH,
                                    SOUTH_EAST, SOUTH_WEST, NORTH_WEST, NORTH_EAST};
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        *goal = point_add(from, direction_step(order[i]));
        if (!map_contains(hunt->map, *goal) ||
            hunt->router->came_by[map_index(hunt->map, *goal)] != 0) {
            continue;
        }
        const bool passes = can_pass(hunt, from, order[i]);
        const bool is_goal =
            (passes || order[i] % 2 == 0) && hunt->is_goal(hunt->context, *goal, steps);
        if (passes || is_goal) {
            hunt->router->came_by[map_index(hunt->map, *goal)] = (uint8_t)(order[i] + 1);
            hunt->router->queue[hunt->found++] = map_index(hunt->map, *goal);
        }
        if (is_goal) {
            return true;
        }
    }
    return false;
}

static Point first_step(const Hunt *hunt, Point from, Point goal) {
    for (Point square = goal;;) {
        const int32_t direction = hunt->router->came_by[map_index(hunt->map, square)] - 1;
        const Point before = point_sub(square, direction_step(direction));
        if (point_equals(before, from)) {
            return square;
        }
        square = before;
    }
}

static Route search(Hunt *hunt, Point from) {
    Router *router = hunt->router;
    const int32_t width = hunt->map->width;
    Route route = {.from = from, .revision = hunt->map->revision};
    router->queue[0] = map_index(hunt->map, from);
    router->came_by[router->queue[0]] = UINT8_MAX;
    hunt->found = 1;
    for (int32_t at = 0, steps = 1, ring_end = 1; at < hunt->found && !route.exists; at++) {
        if (at == ring_end) {
            ring_end = hunt->found;
            steps++;
        }
        const Point square = {router->queue[at] % width, router->queue[at] / width};
        route.exists = expand(hunt, square, steps, &route.goal);
    }
    route.next = route.exists ? first_step(hunt, from, route.goal) : from;
    for (int32_t i = 0; i < hunt->found; i++) {
        router->came_by[router->queue[i]] = 0;
    }
    return route;
}

Route route_find(Router *router, const Map *map, Point from, RouteGoal is_goal,
                 const void *context) {
    if (!map_contains(map, from)) {
        return (Route){.from = from};
    }
    Hunt hunt = {router, map, is_goal, context, false, 0};
    const Route open = search(&hunt, from);
    hunt.may_break = true;
    return open.exists ? open : search(&hunt, from);
}
