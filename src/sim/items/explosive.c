#include "sim/items/explosive.h"

#include "sim/combat.h"

typedef struct Explosive {
    int32_t is_from_sky;
    int32_t passes_it_on; /* what it lights is from the sky too; not so for a perk's own burst */
} Explosive;
CLASS_STATE(Explosive);

static bool is_sky_made(const Entity *lighter) {
    return entity_class(lighter) == &explosive_class.entity ? peek_state(lighter)->passes_it_on != 0
                                                            : entity_class(lighter)->is_from_sky;
}

Entity *explosive_light(World *world, Kind kind, Point at, int32_t fuse, const Entity *lighter) {
    Entity *lit = entity_spawn(world, kind, at);
    if (lit != NULL) {
        lit->player = lighter != NULL ? lighter->player : -1;
        lit->busy = fuse;
        state_of(lit)->is_from_sky = lighter == NULL || is_sky_made(lighter);
        state_of(lit)->passes_it_on = lighter != NULL && is_sky_made(lighter);
    }
    return lit;
}

static void light_fuse(World *world, Entity *self) {
    self->busy = tuning_of(world, self)->time;
}

static void burn(World *world, Entity *self) {
    count_down(&self->busy);
    if (self->busy > 0) {
        return;
    }
    const KindTuning *tuning = tuning_of(world, self);
    Hit hit = entity_make_hit(world, self, HIT_BLAST);
    hit.by = self->kind;
    hit.by_id = entity_handle(world, self);
    world_emit(world, EVENT_EXPLODED, self, NULL)->amount = tuning->range;
    if (hit.damage > 0) {
        combat_hit_players(world, self->body.at, tuning->range - TILE_PX / 4, &hit);
    }
    hit.from_sky = state_of(self)->is_from_sky != 0;
    hit.damage = tuning->monster_damage;
    combat_blast(world, self, tuning->range, &hit);
    entity_remove(world, self);
}

static void show_reach(const World *world, const Entity *self, SceneActor *actor) {
    actor->mark = mark_at(MARK_BLAST, self->body.at, tuning_of(world, self)->range,
                          entity_progress_percent(self));
}

const PropClass explosive_class = {.entity = {
                                       .name = "explosive",
                                       .keys = "damage monster_damage range time windup",
                                       .start = light_fuse,
                                       .step = burn,
                                       .describe = show_reach,
                                   }};
