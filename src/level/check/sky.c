#include "level/check/sky.h"

#include "level/check/needs.h"
#include "level/check/reach.h"
#include "level/check/regions.h"
#include "sim/goals/goal.h"

static bool hull_freezes(const Content *content, Kind kind, TileId tile) {
    const Tuning *tuning = &content->tuning;
    const ElementTuning *element = &tuning->elements[tuning->kinds[kind].element];
    return content->kinds[kind].family == FAMILY_UFO &&
           element->reactions[tuning->tiles[tile].substance] == REACTION_FREEZE;
}

bool level_sky_freezes(const Level *level, TileId tile) {
    const Content *content = level->content;
    const TileTuning *tuning = &content->tuning.tiles[tile];
    if (tuning->substance == SUBSTANCE_NONE || !content_tile_is(content, tile, TRAIT_COLLIDES) ||
        content_tile_is(content, tuning->becomes, TRAIT_COLLIDES)) {
        return false;
    }
    bool freezes = false;
    for (int32_t i = 0; i < level->settings.alarm.count; i++) {
        freezes |= hull_freezes(content, level->settings.alarm.kinds[i], tile);
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        freezes |= hull_freezes(content, level->things[i].kind, tile);
    }
    return freezes;
}

static bool has_frost(const Level *level) {
    for (TileId tile = TILE_NONE + 1; tile < level->content->tuning.tile_count; tile++) {
        if (level_sky_freezes(level, tile)) {
            return true;
        }
    }
    return false;
}

static bool find_goal_gained(const Level *level, const Reach *with, const Reach *without,
                             Point *goal) {
    for (int32_t i = 0; i < level->map->width * level->map->height; i++) {
        *goal = map_square(level->map, i);
        if (square_is(level->map, *goal, level_treasure(level)) && reach_has(with, *goal) &&
            !reach_has(without, *goal)) {
            return true;
        }
    }
    const bool has_boss = level_has_boss(level);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        *goal = thing->square;
        if (level_must_reach(level, thing, has_boss) && reach_has(with, *goal) &&
            !reach_has(without, *goal)) {
            return true;
        }
    }
    return false;
}

bool level_needs_frost(const Level *level, Point *goal) {
    Reach with = {0};
    Reach without = {0};
    const bool needs = has_frost(level) && reach_find(&with, level, LOCKS_NEED_KEYS) &&
                       reach_find_without_frost(&without, level) &&
                       with.goals_missed < without.goals_missed &&
                       find_goal_gained(level, &with, &without, goal);
    reach_free(&with);
    reach_free(&without);
    return needs;
}

bool level_needs_sky(const Level *level, Error *reason) {
    const GoalClass *level_goal = goal_classes[level->settings.goal];
    if ((level_goal->needs & NEEDS_CALLS) != 0) {
        error_set(reason, "its goal is `%s`", level_goal->name);
        return true;
    }
    Point goal;
    if (!level_needs_frost(level, &goal)) {
        return false;
    }
    error_set(reason, "the only way to %s is over frozen water",
              level_square_name(level, goal).text);
    return true;
}
