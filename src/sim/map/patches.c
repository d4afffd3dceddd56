/* Ground that is on fire, and ice that has melted. The tile that was there is carried. */
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/map/reactions.h"
#include "sim/monsters/monster.h"

enum {
    SCORCH_EVERY_TICKS = 8,
    FLAME_RADIUS = 12,
};

static Entity *begin_patch(World *world, Kind kind, Point square, EventType event) {
    Entity *patch = world->cache.kind_counts[kind] < MOST_PATCHES
                        ? entity_spawn(world, kind, centre_of(square))
                        : NULL;
    if (patch != NULL) {
        patch->carried[0] = map_tile(&world->map, square);
        world_emit_tile(world, event, NULL, patch->carried[0], square);
        ground_transform(world, square);
    }
    return patch;
}

bool patch_ignite(World *world, Point square, const Hit *hit) {
    Entity *flame = begin_patch(world, KIND_FLAME, square, EVENT_IGNITED);
    if (flame != NULL) {
        flame->ailment.element = hit->element;
        flame->call = hit->call;
        flame->player = hit->player;
        entity_begin(flame, POSE_WARN, int_max(1, tuning_of(world, flame)->windup));
    }
    return flame != NULL;
}

bool patch_douse(World *world, Point square) {
    for (int32_t slot = MAX_PLAYERS;
         world->cache.kind_counts[KIND_FLAME] > 0 && slot < world->entity_count; slot++) {
        Entity *flame = &world->entities[slot];
        if (flame->kind == KIND_FLAME && entity_exists(flame) &&
            point_equals(flame->square, square)) {
            world_emit(world, EVENT_DOUSED, NULL, flame);
            entity_remove(world, flame);
            return true;
        }
    }
    return false;
}

static Hit heat_of(const World *world, const Entity *flame) {
    Hit hit = entity_make_hit(world, flame, HIT_ELEMENT);
    hit.from_sky = true;
    hit.call = flame->call;
    hit.element = flame->ailment.element;
    return hit;
}

/* It smoulders for its `windup`, and then burns for its `time`, lighting what lies beside it. */
static void burn(World *world, Entity *self) {
    count_down(&self->busy);
    if (self->busy == 0 && self->pose != POSE_WARN) {
        entity_remove(world, self);
        return;
    }
    if (self->busy == 0) {
        entity_begin(self, POSE_ATTACK, int_max(1, tuning_of(world, self)->time));
    }
    if (self->pose == POSE_WARN || self->pose_ticks % SCORCH_EVERY_TICKS != 0) {
        return;
    }
    Hit hit = heat_of(world, self);
    combat_hit_players(world, self->body.at, FLAME_RADIUS - HERO_HALF_WIDTH / 2, &hit);
    hit.damage = tuning_of(world, self)->monster_damage;
    combat_hit_monsters(world, self->body.at, FLAME_RADIUS, &hit);
    for (int32_t way = EAST; way < DIRECTION_COUNT; way += 2) {
        const Point next = point_add(self->square, direction_step(way));
        if (tile_tuning(world, map_tile(&world->map, next))->substance == SUBSTANCE_FUEL) {
            ground_react(world, next, &hit, NULL);
        }
    }
}

static void show_flame(const World *world, const Entity *self, SceneActor *actor) {
    (void)world;
    actor->charge_percent = entity_progress_percent(self);
}

static void scramble_ashore(World *world, Point square) {
    const Rect water = {square.x * TILE_PX, square.y * TILE_PX, TILE_PX, TILE_PX};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        Entity *hero = &world->entities[seat];
        if (entity_exists(hero) && !hero_is_aloft(world, hero) &&
            rect_contains(rect_grown(water, HERO_HALF_WIDTH + 1), hero->body.at)) {
            hero->home = map_nearest_open(&world->map, square_of(hero->body.at));
            entity_set_position(world, hero, centre_of(hero->home));
        }
    }
    const Point shore = map_nearest_open(&world->map, square);
    for (Entity *monster;
         !point_equals(shore, square) && (monster = grid_first(world, square)) != NULL;) {
        monster_scramble_to(world, monster, shore);
    }
}

bool patch_melt(World *world, Point square) {
    Entity *thaw = begin_patch(world, KIND_THAW, square, EVENT_MELTED);
    if (thaw != NULL) {
        thaw->carried[1] = map_tile(&world->map, square);
        thaw->busy = int_max(1, tuning_of(world, thaw)->time);
    }
    if (thaw != NULL && !map_is_accessible(&world->map, square)) {
        scramble_ashore(world, square);
    }
    return thaw != NULL;
}

/* It forms again, since a level's way across may be of ice. */
static void await_frost(World *world, Entity *self) {
    count_down(&self->busy);
    if (self->busy > 0) {
        return;
    }
    if (map_tile(&world->map, self->square) == self->carried[1] &&
        tile_is(&world->map, self->carried[0], TRAIT_GROUND)) {
        world_emit_tile(world, EVENT_FROZE, NULL, self->carried[1], self->square);
        map_place(&world->map, self->square, self->carried[0]);
    }
    entity_remove(world, self);
}

static void hide(const World *world, const Entity *self, SceneActor *actor) {
    (void)world;
    (void)self;
    actor->kind = KIND_NONE;
}

const PropClass flame_class = {.entity = {.name = "flame",
                                          .keys = "damage monster_damage windup time",
                                          .is_from_sky = true,
                                          .step = burn,
                                          .describe = show_flame}};
const PropClass thaw_class = {
    .entity = {.name = "thaw", .keys = "time", .step = await_frost, .describe = hide}};
