/* The super saucer follows its target, swaying from side to side to spoil their aim, and aims. */
#include "sim/sky/ufo.h"

enum {
    SWAY_TICKS = UFO_OWN
};

enum {
    SWAY_PERIOD = 200,
    SWAY_PX = 96,
};

static void follow(World *world, Entity *self, const Entity *target) {
    self->own[SWAY_TICKS] = (int_abs(self->own[SWAY_TICKS]) + 1) % SWAY_PERIOD;
    if (target == NULL || world->level.alarm == 0) {
        ufo_sweep(world, self);
    } else if (self->pose != POSE_WARN) {
        const int32_t sway = self->own[SWAY_TICKS] < SWAY_PERIOD / 2 ? SWAY_PX : -SWAY_PX;
        ufo_steer(self, target->body.at.x + sway);
    }
}

static bool takes_aim(World *world, Entity *self, const Entity *target) {
    return ufo_aims(world, self, target, ATTACK_SHOT);
}

const UfoClass super_saucer_class = {
    .entity = {UFO("super_saucer", "Super saucer"), .start = ufo_start, .on_hit = ufo_on_hit,
               .describe = ufo_describe},
    .type = 2,
    .is_gunship = true,
    .move = follow,
    .shoots = takes_aim,
    .fire = ufo_fire_aimed,
};
