#include "sim/items/items.h"

#include "sim/heroes/hero.h"
#include "sim/items/loot.h"
#include "sim/map/fixtures.h"
#include "sim/sky/defender.h"

/* Returns whether it was used up. An item that would do nothing is kept. */
typedef bool (*ItemUse)(World *world, Entity *hero);

static bool drink_potion(World *world, Entity *hero) {
    const Player *player = player_of(world, hero);
    if (superhero_health(&player->hero) >= player->max_health) {
        return false;
    }
    hero_heal(world, hero, int_scale(player->max_health, world->tuning.game.potion_percent, 100));
    return true;
}

static bool turn_key(World *world, Entity *hero) {
    for (int32_t direction = EAST; direction < DIRECTION_COUNT; direction += 2) {
        const Point square = point_add(hero->square, direction_step(direction));
        if (!hero_is_aloft(world, hero) && map_tile(&world->map, square) == TILE_DOOR) {
            fixture_unlock(world, hero, square);
            return true;
        }
    }
    return false;
}

static bool light_bomb(World *world, Entity *hero) {
    return entity_spawn_from(world, KIND_LIT_BOMB, hero) != NULL;
}

static bool set_up_decoy(World *world, Entity *hero) {
    return dummy_set_up(world, hero, world->tuning.kinds[KIND_DUMMY].time);
}

static bool raise_shield(World *world, Entity *hero) {
    player_of(world, hero)->shield = world->tuning.game.shield_ticks;
    return true;
}

static bool put_on_boots(World *world, Entity *hero) {
    player_of(world, hero)->boots = world->tuning.game.boots_ticks;
    return true;
}

static bool make_smoke(World *world, Entity *hero) {
    return smoke_release(world, hero);
}

static bool hold_up_mirror(World *world, Entity *hero) {
    player_of(world, hero)->mirror = world->tuning.game.mirror_ticks;
    return true;
}

static bool hold_out_magnet(World *world, Entity *hero) {
    player_of(world, hero)->magnet = world->tuning.game.magnet_ticks;
    return true;
}

static const ItemUse uses[TILE_COUNT] = {
    [TILE_POTION] = drink_potion,    [TILE_KEY] = turn_key,
    [TILE_BOMB] = light_bomb,        [TILE_DECOY] = set_up_decoy,
    [TILE_SHIELD] = raise_shield,    [TILE_BOOTS] = put_on_boots,
    [TILE_SMOKE] = make_smoke,       [TILE_POCKET_MIRROR] = hold_up_mirror,
    [TILE_MAGNET] = hold_out_magnet, [TILE_REPAIR_KIT] = defender_repair,
};

static void use_selected(World *world, Entity *hero) {
    Player *player = player_of(world, hero);
    const TileId item = (TileId)player->bag.slots[player->bag.selected];
    if (uses[item] != NULL && uses[item](world, hero)) {
        inventory_remove(&player->bag, player->bag.selected);
        player->lessons |= LESSON_ITEM;
        world_emit_tile(world, EVENT_USED, hero, item, square_of(hero->body.at));
    }
}

static void handle_the_ground(World *world, Entity *hero) {
    const Inventory *bag = &player_of(world, hero)->bag;
    const int32_t named = world->cache.input.players[hero->player].drop;
    if (named > TILE_NONE && named < TILE_COUNT) {
        loot_put_down(world, hero, (TileId)named);
    } else if (hero_pressed(world, hero, BUTTON_DROP)) {
        loot_put_down(world, hero, (TileId)bag->slots[bag->selected]);
    } else if (hero_pressed(world, hero, BUTTON_TAKE)) {
        loot_pick_up(world, hero, hero->square);
    }
}

void items_handle_buttons(World *world, Entity *hero) {
    if (hero_pressed(world, hero, BUTTON_NEXT)) {
        inventory_select_next(&player_of(world, hero)->bag);
        world_emit(world, EVENT_SELECTED, hero, NULL);
    }
    if (hero_pressed(world, hero, BUTTON_USE)) {
        use_selected(world, hero);
    }
    if (!hero_is_aloft(world, hero)) {
        handle_the_ground(world, hero);
    }
}

bool items_try_door(World *world, Entity *hero, Point square) {
    if (inventory_put_down(&player_of(world, hero)->bag, tile_id_name(TILE_KEY)) == TILE_NONE) {
        hero_tell(world, hero, PROMPT_NEED_KEY);
        return false;
    }
    fixture_unlock(world, hero, square);
    return true;
}
