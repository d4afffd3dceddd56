#include "level/populate.h"

#include "base/rng.h"
#include "level/check/reach.h"
#include "level/lots.h"
#include "level/placing.h"
#include "sim/goals/goal.h"

enum {
    /* However large the map is, the raid stays within a few screens. */
    POPULATED_SQUARES = 1500,
    SQUARES_PER_TREASURE = 40,
    MAX_TREASURE = 12,
    SQUARES_PER_MONSTER = 70,
    MAX_MONSTERS = 10,
    SAFE_STEPS = 5,
    SQUARES_PER_SWARMER = 12,
    SAFE_FLOCK_STEPS = 12,
    FENCED_WEIGHT = 5,  /* a square within walls or a fence counts for so many outside them */
    OUTSIDE_SHARE = 10, /* a region is outside if it has more than a tenth of the map's edge */
};

/* The bare squares of a region, in `regions->order`. Those before `used` are taken. */
typedef struct Room {
    const Map *map;
    int32_t *squares;
    int32_t count, used;
    int32_t goals, edge_squares;
} Room;

bool level_lacks_treasure(const Level *level) {
    return level_goal_needs(level, NEEDS_TREASURE) && !level_has_top(level, level_treasure(level));
}

/* If `first` is bare, it is the first of the room's squares. */
static Room room_around(const Map *map, Regions *regions, Point first) {
    Room room = {.map = map, .squares = regions->order};
    const int32_t size = map_is_accessible(map, first) ? regions_fill(regions, map, first) : 0;
    for (int32_t i = 0; i < size; i++) {
        const TileId top = map_cells(map)[regions->order[i]].top;
        room.goals += tile_is(map, top, TRAIT_GOAL);
        room.edge_squares += !rect_contains((Rect){1, 1, map->width - 2, map->height - 2},
                                            map_square(map, regions->order[i]));
        if (top == TILE_NONE) {
            room.squares[room.count++] = regions->order[i];
        }
    }
    return room;
}

static Room room_of_hero(const Map *map, Regions *regions, Point hero) {
    Room room = room_around(map, regions, hero);
    room.count = int_min(room.count, POPULATED_SQUARES);
    room.used = map_is_bare(map, hero);
    return room;
}

/* What runs off the map is mostly scenery, such as the sea round an island. */
static int32_t worth_of(const Map *map, const Room *room) {
    const bool is_outside = room->edge_squares * OUTSIDE_SHARE > 2 * (map->width + map->height);
    return is_outside || room->count < 2 ? room->count : room->count * FENCED_WEIGHT;
}

static Room best_room(const Map *map, Regions *regions) {
    const int32_t last_unvisited = regions->count;
    Room best = {0};
    Point best_square = {-1, -1};
    for (int32_t i = 0; i < map->width * map->height; i++) {
        if (regions->labels[i] == 0 || regions->labels[i] > last_unvisited) {
            continue;
        }
        const Room room = room_around(map, regions, map_square(map, i));
        const bool is_better = room.goals != best.goals
                                   ? room.goals > best.goals
                                   : worth_of(map, &room) > worth_of(map, &best);
        if (is_better && room.count > 0) {
            best = room;
            best_square = map_square(map, i);
        }
    }
    return room_around(map, regions, best_square);
}

bool level_has_room(const Level *level, Regions *regions) {
    const Thing *hero = level_first_hero(level);
    if (hero != NULL) {
        const Room room = room_of_hero(level->map, regions, hero->square);
        return room.used < room.count;
    }
    const Room room = best_room(level->map, regions);
    return room.count + room.goals >= 2 && room.count > 0;
}

/* The room has a square left. */
static Point take_square(Room *room, Rng *rng) {
    const int32_t chosen = rng_between(rng, room->used, room->count - 1);
    const int32_t index = room->squares[chosen];
    room->squares[chosen] = room->squares[room->used];
    room->squares[room->used++] = index;
    return map_square(room->map, index);
}

static bool add_thing(Level *level, Kind kind, Point square, Error *error) {
    return level_add_thing(level, (Thing){.kind = kind, .square = square}, NULL, 0, error);
}

bool level_strands_tile(const Level *level, const Reach *reach, Point square) {
    return square_is(level->map, square, level_treasure(level) | TRAIT_KEY) &&
           !reach_has(reach, square);
}

bool level_strands_thing(const Reach *reach, const Thing *thing) {
    return thing->kind == KIND_DEFENDER && !reach_has(reach, thing->square);
}

