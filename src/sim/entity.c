#include "sim/entity.h"

#include "sim/grid.h"
#include "sim/monsters/monster.h"
#include "sim/sky/ufo.h"
#include "sim/world.h"

static void count(World *world, const Entity *entity, int32_t change) {
    world->cache.kind_counts[entity->kind] += change;
    world->cache.family_counts[entity_class(entity)->family] += change;
    world->cache.large_count += grid_is_large(world, entity) ? change : 0;
    if (entity_class(entity)->family == FAMILY_UFO &&
        ufo_class(&world->tuning, entity->kind)->is_gunship) {
        world->cache.gunship_count += change;
    }
}

static void index_entity(World *world, Entity *entity) {
    count(world, entity, 1);
    grid_insert(world, entity);
}

Entity *entity_spawn_in_slot(World *world, int32_t slot, Kind kind, Point at) {
    const KindTuning *tuning = &world->tuning.kinds[kind];
    Entity *entity = &world->entities[slot];
    *entity = (Entity){
        .kind = kind,
        .class = tuning->class,
        .generation = entity->generation % MAX_GENERATION + 1,
        .born = world->run.tick,
        .body = {.at = at},
        .square = square_of(at),
        .home = square_of(at),
        .aim = at,
        .facing = SOUTH,
        .health = tuning->health,
        .max_health = tuning->health,
        .damage = tuning->damage,
        .speed = tuning->speed,
        .sight = tuning->sight,
        .player = -1,
        .plates = tuning->plates,
    };
    index_entity(world, entity);
    if (entity_class(entity)->start != NULL) {
        entity_class(entity)->start(world, entity);
    }
    return entity;
}

/* Always the lowest free slot, so a loaded game fills its table just as the unbroken one would. */
Entity *entity_spawn(World *world, Kind kind, Point at) {
    int32_t slot = int_max(world->cache.lowest_free_slot, MAX_PLAYERS);
    while (slot < world->entity_count && world->entities[slot].kind != KIND_NONE) {
        slot++;
    }
    world->cache.lowest_free_slot = slot;
    if (slot == world->layout.entity_capacity) {
        world->cache.has_overflowed = true;
        return NULL;
    }
    if (slot == world->entity_count) {
        world->entities[world->entity_count++].generation = 0;
    }
    return entity_spawn_in_slot(world, slot, kind, at);
}

Entity *entity_spawn_from(World *world, Kind kind, const Entity *maker) {
    Entity *entity = entity_spawn(world, kind, maker->body.at);
    if (entity != NULL) {
        entity->owner = entity_handle(world, maker);
        entity->source = maker->kind;
        entity->player = maker->player;
        entity->facing = maker->facing;
    }
    return entity;
}

void entity_remove(World *world, Entity *entity) {
    if (!entity_exists(entity)) {
        return;
    }
    grid_remove(world, entity);
    count(world, entity, -1);
    entity->flags |= FLAG_REMOVED;
    world->cache.has_removals = true;
}

void entity_set_position(World *world, Entity *entity, Point at) {
    body_place(&entity->body, at);
    if (entity_is(entity, FAMILY_MONSTER)) {
        grid_move(world, entity, square_of(at));
    } else {
        entity->square = square_of(at);
    }
}

bool entity_is_alive(const World *world, const Entity *entity) {
    if (entity_is(entity, FAMILY_HERO)) {
        return superhero_is_alive(&world->players[entity->player].hero);
    }
    return entity_exists(entity) && entity->pose != POSE_DEATH;
}

void entity_hit(World *world, Entity *entity, const Hit *hit) {
    if (entity_is(entity, FAMILY_MONSTER)) {
        monster_meet_hit(world, entity, hit);
    } else if (entity_exists(entity) && entity_class(entity)->on_hit != NULL) {
        entity_class(entity)->on_hit(world, entity, hit);
    }
}

Hit entity_make_hit(const World *world, const Entity *entity, HitType type) {
    const bool is_made = entity_class(entity)->family == FAMILY_PROP && entity->source != KIND_NONE;
    return (Hit){
        .type = type,
        .damage = entity->damage,
        .by = (Kind)(is_made ? entity->source : entity->kind),
        .by_id = is_made ? entity->owner : entity_handle(world, entity),
        .from = entity->body.at,
        .player = entity->player,
        .from_sky = type == HIT_LASER,
    };
}

void entity_hide(const World *world, const Entity *self, SceneActor *actor) {
    (void)world;
    (void)self;
    actor->kind = KIND_NONE;
}

void entity_show_airborne(const World *world, const Entity *self, SceneActor *actor) {
    (void)world;
    (void)self;
    actor->looks |= LOOK_AIRBORNE;
}

Handle entity_handle(const World *world, const Entity *entity) {
    return entity == NULL
               ? 0
               : entity->generation << ID_SLOT_BITS | (int32_t)(entity - world->entities);
}

const Entity *entity_peek(const World *world, Handle handle) {
    const int32_t slot = handle & (MAX_ENTITIES - 1);
    if (handle <= 0 || slot >= world->entity_count) {
        return NULL;
    }
    const Entity *entity = &world->entities[slot];
    return entity_exists(entity) && entity->generation == handle >> ID_SLOT_BITS ? entity : NULL;
}

Entity *entity_resolve(World *world, Handle handle) {
    const Entity *entity = entity_peek(world, handle);
    return entity == NULL ? NULL : &world->entities[entity - world->entities];
}

void entities_sweep(World *world) {
    if (!world->cache.has_removals) {
        return;
    }
    for (int32_t slot = world->entity_count - 1; slot >= 0; slot--) {
        Entity *entity = &world->entities[slot];
        if ((entity->flags & FLAG_REMOVED) != 0) {
            *entity = (Entity){.generation = entity->generation};
            world->cache.lowest_free_slot = int_min(world->cache.lowest_free_slot, slot);
        }
    }
    world->cache.has_removals = false;
}

void entities_recount(World *world) {
    for (int32_t slot = world->entity_count - 1; slot >= 0; slot--) {
        if (entity_exists(&world->entities[slot])) {
            index_entity(world, &world->entities[slot]);
        }
    }
}
