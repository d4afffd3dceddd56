/* The map's open squares, parted into the regions that a walker cannot leave. */
#pragma once

#include "sim/map/map.h"

/* Starts as {0}. */
typedef struct Regions {
    int32_t *labels; /* by map_index: a region from 1, or 0 where the square is not accessible */
    int32_t *order;  /* the last region filled, as map indexes, nearest its first square first */
    int32_t count;
} Regions;

/* Labels every region. False if memory runs out; free it either way. */
bool regions_find(Regions *regions, const Map *map);

/* Gives the region round an accessible square a new label, and returns its size. */
int32_t regions_fill(Regions *regions, const Map *map, Point first);

/* 0 off the map. */
int32_t regions_at(const Regions *regions, const Map *map, Point square);

void regions_free(Regions *regions);

/* The inverse of map_index. */
static inline Point map_square(const Map *map, int32_t index) {
    return (Point){index % map->width, index / map->width};
}