/* The map's maker chose no start, so nothing promises that all of it can be reached from ours. */
static bool drop_the_unreachable(Level *level, Error *error) {
    Reach reach;
    if (!reach_find(&reach, level, LOCKS_NEED_KEYS)) {
        return error_set(error, "out of memory");
    }
    for (int32_t i = 0; i < level->map->width * level->map->height; i++) {
        const Point square = map_square(level->map, i);
        if (level_strands_tile(level, &reach, square)) {
            map_place(level->map, square, TILE_NONE);
        }
    }
    for (Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        thing->kind = level_strands_thing(&reach, thing) ? KIND_NONE : thing->kind;
    }
    level_sweep_things(level);
    reach_free(&reach);
    return true;
}

static bool has_thing(const Level *level, Family family) {
    for (int32_t i = 0; i < level->thing_count; i++) {
        if (level->content->kinds[level->things[i].kind].family == family) {
            return true;
        }
    }
    return false;
}

/* The crowd of the world's first raid, or as much of it as there is room for. */
static bool add_flocks(Level *level, Room *room, Point hero, Rng *rng, Error *error) {
    const ThemePlacing world = placing_of_world(level->content, level->settings.theme);
    const int32_t spare = int_min(room->count - room->used, LEVEL_MAX_THINGS - level->head_count);
    int32_t left = int_min(world.swarmers.first, spare / SQUARES_PER_SWARMER);
    while (world.swarmer != KIND_NONE && left > 0 && room->used < room->count) {
        const Thing flock = {.kind = world.swarmer,
                             .square = take_square(room, rng),
                             .traits.count = int_clamp(world.flock.first, 1, left)};
        if (point_steps(flock.square, hero) < SAFE_FLOCK_STEPS) {
            continue;
        }
        if (!level_add_thing(level, flock, NULL, 0, error)) {
            return false;
        }
        left -= flock.traits.count;
    }
    return true;
}

static bool add_defender_and_monsters(Level *level, Room *room, Point hero, Rng *rng,
                                      Error *error) {
    const int32_t spare = int_min(room->count - room->used, LEVEL_MAX_THINGS - level->head_count);
    const bool has_defender = has_thing(level, FAMILY_PROP);
    if (spare > 0 && !has_defender &&
        !add_thing(level, KIND_DEFENDER, take_square(room, rng), error)) {
        return false;
    }
    if (has_thing(level, FAMILY_MONSTER)) {
        return true;
    }
    const int32_t wanted = spare / SQUARES_PER_MONSTER;
    for (int32_t left = int_min(wanted, MAX_MONSTERS); left > 0 && room->used < room->count;) {
        const Point square = take_square(room, rng);
        if (point_steps(square, hero) < SAFE_STEPS) {
            continue;
        }
        const Kind kind = lots_draw(level->content, SORT_KIND, rng);
        if (kind != KIND_NONE && !add_thing(level, kind, square, error)) {
            return false;
        }
        left--;
    }
    return add_flocks(level, room, hero, rng, error);
}

static bool populate(Level *level, Regions *regions, Rng *rng, Error *error) {
    const Thing *placed = level_first_hero(level);
    Point hero = placed != NULL ? placed->square : (Point){0};
    if (placed == NULL) {
        Room room = best_room(level->map, regions);
        hero = take_square(&room, rng);
        if (!add_thing(level, KIND_PLAIN, hero, error) || !drop_the_unreachable(level, error)) {
            return false;
        }
    }
    if (!level_lacks_treasure(level)) {
        return true;
    }
    Room room = room_of_hero(level->map, regions, hero);
    const int32_t count = int_clamp(room.count / SQUARES_PER_TREASURE, 1, MAX_TREASURE);
    for (int32_t i = 1; i <= count; i++) {
        map_place(level->map, take_square(&room, rng), i % 6 == 0 ? TILE_CHEST : TILE_GOLD);
    }
    return add_defender_and_monsters(level, &room, hero, rng, error);
}

bool level_populate(Level *level, uint64_t seed, Error *error) {
    if (level_first_hero(level) != NULL && !level_lacks_treasure(level)) {
        return true;
    }
    Regions regions;
    Rng rng = rng_seeded(seed);
    const bool ok = (regions_find(&regions, level->map) || error_set(error, "out of memory")) &&
                    (level_has_room(level, &regions) || error_set(error, "no room for a raid")) &&
                    populate(level, &regions, &rng, error);
    regions_free(&regions);
    return ok;
}
