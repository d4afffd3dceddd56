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

typedef struct RouteSearch {
    Router *router;
    const Map *map;
    RouteGoal is_goal;
    const void *context;
    int32_t most_steps;
    bool may_break;
    int32_t found;
} RouteSearch;

/* Takes a square that has not been found before. Returns whether it is a goal. */
static bool reach(RouteSearch *search, Point square, int32_t direction, bool passes,
                  int32_t steps) {
    const bool is_goal = search->is_goal(search->context, square, steps);
    if (passes || is_goal) {
        search->router->came_by[map_index(search->map, square)] = (uint8_t)(direction + 1);
        search->router->queue[search->found++] = square;
    }
    return is_goal;
}

static bool is_new(const RouteSearch *search, Point square) {
    return map_contains(search->map, square) &&
           search->router->came_by[map_index(search->map, square)] == 0;
}

/* Straight steps come first, so that a way has no needless zigzags. */
static bool expand(RouteSearch *search, Point from, int32_t steps, Point *goal) {
    const Map *map = search->map;
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point to = point_add(from, direction_step(direction));
        if (is_new(search, to) &&
            reach(search, to, direction,
                  map_is_accessible(map, to) ||
                      (search->may_break && square_is(map, to, TRAIT_FRAGILE | TRAIT_SEALED)),
                  steps)) {
            *goal = to;
            return true;
        }
    }
    for (int32_t direction = SOUTH_EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point step = direction_step(direction);
        const Point to = point_add(from, step);
        if (is_new(search, to) && map_can_step(map, from, step) &&
            reach(search, to, direction, true, steps)) {
            *goal = to;
            return true;
        }
    }
    return false;
}

static Point first_step(const RouteSearch *search, Point from, Point goal) {
    for (Point square = goal;;) {
        const int32_t direction = search->router->came_by[map_index(search->map, square)] - 1;
        const Point before = point_sub(square, direction_step(direction));
        if (point_equals(before, from)) {
            return square;
        }
        square = before;
    }
}

static Route spread(RouteSearch *search, Point from) {
    Router *router = search->router;
    Route route = {.from = from, .revision = search->map->revision};
    router->queue[0] = from;
    router->came_by[map_index(search->map, from)] = UINT8_MAX;
    search->found = 1;
    int32_t at = 0;
    for (int32_t steps = 1; steps <= search->most_steps && at < search->found && !route.exists;
         steps++) {
        for (const int32_t ring_end = search->found; at < ring_end && !route.exists; at++) {
            route.exists = expand(search, router->queue[at], steps, &route.goal);
        }
    }
    route.next = route.exists ? first_step(search, from, route.goal) : from;
    for (int32_t i = 0; i < search->found; i++) {
        router->came_by[map_index(search->map, router->queue[i])] = 0;
    }
    return route;
}

Route route_find(Router *router, const Map *map, Point from, int32_t most_steps, RouteGoal is_goal,
                 const void *context) {
    if (!map_contains(map, from)) {
        return (Route){.from = from};
    }
    RouteSearch search = {router, map, is_goal, context, most_steps, false, 0};
    const Route open = spread(&search, from);
    search.may_break = true;
    return open.exists ? open : spread(&search, from);
}
