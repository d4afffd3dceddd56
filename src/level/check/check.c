#include "level/check/check.h"

#include <stdlib.h>

#include "level/check/needs.h"
#include "level/check/reach.h"
#include "level/check/regions.h"
#include "level/check/sky.h"
#include "level/piece.h"
#include "level/populate.h"
#include "sim/goals/goal.h"

typedef struct Checker {
    const Level *level;
    const Map *map;
    const int32_t *lines;
    Problems *problems;
    Regions regions;
    Reach reach;    /* with the keys that there are */
    Reach unlocked; /* if no door were locked */
} Checker;

static const char *name_of_tile(const Checker *checker, TileId tile) {
    return content_name(checker->level->content, SORT_TILE, tile);
}

static int32_t line_of(const Checker *checker, int32_t index) {
    return checker->lines == NULL ? 0 : checker->lines[index];
}

bool level_check_route_point(const Level *level, const Regions *regions, const Thing *thing,
                             int32_t index, Error *cause) {
    const Map *map = level->map;
    const Point point = level->routes[thing->route_start + index];
    const int32_t home = regions_at(regions, map, thing->square);
    const int32_t region = regions_at(regions, map, point);
    const bool walks = !kind_passes_walls(level->content, thing->kind);
    const char *fault = NULL;
    const char *obstacle = "";
    if (!map_contains(map, point)) {
        fault = "is off the map";
    } else if (region == 0 && walks) {
        fault = "is in the ";
        obstacle = content_name(level->content, SORT_TILE, map_tile(map, point));
    } else if (region != home && home != 0 && walks) {
        fault = "cannot be walked to";
    }
    return fault == NULL ||
           error_set(cause, "the %s has a broken route: %s %s%s", thing_name(level, thing),
                     level_square_name(level, point).text, fault, obstacle);
}

static void check_route(Checker *checker, const Thing *thing) {
    Error cause;
    for (int32_t i = 0; i < thing->route_length; i++) {
        if (!level_check_route_point(checker->level, &checker->regions, thing, i, &cause)) {
            problems_error(checker->problems, thing->line, "%s", cause.message);
        }
    }
}

static void check_things(Checker *checker) {
    int32_t heroes = 0;
    for (int32_t i = 0; i < checker->level->thing_count; i++) {
        const Thing *thing = &checker->level->things[i];
        const Point square = thing->square;
        if (level_thing_is_in_obstacle(checker->level, thing)) {
            problems_error(checker->problems, thing->line, "the %s at %s is in the %s",
                           thing_name(checker->level, thing),
                           level_square_name(checker->level, square).text,
                           name_of_tile(checker, map_tile(checker->map, square)));
        }
        if (thing->kind == KIND_PLAIN && ++heroes == MAX_PLAYERS + 1) {
            problems_error(checker->problems, thing->line, "more than the limit of %d heroes",
                           MAX_PLAYERS);
        }
        check_route(checker, thing);
    }
}

/* A flock spreads out on foot, one to a square, and those with no square are left out. */
static bool check_flocks(Checker *checker) {
    const Level *level = checker->level;
    int32_t *room = calloc((size_t)checker->regions.count + 1, sizeof(int32_t));
    if (room == NULL) {
        return false;
    }
    for (int32_t i = 0; i < checker->map->width * checker->map->height; i++) {
        room[checker->regions.labels[i]]++;
    }
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const int32_t heads = thing_heads(level->content, thing);
        int32_t *left = &room[regions_at(&checker->regions, checker->map, thing->square)];
        if (level->content->kinds[thing->kind].family != FAMILY_MONSTER &&
            (thing->traits.count > 1 || thing->traits.plates > 0)) {
            problems_warn(checker->problems, thing->line,
                          "`count` and `plates` are for monsters, and do nothing for the %s",
                          thing_name(checker->level, thing));
        } else if (heads > int_max(*left, 1)) {
            problems_warn(checker->problems, thing->line,
                          "the flock of %d at %s has room for only %d", heads,
                          level_square_name(checker->level, thing->square).text, int_max(*left, 1));
        }
        *left -= heads;
    }
    free(room);
    return true;
}

static void check_tiles(Checker *checker) {
    for (int32_t i = 0; i < checker->map->width * checker->map->height; i++) {
        const Cell cell = map_cells(checker->map)[i];
        if (level_cell_is_in_hole(checker->level, cell)) {
            const Point square = map_square(checker->map, i);
            problems_error(checker->problems, line_of(checker, i), "the %s at %s is in the %s",
                           name_of_tile(checker, cell.top),
                           level_square_name(checker->level, square).text,
                           name_of_tile(checker, cell.ground));
        }
    }
}

static void report_unreachable(Checker *checker, const char *name, Point square, int32_t line) {
    const bool is_locked_in = reach_has(&checker->unlocked, square);
    problems_error(checker->problems, line, "the %s at %s is unreachable%s", name,
                   level_square_name(checker->level, square).text,
                   is_locked_in ? ": no key is left for the door before it" : "");
}

