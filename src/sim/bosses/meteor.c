/* A boss's meteor marks its spot all the way down, and changes the ground there to what it `lays`.
 * It spares monsters. Packs and saves know the class as `icicle`. */
#include "sim/combat.h"
#include "sim/map/reactions.h"

enum {
    FALL_PX_A_TICK = 12
};

static void land(World *world, Entity *self) {
    const KindTuning *tuning = tuning_of(world, self);
    Hit hit = entity_make_hit(world, self, HIT_BLAST);
    world_emit(world, EVENT_EXPLODED, self, NULL)->amount = tuning->range;
    combat_hit_players(world, self->aim, tuning->range - HERO_HALF_WIDTH, &hit);
    hit.element = tuning->element;
    patch_lay(world, square_of(self->aim), tuning->lays);
    ground_react(world, square_of(self->aim), &hit, NULL);
    entity_remove(world, self);
}

static void step(World *world, Entity *self) {
    self->body.at = self->aim;
    count_down(&self->busy);
    if (self->busy == 0) {
        land(world, self);
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    actor->looks |= LOOK_AIRBORNE;
    actor->at = self->aim;
    actor->height = FALL_PX_A_TICK * self->busy;
    actor->mark = mark_at(MARK_BLAST, self->aim, tuning_of(world, self)->range,
                          entity_progress_percent(self));
}

const PropClass icicle_class = {.falls = true,
                                .entity = {.name = "icicle",
                                           .keys = "damage range time lays element",
                                           .step = step,
                                           .describe = describe}};
