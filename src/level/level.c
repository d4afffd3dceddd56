#include "level/level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/goals/goal.h"
#include "sim/monsters/monster.h"

static void wave_add(Wave *wave, Kind kind, int32_t count) {
    for (; count > 0 && wave->count < WAVE_MAX; count--) {
        wave->kinds[wave->count++] = kind;
    }
}

static bool reserve_thing(Level *level) {
    if (level->thing_count < level->thing_capacity) {
        return true;
    }
    const int32_t capacity = level->thing_capacity * 2 + 16;
    Thing *things = realloc(level->things, (size_t)capacity * sizeof(Thing));
    if (things == NULL) {
        return false;
    }
    level->things = things;
    level->thing_capacity = capacity;
    return true;
}

bool level_init(Level *level, const Content *content, int32_t width, int32_t height, Error *error) {
    *level = (Level){.content = content};
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        wave_add(&level->settings.alarm, kind, content->kinds[kind].placing.usual_alarm);
        wave_add(&level->settings.finale, kind, content->kinds[kind].placing.usual_finale);
    }
    if (width < 1 || height < 1 || width > MAP_MAX_SIDE || height > MAP_MAX_SIDE) {
        return error_set(error, "the map is %d x %d tiles; the limits are 1 x 1 and %d x %d", width,
                         height, MAP_MAX_SIDE, MAP_MAX_SIDE);
    }
    level->map = map_create(width, height, &content->tuning);
    /* `things` is never null, since C does not define `things + 0` for a null pointer. */
    return (level->map != NULL && reserve_thing(level)) || error_set(error, "out of memory");
}

static bool append_route(Level *level, const Point *route, int32_t length) {
    if (level->route_count + length > level->route_capacity) {
        const int32_t capacity = level->route_capacity * 2 + ROUTE_MAX;
        Point *routes = realloc(level->routes, (size_t)capacity * sizeof(Point));
        if (routes == NULL) {
            return false;
        }
        level->routes = routes;
        level->route_capacity = capacity;
    }
    memcpy(level->routes + level->route_count, route, (size_t)length * sizeof(Point));
    level->route_count += length;
    return true;
}

int32_t thing_heads(const Content *content, const Thing *thing) {
    const bool is_flock =
        thing->traits.count > 1 && content->kinds[thing->kind].family == FAMILY_MONSTER;
    return is_flock ? thing->traits.count : 1;
}

bool level_add_thing(Level *level, Thing thing, const Point *route, int32_t route_length,
                     Error *error) {
    const int32_t heads = thing_heads(level->content, &thing);
    if (level->head_count + heads > LEVEL_MAX_THINGS) {
        return error_set(error, "more than the limit of %d things", LEVEL_MAX_THINGS);
    }
    if (route_length > ROUTE_MAX) {
        return error_set(error, "a route has more than the limit of %d points", ROUTE_MAX);
    }
    const bool has_route = route != NULL && route_length > 0;
    thing.route_start = has_route ? level->route_count : 0;
    thing.route_length = has_route ? route_length : 0;
    if (!reserve_thing(level) || (has_route && !append_route(level, route, route_length))) {
        return error_set(error, "out of memory");
    }
    level->things[level->thing_count++] = thing;
    level->head_count += heads;
    return true;
}

int32_t level_treasure(const Level *level) {
    const GoalClass *goal = goal_classes[level->settings.goal];
    return ((goal->needs & NEEDS_TREASURE) != 0 ? goal->treasure : 0) |
           ((goal->needs & NEEDS_PRIZE) != 0 ? TRAIT_PRIZE : 0);
}

SquareName level_square_name(const Level *level, Point square) {
    SquareName name;
    snprintf(name.text, sizeof name.text, "%d,%d", square.x + level->origin.x,
             square.y + level->origin.y);
    return name;
}

void level_sweep_things(Level *level) {
    const int32_t count = level->thing_count;
    level->thing_count = 0;
    level->head_count = 0;
    for (int32_t i = 0; i < count; i++) {
        if (level->things[i].kind != KIND_NONE) {
            level->head_count += thing_heads(level->content, &level->things[i]);
            level->things[level->thing_count++] = level->things[i];
        }
    }
}

void level_free(Level *level) {
    free(level->map);
    free(level->things);
    free(level->routes);
    *level = (Level){0};
}

const Thing *level_first_hero(const Level *level) {
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->things[i].kind == KIND_PLAIN) {
            return &level->things[i];
        }
    }
    return NULL;
}

bool kind_passes_walls(const Content *content, Kind kind) {
    const EntityClass *class = kind_class(&content->tuning, kind);
    return class->family == FAMILY_UFO ||
           (class->family == FAMILY_MONSTER && ((const MonsterClass *)class)->is_bodiless);
}

bool level_thing_is_in_obstacle(const Level *level, const Thing *thing) {
    return !map_is_accessible(level->map, thing->square) &&
           !kind_passes_walls(level->content, thing->kind);
}

bool level_cell_is_in_hole(const Level *level, Cell cell) {
    return tile_is(level->map, cell.ground, TRAIT_HOLE) && cell.top != TILE_NONE &&
           !tile_is(level->map, cell.top, TRAIT_COLLIDES);
}

bool level_has_top(const Level *level, int32_t traits) {
    for (int32_t i = 0; i < level->map->width * level->map->height; i++) {
        if (tile_is(level->map, map_cells(level->map)[i].top, traits)) {
            return true;
        }
    }
    return false;
}

bool level_goal_needs(const Level *level, int32_t needs) {
    return (goal_classes[level->settings.goal]->needs & needs) != 0;
}
