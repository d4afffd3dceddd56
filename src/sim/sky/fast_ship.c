/* The fast ship never stops. It marks its ring in passing, so its laser comes in at a slant. */
#include "sim/sky/ufo.h"

static void strafe(World *world, Entity *self, const Entity *target) {
    (void)target;
    ufo_sweep(world, self);
}

const UfoClass fast_ship_class = {
    .entity = {UFO("fast_ship", ""), .describe = ufo_describe},
    .type = 1,
    .is_gunship = true,
    .move = strafe,
    .shoots = ufo_shoots_plainly,
    .fire = ufo_fire_plainly,
};
