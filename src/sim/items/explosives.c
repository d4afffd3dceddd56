/* A lit bomb or keg burns down, then hurts everything near it. */
#include "sim/combat.h"
#include "sim/world.h"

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
    hit.by = (Kind)self->kind;
    hit.by_id = entity_handle(world, self);
    world_emit(world, EVENT_EXPLODED, self, NULL)->amount = tuning->range;
    if (hit.damage > 0) {
        combat_hit_players(world, self->body.at, tuning->range - TILE_PX / 4, &hit);
    }

    /* `carried_kind` is what lit it. */
    hit.from_sky = self->carried_kind == KIND_LASER || self->carried_kind == KIND_BOLT ||
                   self->carried_kind == KIND_SHELL;
    hit.damage = tuning->health;
    combat_blast(world, self, tuning->range, &hit);
    entity_remove(world, self);
}

static void show_reach(const World *world, const Entity *self, SceneActor *actor) {
    actor->carried_kind = KIND_NONE;
    actor->mark = (Mark){MARK_BLAST, self->body.at, tuning_of(world, self)->range,
                         entity_progress_percent(self)};
}

const PropClass lit_bomb_class = {{
    .name = "lit_bomb",
    .title = "Bomb",
    .start = light_fuse,
    .step = burn,
    .describe = show_reach,
}};

const PropClass lit_keg_class = {{
    .name = "lit_keg",
    .title = "Powder keg",
    .start = light_fuse,
    .step = burn,
    .describe = show_reach,
}};
