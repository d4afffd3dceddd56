#include "level/check/walk.h"

#include <stdlib.h>

#include "level/check/needs.h"
#include "level/check/regions.h"
#include "level/check/sky.h"
#include "sim/goals/goal.h"

enum {
    MARK_KINDS = 3,
    MARK_BITS = (1 << MARK_KINDS) - 1,
};

static bool is_shut_gate(const Map *map, Point square) {
    return tile_is(map, map_cell(map, square).top, TRAIT_GATE);
}

static bool is_crate(const Map *map, Point square) {
    return square_is(map, square, TRAIT_PUSHABLE) && square_is(map, square, TRAIT_FILLS);
}

/* Such as a cracked wall. */
static bool needs_blast(const Map *map, Point square) {
    const int32_t asked = TRAIT_COLLIDES | TRAIT_FRAGILE | TRAIT_PUSHABLE;
    return (map->traits[map_tile(map, square)] & asked) == (TRAIT_COLLIDES | TRAIT_FRAGILE);
}

static void survey_things(Walk *walk, const Level *level) {
    const bool has_boss = level_has_boss(level);
    walk->has_sky = level->settings.alarm.count > 0;
    walk->alarm_waits = level_goal_needs(level, NEEDS_TREASURE);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const Family family = level->content->kinds[thing->kind].family;
        walk->has_sky |= family == FAMILY_UFO;
        if (!map_contains(walk->map, thing->square)) {
            continue;
        }
        SquareGains *gains = &walk->gains[map_index(walk->map, thing->square)];
        if (level_must_reach(level, thing, has_boss)) {
            gains->goals++;
            walk->goal_count++;
        }
        if (family == FAMILY_MONSTER && !kind_passes_walls(level->content, thing->kind)) {
            gains->keys =
                (uint16_t)(gains->keys + tile_is(walk->map, thing->traits.loot, TRAIT_KEY));
            gains->bomb |= tile_is(walk->map, thing->traits.loot, TRAIT_EXPLOSIVE);
        }
    }
}

bool walk_init(Walk *walk, const Level *level, bool uses_frost) {
    const size_t area = (size_t)level->map->width * (size_t)level->map->height;
    *walk = (Walk){.map = level->map,
                   .treasure = level_treasure(level),
                   .gains = calloc(area, sizeof(SquareGains)),
                   .marks = calloc(area, 1),
                   .trail = calloc(area * MARK_KINDS, sizeof(int32_t)),
                   .doors = calloc(area, sizeof(int32_t))};
    if (walk->gains == NULL || walk->marks == NULL || walk->trail == NULL || walk->doors == NULL) {
        return false;
    }
    for (const Cell *cell = map_cells(walk->map); cell < map_cells(walk->map) + area; cell++) {
        walk->goal_count += tile_is(walk->map, cell->top, walk->treasure);
        walk->has_gates |= tile_is(walk->map, cell->top, TRAIT_GATE);
        walk->has_holes |= tile_is(walk->map, cell->ground, TRAIT_HOLE);
    }
    for (TileId tile = TILE_NONE + 1; tile < level->content->tuning.tile_count; tile++) {
        walk->freezes[tile] = uses_frost && level_sky_freezes(level, tile);
    }
    survey_things(walk, level);
    return true;
}

static bool is_marked(const Walk *walk, Point square, WalkMark mark) {
    return map_contains(walk->map, square) && (walk->marks[map_index(walk->map, square)] & mark);
}

/* False if the square had the mark already. */
static bool add_mark(Walk *walk, Point square, WalkMark mark) {
    const int32_t index = map_index(walk->map, square);
    if ((walk->marks[index] & mark) != 0) {
        return false;
    }
    walk->marks[index] |= (uint8_t)mark;
    walk->trail[walk->progress.trail_length++] = index << MARK_KINDS | (int32_t)mark;
    walk->effort_left--;
    return true;
}

static void gain_blasts(Walk *walk) {
    if (walk->progress.can_blast) {
        return;
    }
    walk->progress.can_blast = true;
    walk->effort_left -= walk->progress.trail_length;
    for (int32_t i = 0, end = walk->progress.trail_length; i < end; i++) {
        const Point square = map_square(walk->map, walk->trail[i] >> MARK_KINDS);
        if (needs_blast(walk->map, square)) {
            add_mark(walk, square, WALK_REACHED);
        }
    }
}

static void press_plate(Walk *walk, Point plate) {
    Point gate;
    if (walk->has_gates && map_gate_of_plate(walk->map, plate, &gate)) {
        /* The search looked at a square about twice as wide as the gate is far. */
        walk->effort_left -= 4 * point_distance_squared(plate, gate);
        add_mark(walk, gate, WALK_OPENED);
    }
}

