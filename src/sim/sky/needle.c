/* The needle hangs quite still for `time`, and then darts. */
#include "sim/sky/ufo.h"

enum {
    DART_TICKS = 14
};

static void move(World *world, Entity *self, const Entity *target) {
    (void)target;
    self->body.velocity = (Point){0, 0};
    if ((world->run.tick - self->born) % (tuning_of(world, self)->time + DART_TICKS) < DART_TICKS &&
        self->pose != POSE_WARN) {
        ufo_sweep(world, self);
    }
}

const UfoClass needle_class = {
    .entity = {UFO("needle", "time"), .describe = ufo_describe},
    .type = 8,
    .is_gunship = true,
    .move = move,
    .shoots = ufo_shoots_plainly,
    .fire = ufo_fire_plainly,
};
