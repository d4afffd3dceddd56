/* The kite swoops across the sky, diving and climbing once in `time`. */
#include "sim/sky/ufo.h"

enum {
    SWOOP_PX = 56
};

static void move(World *world, Entity *self, const Entity *target) {
    (void)target;
    ufo_sweep(world, self);
    ufo_dip_to(self,
               SWOOP_PX +
                   wave_at(world->run.tick - self->born, tuning_of(world, self)->time, SWOOP_PX),
               SWOOP_PX / 8);
}

const UfoClass kite_class = {
    .entity = {UFO("kite", "time"), .describe = ufo_describe},
    .type = 9,
    .is_gunship = true,
    .move = move,
    .shoots = ufo_shoots_plainly,
    .fire = ufo_fire_plainly,
};