static void push_crate(Walk *walk, Point crate, Point step) {
    const Map *map = walk->map;
    Point square = point_add(crate, step);
    /* A crate further on can be pushed in first, and makes a bridge for this one to cross. */
    while (map_is_bare(map, square) || is_crate(map, square) ||
           is_marked(walk, square, WALK_OPENED)) {
        square = point_add(square, step);
        walk->effort_left--;
    }
    if (square_is(map, square, TRAIT_HOLE)) {
        add_mark(walk, square, WALK_OPENED);
    }
}

static bool gives_way(const Walk *walk, TileId from, Point square) {
    const TileId tile = map_tile(walk->map, square);
    /* While there is a seal, a saucer comes even to a level that lists none. */
    if (tile_is(walk->map, tile, TRAIT_SEALED) || walk->freezes[tile]) {
        return true;
    }
    if (tile_is(walk->map, tile, TRAIT_LOCKED)) {
        return tile_is(walk->map, from, TRAIT_LOCKED) || walk->leniency != LENIENCY_NONE;
    }
    if (needs_blast(walk->map, square)) {
        return walk->progress.can_blast || walk->leniency == LENIENCY_ALL;
    }
    if (is_shut_gate(walk->map, square) || tile_is(walk->map, tile, TRAIT_HOLE)) {
        return is_marked(walk, square, WALK_OPENED) || walk->leniency == LENIENCY_ALL;
    }
    return tile_is(walk->map, tile, TRAIT_PUSHABLE) || !tile_is(walk->map, tile, TRAIT_COLLIDES);
}

static void take_gains(Walk *walk, Point square) {
    const TileId tile = map_tile(walk->map, square);
    const SquareGains gains = walk->gains[map_index(walk->map, square)];
    const bool is_goal = tile_is(walk->map, tile, walk->treasure);
    walk->progress.goals += is_goal + gains.goals;
    walk->progress.keys_found += tile_is(walk->map, tile, TRAIT_KEY) + gains.keys;
    const bool has_lasers = walk->has_sky && (is_goal || !walk->alarm_waits);
    if (tile_is(walk->map, tile, TRAIT_EXPLOSIVE) || gains.bomb || has_lasers) {
        gain_blasts(walk);
    }
}

static void on_reached(Walk *walk, Point square) {
    const bool is_strict = walk->leniency != LENIENCY_ALL;
    const TileId here = map_tile(walk->map, square);
    take_gains(walk, square);
    if (is_strict && ground_is(walk->map, square, TRAIT_PLATE)) {
        press_plate(walk, square);
    }
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point next = point_add(square, direction_step(direction));
        const TileId tile = map_tile(walk->map, next);
        if (tile == TILE_WALL) { /* which includes all that is off the map */
            continue;
        }
        if (is_strict && walk->has_holes && is_crate(walk->map, next) &&
            !is_crate(walk->map, square)) {
            push_crate(walk, next, direction_step(direction));
        }
        if (gives_way(walk, here, next)) {
            add_mark(walk, next, WALK_REACHED);
        } else if (add_mark(walk, next, WALK_TOUCHED) && tile_is(walk->map, tile, TRAIT_LOCKED)) {
            walk->doors[walk->progress.door_count++] = map_index(walk->map, next);
        }
    }
}

static void on_opened(Walk *walk, Point square) {
    if (is_marked(walk, square, WALK_TOUCHED) && gives_way(walk, TILE_NONE, square)) {
        add_mark(walk, square, WALK_REACHED);
    }
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point next = point_add(square, direction_step(direction));
        if (is_shut_gate(walk->map, square) && is_shut_gate(walk->map, next)) {
            add_mark(walk, next, WALK_OPENED);
        }
    }
}

void walk_from(Walk *walk, int32_t index) {
    int32_t next = walk->progress.trail_length;
    add_mark(walk, map_square(walk->map, index), WALK_REACHED);
    for (; next < walk->progress.trail_length && walk->effort_left >= 0; next++) {
        const Point square = map_square(walk->map, walk->trail[next] >> MARK_KINDS);
        const int32_t mark = walk->trail[next] & MARK_BITS;
        if (mark == WALK_REACHED) {
            on_reached(walk, square);
        } else if (mark == WALK_OPENED) {
            on_opened(walk, square);
        }
    }
}

void walk_rewind(Walk *walk, WalkProgress progress) {
    for (int32_t i = progress.trail_length; i < walk->progress.trail_length; i++) {
        walk->marks[walk->trail[i] >> MARK_KINDS] &= (uint8_t) ~(walk->trail[i] & MARK_BITS);
    }
    walk->progress = progress;
}

void walk_free(Walk *walk) {
    free(walk->gains);
    free(walk->marks);
    free(walk->trail);
    free(walk->doors);
    *walk = (Walk){0};
}
