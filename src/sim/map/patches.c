/* Ground that is on fire, and ice that has melted. Each is an entity, with the tile that was there
 * in `carried`. */
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/map/reactions.h"
#include "sim/monsters/monster.h"

enum {
    SCORCH_EVERY_TICKS = 8,
    FLAME_RADIUS = 12,
    SHORE_STEPS = 4,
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

/* Dry land a few steps away, or else the next square of ice. It is sought on foot, so that nobody
 * is put behind a wall. */
static bool find_shore(World *world, Point square, Point *shore) {
    Search *search = &world->cache.search;
    *shore = square;
    search_begin(search, square);
    for (Point at; search_reach(search) <= SHORE_STEPS && search_next(search, &world->map, &at);) {
        const bool is_dry =
            map_cell(&world->map, at).ground != map_cell(&world->map, square).ground;
        *shore = is_dry || point_equals(*shore, square) ? at : *shore;
        if (is_dry) {
            break;
        }
    }
    return !point_equals(*shore, square);
}

static void scramble_ashore(World *world, Point square, Point shore) {
    for (Entity *hero = world->entities; hero < world->entities + MAX_PLAYERS; hero++) {
        if (!entity_exists(hero)) {
            continue;
        }
        /* One who is aloft may yet be set down at home. */
        hero->home = point_equals(hero->home, square) ? shore : hero->home;
        if (!hero_is_aloft(world, hero) && !hero_fits(world, hero->body.at)) {
            const Point own = square_of(hero->body.at);
            hero->home = point_equals(own, square) ? shore : own;
            entity_set_position(world, hero, centre_of(hero->home));
        }
    }
    for (Entity *monster; (monster = grid_first(world, square)) != NULL;) {
        monster_scramble_to(world, monster, shore);
    }
}

bool patch_melt(World *world, Point square) {
    Point shore;
    Entity *thaw = find_shore(world, square, &shore)
                       ? begin_patch(world, KIND_THAW, square, EVENT_MELTED)
                       : NULL;
    if (thaw == NULL) {
        return false;
    }
    thaw->carried[1] = map_tile(&world->map, square);
    thaw->busy = int_max(1, tuning_of(world, thaw)->time);
    if (!map_is_accessible(&world->map, square)) {
        scramble_ashore(world, square, shore);
    }
    return true;
}

static bool is_taken(World *world, Point square) {
    for (const Entity *hero = world->entities; hero < world->entities + MAX_PLAYERS; hero++) {
        if (entity_exists(hero) && (point_equals(hero->home, square) ||
                                    point_steps(hero->body.at, centre_of(square)) < TILE_PX)) {
            return true;
        }
    }
    return grid_first(world, square) != NULL;
}

void patch_lay(World *world, Point square, TileId tile) {
    const TileId ground = map_tile(&world->map, square);
    if (!map_is_bare(&world->map, square) || !tile_is(&world->map, ground, TRAIT_SOFT) ||
        ground == tile || is_taken(world, square)) {
        return;
    }
    if (tile_is(&world->map, tile, TRAIT_GROUND)) {
        Entity *thaw = entity_spawn(world, KIND_THAW, centre_of(square));
        if (thaw == NULL) {
            return;
        }
        thaw->carried[0] = ground;
        thaw->carried[1] = tile;
        thaw->busy = int_max(1, tuning_of(world, thaw)->time);
    }
    map_place(&world->map, square, tile);
}

/* The old ground comes back, since a level's way across may be of ice. */
static void restore_ground(World *world, Entity *self) {
    count_down(&self->busy);
    if (self->busy > 0) {
        return;
    }
    if (map_tile(&world->map, self->square) == self->carried[1] &&
        tile_is(&world->map, self->carried[0], TRAIT_GROUND)) {
        if (tile_tuning(world, self->carried[0])->substance == SUBSTANCE_ICE) {
            world_emit_tile(world, EVENT_FROZE, NULL, self->carried[1], self->square);
        }
        map_place(&world->map, self->square, self->carried[0]);
    }
    entity_remove(world, self);
}

const PropClass flame_class = {.entity = {.name = "flame",
                                          .keys = "damage monster_damage windup time",
                                          .is_from_sky = true,
                                          .step = burn,
                                          .describe = show_flame}};
const PropClass thaw_class = {
    .entity = {.name = "thaw", .keys = "time", .step = restore_ground, .describe = entity_hide}};
