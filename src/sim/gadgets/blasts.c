/* Gadgets that go off once, over their `range`: a blast where it was made, and a skyfall on a crowd
 * within its `sight`. */
#include "sim/gadgets/gadget.h"
#include "sim/grid.h"
#include "sim/monsters/monster.h"

enum {
    FALL_HEIGHT = 7 * TILE_PX,
    FALL_SLANT = 3, /* pixels down for each across */
};

static void throw_back(World *world, Entity *monster, void *self) {
    if (monster_is_herded(monster) && entity_is_alive(world, monster) &&
        monster->launch.squares == 0) {
        const Hit gust = entity_make_hit(world, self, HIT_BLAST);
        monster_recoil(world, monster, &gust);
    }
}

static void count_to_zero(World *world, Entity *self) {
    const KindTuning *tuning = tuning_of(world, self);
    if (self->busy <= 1) {
        world_emit(world, EVENT_BLASTED, self, NULL)->amount = tuning->range;
        gadget_hit_all(world, self, tuning->range);
        if (tuning->element == ELEMENT_PLAIN) {
            grid_visit(world, self->body.at, tuning->range, throw_back, self);
        }
    }
    gadget_lives_on(world, self);
}

static const Entity *choose_crowd(World *world, const GadgetOrder *order) {
    return gadget_find_crowd(world, order->at, world->tuning.kinds[order->kind].sight * TILE_PX);
}

static void keep_over_target(World *world, Entity *self) {
    const Entity *target = entity_peek(world, self->target);
    self->body.at = target != NULL ? target->body.at : self->body.at;
}

/* A volley comes down one after another. */
static void begin_fall(World *world, Entity *self, const GadgetOrder *order) {
    enum {
        TICKS_APART = 5
    };
    self->busy += order->place * TICKS_APART;
    keep_over_target(world, self);
}

static void fall(World *world, Entity *self) {
    keep_over_target(world, self);
    count_to_zero(world, self);
}

static void show_falling(const World *world, const Entity *self, SceneActor *actor) {
    const int32_t time = int_max(1, tuning_of(world, self)->time);
    actor->kind = self->busy <= time ? actor->kind : KIND_NONE;
    actor->looks |= LOOK_AIRBORNE;
    actor->height = int_scale(FALL_HEIGHT, int_min(self->busy, time) - 1, time);
    actor->at.x -= actor->height / FALL_SLANT;
}

const GadgetClass blast_class = {GADGET("blast", "monster_damage element range",
                                        .step = count_to_zero, .describe = entity_hide)};

const GadgetClass skyfall_class = {
    GADGET("skyfall", "monster_damage element range sight", .step = fall, .describe = show_falling),
    .choose = choose_crowd, .set_off = begin_fall};
