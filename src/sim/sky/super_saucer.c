/* The super saucer follows its target, swaying from side to side to spoil their aim, and aims. */
#include "sim/sky/ufo.h"

typedef struct SuperSaucer {
    UfoState ufo;
    int32_t sway_ticks;
} SuperSaucer;
CLASS_STATE(SuperSaucer);

enum {
    SWAY_PERIOD = 200,
    SWAY_PX = 96,
};

static void follow(World *world, Entity *self, const Entity *target) {
    state_of(self)->sway_ticks = (int_abs(state_of(self)->sway_ticks) + 1) % SWAY_PERIOD;
    if (target == NULL || world->level.alarm == 0) {
        ufo_sweep(world, self);
    } else if (self->pose != POSE_WARN) {
        const int32_t sway = state_of(self)->sway_ticks < SWAY_PERIOD / 2 ? SWAY_PX : -SWAY_PX;
        ufo_steer(self, target->body.at.x + sway);
    }
}

static bool takes_aim(World *world, Entity *self, const Entity *target) {
    return ufo_aims(world, self, target, ATTACK_SHOT);
}

const UfoClass super_saucer_class = {
    .entity = {UFO("super_saucer", ""), .describe = ufo_describe},
    .type = 2,
    .is_gunship = true,
    .move = follow,
    .shoots = takes_aim,
    .fire = ufo_fire_aimed,
};
