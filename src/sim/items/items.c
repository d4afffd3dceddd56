#include "sim/items/items.h"

#include "sim/effects/effect.h"
#include "sim/heroes/hero.h"
#include "sim/items/loot.h"
#include "sim/map/fixtures.h"

bool items_give(World *world, Entity *hero, TileId item, Point square) {
    Inventory *bag = &player_of(world, hero)->bag;
    const int32_t slot = inventory_find(bag, TILE_NONE);
    /* A key works by itself, so anything else is the better thing to have in hand. */
    const bool holds_key = tile_is(&world->map, bag->slots[bag->selected], TRAIT_KEY);
    if (!inventory_take(bag, item)) {
        return false;
    }
    bag->selected = holds_key ? slot : bag->selected;
    world_emit_tile(world, EVENT_TOOK, hero, item, square);
    return true;
}

int32_t items_find(const World *world, const Inventory *bag, TileTrait trait) {
    for (int32_t slot = 0; slot < bag->size; slot++) {
        if (tile_is(&world->map, bag->slots[slot], (int32_t)trait)) {
            return slot;
        }
    }
    return -1;
}

/* An item that would do nothing is kept. */
static void use_selected(World *world, Entity *hero) {
    Player *player = player_of(world, hero);
    const int32_t slot = player->bag.selected;
    const TileId item = player->bag.slots[slot];
    const Cause cause = {.hero = hero, .at = hero->body.at};
    if (deed_do(world, &tile_tuning(world, item)->use, &cause)) {
        inventory_remove(&player->bag, slot);
        player->lessons |= LESSON_ITEM;
        world_emit_tile(world, EVENT_USED, hero, item, square_of(hero->body.at));
    }
}

static void handle_the_ground(World *world, Entity *hero) {
    const Inventory *bag = &player_of(world, hero)->bag;
    const int32_t named = world->cache.input.players[hero->player].drop;
    if (named > TILE_NONE && named < world->tuning.tile_count) {
        loot_put_down(world, hero, named);
    } else if (hero_pressed(world, hero, BUTTON_DROP)) {
        loot_put_down(world, hero, bag->slots[bag->selected]);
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

void items_try_door(World *world, Entity *hero, Point square) {
    Inventory *bag = &player_of(world, hero)->bag;
    const int32_t slot = items_find(world, bag, TRAIT_KEY);
    if (slot < 0) {
        hero_tell(world, hero, PROMPT_NEED_KEY);
        return;
    }
    inventory_remove(bag, slot);
    fixture_unlock(world, hero, square);
}
