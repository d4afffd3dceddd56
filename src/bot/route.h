/* Finding the way on foot to the nearest of some squares, over the whole map. */
#pragma once

#include "sim/map/map.h"

/* Scratch memory, the size of the map. Starts as all zero. */
typedef struct Router {
    int32_t area;
    uint8_t *came_by; /* a Direction plus one; 0 where not found */
    Point *queue;
} Router;

/* The first step of a way, and what it was worked out for. */
typedef struct Route {
    bool exists;
    Point from, next, goal;
    int32_t revision, tick;
} Route;

typedef bool (*RouteGoal)(const void *context, Point square, int32_t steps);

/* False if memory runs out. */
bool router_fit(Router *router, const Map *map);
void router_free(Router *router);

/* It goes round crates, kegs, cracked walls and seals if it can, and through them if it must. A
 * goal may be an obstacle, which is then walked up to squarely. */
Route route_find(Router *router, const Map *map, Point from, int32_t most_steps, RouteGoal is_goal,
                 const void *context);
