/* The Expedition's map: a column of stops for each depth, and the ways between them. */
#pragma once

#include <stddef.h>

#include "sim/ids.h"

enum {
    ACTS = 3,
    STOPS_AN_ACT = 5, /* the last is a boss's lair */
    ROUTE_DEPTH = ACTS * STOPS_AN_ACT,
    ROUTE_LANES = 3,
    MAX_DANGER = 3,
    MAX_HEAT = 5,
};

/* A raid, and what follows it. */
typedef struct RouteStop {
    int32_t danger; /* from 1; 0 where the lane has no stop */
    Theme theme;
    Goal goal;
    Kind sky;  /* the hull that leads its saucers */
    Kind boss; /* in a lair */
    int32_t is_champion;
    int32_t reward; /* an OfferTopic */
    Perk family;    /* that most of a prize's perks are of; or PERK_NONE */
    int32_t ways;   /* a bit for each lane of the next column that it leads to */
} RouteStop;

typedef struct RouteColumn {
    RouteStop stops[ROUTE_LANES];
    int32_t lane; /* that was taken, once the run is this deep */
} RouteColumn;

/* All zero in any other mode. */
typedef struct RouteMap {
    int32_t depth; /* at which a win ends the run */
    RouteColumn columns[ROUTE_DEPTH];
} RouteMap;

/* A depth and an act count from 1. */
static inline int32_t route_act(int32_t depth) {
    return (depth - 1) / STOPS_AN_ACT + 1;
}

static inline const RouteStop *route_stop_at(const RouteMap *route, int32_t depth) {
    const RouteColumn *column = &route->columns[depth - 1];
    return &column->stops[column->lane];
}

/* The one in the next column that a row of an offer leads to; null for a lane of 0. */
static inline const RouteStop *route_stop_after(const RouteMap *route, int32_t depth,
                                                int32_t lane) {
    return lane > 0 ? &route->columns[depth].stops[lane - 1] : NULL;
}
