#include "level/check/regions.h"

#include <stdlib.h>

int32_t regions_fill(Regions *regions, const Map *map, Point first) {
    const int32_t label = ++regions->count;
    int32_t size = 0;
    regions->order[size++] = map_index(map, first);
    regions->labels[map_index(map, first)] = label;
    for (int32_t i = 0; i < size; i++) {
        const Point square = map_square(map, regions->order[i]);
        for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
            const Point next = point_add(square, direction_step(direction));
            if (map_is_accessible(map, next) && regions->labels[map_index(map, next)] != label) {
                regions->labels[map_index(map, next)] = label;
                regions->order[size++] = map_index(map, next);
            }
        }
    }
    return size;
}

bool regions_find(Regions *regions, const Map *map) {
    const int32_t area = map->width * map->height;
    *regions = (Regions){.labels = calloc((size_t)area, sizeof(int32_t)),
                         .order = calloc((size_t)area, sizeof(int32_t))};
    if (regions->labels == NULL || regions->order == NULL) {
        return false;
    }
    for (int32_t i = 0; i < area; i++) {
        if (regions->labels[i] == 0 && map_is_accessible(map, map_square(map, i))) {
            regions_fill(regions, map, map_square(map, i));
        }
    }
    return true;
}

int32_t regions_at(const Regions *regions, const Map *map, Point square) {
    return map_contains(map, square) ? regions->labels[map_index(map, square)] : 0;
}

void regions_free(Regions *regions) {
    free(regions->labels);
    free(regions->order);
    *regions = (Regions){0};
}
