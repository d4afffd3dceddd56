#include "sim/items/loot.h"

#include "sim/heroes/hero.h"
#include "sim/modes/rules.h"
#include "sim/modes/score.h"
#include "sim/sky/laser.h"

enum {
    BRUSH_REACH = 26,
    MAGNET_REACH = 3 * TILE_PX + TILE_PX / 2,
    LODESTONE_REACH = 2 * TILE_PX + TILE_PX / 2,
    GOLD_RUSH_TICKS = 90,
    PUT_DOWN = 1, /* the wear of an item that a hero has put down */
};

bool loot_is_goal(const World *world, TileId tile) {
    return tile_has(tile, rules_of(world)->goal);
}

static void apply_perks(World *world, Entity *hero) {
    Player *player = player_of(world, hero);
    if (world_has_perk(world, PERK_GOLD_RUSH)) {
        player->boots = int_max(player->boots, GOLD_RUSH_TICKS);
    }
    if (world_has_perk(world, PERK_COIN_TOSS) && world->level.treasure_taken % 3 == 0) {
        bolt_send_up(world, hero, hero->body.at, 0);
    }
}

/* Gold, chests and health differ in these numbers alone. */
typedef struct Treasure {
    int32_t score, heal_percent;
} Treasure;

static Treasure treasure_of(const GameTuning *game, TileId tile) {
    const Treasure treasures[TILE_COUNT] = {
        [TILE_GOLD] = {game->gold_score, game->gold_heal_percent},
        [TILE_CHEST] = {game->chest_score, game->chest_heal_percent},
        [TILE_HEALTH] = {game->health_score, game->health_heal_percent},
    };
    return treasures[tile];
}

static void collect(World *world, Entity *hero, TileId tile, Point square) {
    const Treasure treasure = treasure_of(&world->tuning.game, tile);
    map_place(&world->map, square, TILE_NONE);
    if (loot_is_goal(world, tile)) {
        world->level.treasure_taken++;
        world->level.treasure_left--;
        apply_perks(world, hero);
    }
    world_emit_tile(world, EVENT_COLLECTED, hero, tile, square)->amount =
        world->level.treasure_taken;
    hero_heal(world, hero,
              int_scale(player_of(world, hero)->max_health, treasure.heal_percent, 100));
    score_add(world, treasure.score, centre_of(square));
}

void loot_pick_up(World *world, Entity *hero, Point square) {
    const TileId tile = map_tile(&world->map, square);
    if (!tile_is_lootable(tile_get(tile)) || !world_is_running(world)) {
        return;
    }
    if (tile_has(tile, TRAIT_TREASURE)) {
        collect(world, hero, tile, square);
    } else if (inventory_take(&player_of(world, hero)->bag, tile)) {
        map_place(&world->map, square, TILE_NONE);
        world_emit_tile(world, EVENT_TOOK, hero, tile, square);
    } else {
        world_emit_tile(world, EVENT_BAG_FULL, hero, tile, square);
        hero_tell(world, hero, PROMPT_BAG_FULL);
    }
}

static int32_t reach_of(const World *world, const Entity *hero) {
    if (player_peek(world, hero)->magnet > 0) {
        return MAGNET_REACH;
    }
    return world_has_perk(world, PERK_LODESTONE) ? LODESTONE_REACH : BRUSH_REACH;
}

void loot_collect_near(World *world, Entity *hero) {
    const int32_t reach = reach_of(world, hero);
    const Point first = square_of(point_sub(hero->body.at, (Point){reach, reach}));
    const Point last = square_of(point_add(hero->body.at, (Point){reach, reach}));
    for (int32_t y = first.y; y <= last.y; y++) {
        for (int32_t x = first.x; x <= last.x; x++) {
            const Point square = {x, y};
            const TileTrait wanted = reach == BRUSH_REACH ? TRAIT_TREASURE : TRAIT_GOAL;
            if (tile_has(map_tile(&world->map, square), wanted) &&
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
        if (map_is_bare(&world->map, *square) || map_tile(&world->map, *square) == TILE_WEB) {
            return true;
        }
    }
    return false;
}

void loot_put_down(World *world, Entity *hero, TileId item) {
    Inventory *bag = &player_of(world, hero)->bag;
    Point square;
    if (!find_room(world, hero->square, &square) ||
        inventory_put_down(bag, tile_id_name(item)) == TILE_NONE) {
        return;
    }
    const Cell cell = {map_cell(&world->map, square).ground, (uint8_t)item, PUT_DOWN};
    map_set_cell(&world->map, square, cell);
    world_emit_tile(world, EVENT_PUT_DOWN, hero, item, square);
}

bool loot_was_put_down(const World *world, Point square) {
    const Cell cell = map_cell(&world->map, square);
    return tile_is_carried(cell.top) && cell.wear == PUT_DOWN;
}

bool loot_drop(World *world, TileId tile, Point square) {
    Point room;
    if (!find_room(world, square, &room)) {
        loot_lose(world, tile);
        return false;
    }
    return map_place(&world->map, room, tile);
}

void loot_lose(World *world, TileId tile) {
    if (loot_is_goal(world, tile) && world_is_running(world)) {
        world->level.treasure_left--;
        world->level.treasure_lost++;
    }
}
