#include "sim/items/loot.h"

#include "sim/heroes/hero.h"
#include "sim/items/items.h"
#include "sim/purse.h"
#include "sim/rules.h"
#include "sim/score.h"

enum {
    BRUSH_REACH = 26,
    MAGNET_REACH = 3 * TILE_PX + TILE_PX / 2,
    PUT_DOWN = 1, /* the wear of an item that a hero has put down */
};

bool loot_is_goal(const World *world, TileId tile) {
    return tile_is(&world->map, tile, goal_of(world)->treasure);
}

static void collect(World *world, Entity *hero, TileId tile, Point square) {
    const TileTuning *treasure = tile_tuning(world, tile);
    map_place(&world->map, square, TILE_NONE);
    if (loot_is_goal(world, tile)) {
        world->level.treasure_taken++;
        world->level.treasure_left--;
        purse_note_treasure(world, tile);
        hero_trigger(world, hero, ON_TREASURE);
    }
    world_emit_tile(world, EVENT_COLLECTED, hero, tile, square)->amount =
        world->level.treasure_taken;
    hero_heal(world, hero,
              int_scale(player_of(world, hero)->max_health, treasure->heal_percent, 100));
    score_add(world, treasure->score, centre_of(square));
}

void loot_pick_up(World *world, Entity *hero, Point square) {
    const TileId tile = map_tile(&world->map, square);
    if (!tile_is(&world->map, tile, TRAIT_LOOTABLE) || !world_is_running(world)) {
        return;
    }
    if (tile_is(&world->map, tile, TRAIT_TREASURE)) {
        collect(world, hero, tile, square);
    } else if (items_give(world, hero, tile, square)) {
        map_place(&world->map, square, TILE_NONE);
    } else {
        world_emit_tile(world, EVENT_BAG_FULL, hero, tile, square);
        hero_tell(world, hero, PROMPT_BAG_FULL);
    }
}

static int32_t reach_of(const World *world, const Entity *hero) {
    const int32_t least = player_peek(world, hero)->magnet > 0 ? MAGNET_REACH : BRUSH_REACH;
    return int_max(least, perk_stat(world, STAT_TREASURE_PULL, 0));
}

void loot_collect_near(World *world, Entity *hero) {
    const int32_t reach = reach_of(world, hero);
    const Point first = square_of(point_sub(hero->body.at, (Point){reach, reach}));
    const Point last = square_of(point_add(hero->body.at, (Point){reach, reach}));
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            const Point square = {x, y};
            const int32_t wanted = reach == BRUSH_REACH ? TRAIT_TREASURE : TRAIT_GOAL;
            if (square_is(&world->map, square, wanted) &&
                point_is_within(centre_of(square), hero->body.at, reach)) {
                loot_pick_up(world, hero, square);
            }
        }
    }
}

static bool find_room(World *world, Point near, Point *square) {
    Search *search = &world->cache.search;
    search_begin(search, near);
    while (search_next(search, &world->map, square)) {
        const bool is_overgrown =
            square_is(&world->map, *square, TRAIT_STICKY) ||
            tile_tuning(world, map_tile(&world->map, *square))->substance == SUBSTANCE_FUEL;
        if (map_is_bare(&world->map, *square) ||
            (is_overgrown && map_is_accessible(&world->map, *square))) {
            return true;
        }
    }
    return false;
}

void loot_put_down(World *world, Entity *hero, TileId item) {
    Inventory *bag = &player_of(world, hero)->bag;
    Point square;
    if (!find_room(world, hero->square, &square) || inventory_put_down(bag, item) == TILE_NONE) {
        return;
    }
    const Cell cell = {map_cell(&world->map, square).ground, (uint8_t)item, PUT_DOWN};
    map_set_cell(&world->map, square, cell);
    world_emit_tile(world, EVENT_PUT_DOWN, hero, item, square);
}

bool loot_was_put_down(const World *world, Point square) {
    const Cell cell = map_cell(&world->map, square);
    return traits_are_carried(world->map.traits[cell.top]) && cell.wear == PUT_DOWN;
}

void loot_drop(World *world, TileId tile, Point square) {
    Point room;
    if (find_room(world, square, &room)) {
        map_place(&world->map, room, tile);
    } else {
        loot_lose(world, tile);
    }
}

void loot_lose(World *world, TileId tile) {
    if (loot_is_goal(world, tile) && world_is_running(world)) {
        world->level.treasure_left--;
        world->level.treasure_lost++;
    }
}
