/* The mugger runs up, steals an item and flees to its lair, where the haul lies for the taking.
 * It cannot resist an item that a hero has put down. */
#include "sim/heroes/hero.h"
#include "sim/items/loot.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"

enum {
    GREED_SQUARES = 3
};

static bool has_haul(const Entity *self) {
    return self->carried[0] != TILE_NONE;
}

static bool find_bait(const World *world, const Entity *self, Point *bait) {
    for (int32_t y = -GREED_SQUARES; y <= GREED_SQUARES; y++) {
        for (int32_t x = -GREED_SQUARES; x <= GREED_SQUARES; x++) {
            *bait = point_add(self->square, (Point){x, y});
            if (loot_was_put_down(world, *bait)) {
                return true;
            }
        }
    }
    return false;
}

/* Never across a corner: the hero must be able to follow, or a stolen key would be gone. */
static Attack can_rob(World *world, Entity *self, const Entity *quarry) {
    const bool can_reach = monster_blow_if_adjacent(world, self, quarry) != ATTACK_NONE &&
                           map_has_walk(&world->map, self->square, quarry->square);
    return can_reach && !has_haul(self) ? ATTACK_BLOW : ATTACK_NONE;
}

static bool steal_from(World *world, Entity *self, Entity *hero) {
    Inventory *bag = &player_of(world, hero)->bag;
    if (bag->slots[bag->selected] == TILE_NONE) {
        inventory_select_next(bag);
    }
    self->carried[0] = (int32_t)inventory_remove(bag, bag->selected);
    if (has_haul(self)) {
        world_emit(world, EVENT_STOLE, self, hero)->tile = self->carried[0];
    }
    return has_haul(self);
}

/* A hero with nothing to steal gets the cosh instead. */
static void rob(World *world, Entity *self) {
    Entity *hero = entity_resolve(world, self->target);
    const bool is_in_reach = hero != NULL && entity_is(hero, FAMILY_HERO) &&
                             !hero_is_aloft(world, hero) &&
                             point_is_within(hero->body.at, self->aim, TILE_PX);
    if (!is_in_reach || !steal_from(world, self, hero)) {
        monster_strike(world, self);
    }
}

static bool sees_victim(World *world, Entity *self, const Entity *quarry) {
    return !has_haul(self) && monster_hunts_by_sight(world, self, quarry);
}

static bool go_for_bait(World *world, Entity *self) {
    Point bait;
    if (!find_bait(world, self, &bait)) {
        return false;
    }
    if (!point_equals(bait, self->square)) {
        return monster_walk_to(world, self, bait);
    }
    self->carried[0] = (int32_t)map_tile(&world->map, bait);
    map_place(&world->map, bait, TILE_NONE);
    world_emit_tile(world, EVENT_STOLE, self, self->carried[0], bait);
    return true;
}

static void sneak_up(World *world, Entity *self, const Entity *quarry) {
    if (!go_for_bait(world, self)) {
        monster_pursue(world, self, quarry);
    }
}

static void drop_haul(World *world, Entity *self) {
    if (has_haul(self)) {
        loot_drop(world, self->carried[0], self->square);
        world_emit_tile(world, EVENT_STASHED, self, self->carried[0], self->square);
        self->carried[0] = TILE_NONE;
        self->interest = 0;
    }
}

static void make_for_the_lair(World *world, Entity *self) {
    if (!has_haul(self)) {
        if (!go_for_bait(world, self)) {
            monster_patrol(world, self);
        }
    } else if (point_equals(self->square, self->home)) {
        drop_haul(world, self);
        entity_begin(self, POSE_IDLE, tuning_of(world, self)->time);
    } else {
        monster_walk_to(world, self, self->home);
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    actor->pose = has_haul(self) && self->pose == POSE_MOVE ? POSE_SPECIAL : actor->pose;
}

const MonsterClass mugger_class = {
    .entity = {MONSTER("mugger", "speed sight range time score"), .step = monster_step,
               .on_hit = monster_on_hit, .describe = describe},
    .can_attack = can_rob,
    .attack = rob,
    .can_detect = sees_victim,
    .advance = sneak_up,
    .own_business = make_for_the_lair,
    .spill = drop_haul,
};
