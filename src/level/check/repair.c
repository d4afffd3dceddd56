#include "level/check/repair.h"

#include "level/check/check.h"
#include "level/check/reach.h"
#include "level/populate.h"

static void drop_thing(Draft *draft, Thing *thing, const char *fault, const char *detail) {
    draft_fault(draft, thing->line, "is left out", "the %s at %s %s%s",
                thing_name(&draft->level, thing),
                level_square_name(&draft->level, thing->square).text, fault, detail);
    thing->kind = KIND_NONE;
}

static void drop_top(Draft *draft, int32_t index, const char *fault, const char *detail) {
    Map *map = draft->level.map;
    const Point square = map_square(map, index);
    draft_fault(draft, draft->lines[index], "is left out", "the %s at %s %s%s",
                content_name(draft->content, SORT_TILE, map_tile(map, square)),
                level_square_name(&draft->level, square).text, fault, detail);
    map_place(map, square, TILE_NONE);
}

/* The traits of all that the map and its monsters hold. */
static int32_t traits_present(const Level *level) {
    const Map *map = level->map;
    int32_t traits = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        traits |= map->traits[map_cells(map)[i].top] | map->traits[map_cells(map)[i].ground];
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        traits |= map->traits[level->things[i].traits.loot];
    }
    return traits;
}

static void repair_tiles(Draft *draft) {
    const Map *map = draft->level.map;
    /* Another game's doors and gates may open in ways that ours cannot, so those with no key or
     * plate are dropped. A map with our `hero` was made for our rules, and keeps them. */
    const int32_t present =
        level_first_hero(&draft->level) != NULL ? ~0 : traits_present(&draft->level);
    const int32_t stuck = ((present & TRAIT_KEY) == 0 ? TRAIT_LOCKED : 0) |
                          ((present & TRAIT_PLATE) == 0 ? TRAIT_GATE : 0);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        const Cell cell = map_cells(map)[i];
        if (tile_is(map, cell.top, stuck)) {
            drop_top(draft, i, "has nothing to open it", "");
        } else if (level_cell_is_in_hole(&draft->level, cell)) {
            drop_top(draft, i, "is in the ", content_name(draft->content, SORT_TILE, cell.ground));
        }
    }
}

static void repair_things(Draft *draft) {
    Level *level = &draft->level;
    int32_t heroes = 0;
    for (Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const bool is_hero = thing->kind == KIND_PLAIN;
        if (is_hero && heroes == MAX_PLAYERS) {
            drop_thing(draft, thing, "is one too many", "");
        } else if (level_thing_is_in_obstacle(level, thing)) {
            const char *obstacle =
                content_name(draft->content, SORT_TILE, map_tile(level->map, thing->square));
            const Point open =
                is_hero ? map_nearest_open(level->map, thing->square) : thing->square;
            if (map_is_accessible(level->map, open)) {
                draft_fault(draft, thing->line, "starts beside it", "the hero at %s is in the %s",
                            level_square_name(level, thing->square).text, obstacle);
                thing->square = open;
            } else {
                drop_thing(draft, thing, "is in the ", obstacle);
            }
        }
        heroes += thing->kind == KIND_PLAIN;
    }
    level_sweep_things(level);
}

static void repair_routes(Draft *draft, const Regions *regions) {
    Level *level = &draft->level;
    for (Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        Error cause;
        for (int32_t i = 0; i < thing->route_length; i++) {
            if (!level_check_route_point(level, regions, thing, i, &cause)) {
                draft_fault(draft, thing->line, "does not patrol", "%s", cause.message);
                thing->route_length = 0;
            }
        }
    }
}

static bool drop_the_unreachable(Draft *draft) {
    Level *level = &draft->level;
    Reach reach;
    if (!reach_find(&reach, level, LOCKS_NEED_KEYS)) {
        return false;
    }
    for (int32_t i = 0; i < level->map->width * level->map->height; i++) {
        if (level_strands_tile(level, &reach, map_square(level->map, i))) {
            drop_top(draft, i, "is unreachable", "");
        }
    }
    for (Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (level_strands_thing(&reach, thing)) {
            drop_thing(draft, thing, "is unreachable", "");
        }
    }
    level_sweep_things(level);
    reach_free(&reach);
    return true;
}

/* Where the first hero has no square for treasure, play must choose another start. */
static void drop_shut_in_heroes(Draft *draft, Regions *regions) {
    Level *level = &draft->level;
    if (!level_lacks_treasure(level) || level_has_room(level, regions)) {
        return;
    }
    for (Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->kind == KIND_PLAIN) {
            drop_thing(draft, thing, "has no room for a raid", "");
        }
    }
    level_sweep_things(level);
}

bool draft_repair(Draft *draft) {
    repair_tiles(draft);
    repair_things(draft);
    Regions regions;
    bool ok = regions_find(&regions, draft->level.map);
    if (ok) {
        repair_routes(draft, &regions);
        ok = level_first_hero(&draft->level) == NULL || drop_the_unreachable(draft);
    }
    if (ok) {
        drop_shut_in_heroes(draft, &regions);
    }
    regions_free(&regions);
    return ok || problems_error(&draft->problems, 0, "out of memory");
}