static void check_missed_tile(Checker *checker, int32_t index) {
    const Point square = map_square(checker->map, index);
    const TileId tile = map_tile(checker->map, square);
    const GoalClass *goal = goal_classes[checker->level->settings.goal];
    const bool lacks_keys =
        !checker->reach.found_key || checker->reach.goals_missed > checker->unlocked.goals_missed;
    if (tile_is(checker->map, tile, level_treasure(checker->level))) {
        report_unreachable(checker, name_of_tile(checker, tile), square, line_of(checker, index));
    } else if (tile_is(checker->map, tile, TRAIT_KEY) && lacks_keys &&
               reach_has(&checker->unlocked, square)) {
        problems_error(checker->problems, line_of(checker, index),
                       "the %s at %s is behind the door that it must open",
                       name_of_tile(checker, tile), level_square_name(checker->level, square).text);
    } else if (tile_is(checker->map, tile, goal->treasure)) {
        problems_warn(checker->problems, line_of(checker, index),
                      "the %s at %s is unreachable, and a medal demands it",
                      name_of_tile(checker, tile), level_square_name(checker->level, square).text);
    } else if (tile_is(checker->map, tile, TRAIT_TREASURE) && (goal->needs & NEEDS_SKY) == 0 &&
               !reach_has(&checker->unlocked, square)) {
        problems_warn(checker->problems, line_of(checker, index),
                      "the %s at %s is unreachable on foot, and the Dungeon's rules demand it",
                      name_of_tile(checker, tile), level_square_name(checker->level, square).text);
    }
}

static bool check_reach(Checker *checker) {
    const Level *level = checker->level;
    if (!reach_find(&checker->reach, level, LOCKS_NEED_KEYS) ||
        !reach_find(&checker->unlocked, level, LOCKS_IGNORED)) {
        return false;
    }
    for (int32_t i = 0; i < checker->map->width * checker->map->height; i++) {
        if (tile_is(checker->map, map_cells(checker->map)[i].top, TRAIT_LOOTABLE | TRAIT_PRIZE) &&
            !reach_has(&checker->reach, map_square(checker->map, i))) {
            check_missed_tile(checker, i);
        }
    }
    const bool has_boss = level_has_boss(level);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (reach_has(&checker->reach, thing->square) ||
            !map_is_accessible(checker->map, thing->square)) {
            continue;
        }
        if (level_must_reach(level, thing, has_boss)) {
            report_unreachable(checker, thing_name(checker->level, thing), thing->square,
                               thing->line);
        } else if (thing->kind == KIND_PLAIN) {
            problems_warn(checker->problems, thing->line,
                          "the hero at %s is cut off from the first",
                          level_square_name(checker->level, thing->square).text);
        }
    }
    return true;
}

/* A level that can only be crossed by freezing water is allowed, but may be a mistake. */
static void check_crossing(Checker *checker) {
    Point goal;
    if (level_needs_frost(checker->level, &goal)) {
        problems_warn(checker->problems, line_of(checker, map_index(checker->map, goal)),
                      "the only way to %s is to freeze the water",
                      level_square_name(checker->level, goal).text);
    }
}

static void check_hero_and_treasure(Checker *checker) {
    const GoalClass *goal = goal_classes[checker->level->settings.goal];
    const bool has_hero = level_first_hero(checker->level) != NULL;
    const bool has_treasure = !level_lacks_treasure(checker->level);
    if (has_hero && has_treasure) {
        return;
    }
    if (!has_hero && (goal->needs & NEEDS_TREASURE) == 0) {
        problems_error(checker->problems, 0, "the goal `%s` needs a hero", goal->name);
        return;
    }
    const char *lack = has_hero ? "treasure" : "hero";
    const char *also = has_hero || has_treasure ? "" : " and no treasure";
    if (!level_has_room(checker->level, &checker->regions)) {
        problems_error(checker->problems, 0, "the map has no %s%s, nor the room to add any", lack,
                       also);
        return;
    }
    if (!has_hero && checker->level->head_count == LEVEL_MAX_THINGS) {
        problems_error(checker->problems, 0,
                       "with a hero, there would be more than the limit of %d things",
                       LEVEL_MAX_THINGS);
        return;
    }
    problems_warn(checker->problems, 0, "the map has no %s%s, so play will stock it from the seed",
                  lack, also);
}

void level_check(const Level *level, const int32_t *lines, Problems *problems) {
    Checker checker = {.level = level, .map = level->map, .lines = lines, .problems = problems};
    const Thing *hero = level_first_hero(level);
    bool has_memory = regions_find(&checker.regions, level->map);
    if (has_memory) {
        check_things(&checker);
        check_tiles(&checker);
        level_check_needs(level, problems);
        has_memory = check_flocks(&checker);
    }
    /* From inside a wall, everything would be reported as out of reach. */
    if (has_memory && (hero == NULL || map_is_accessible(level->map, hero->square))) {
        check_hero_and_treasure(&checker);
        has_memory = hero == NULL || check_reach(&checker);
        check_crossing(&checker);
    }
    if (!has_memory) {
        problems_error(problems, 0, "out of memory");
    }
    regions_free(&checker.regions);
    reach_free(&checker.reach);
    reach_free(&checker.unlocked);
}
