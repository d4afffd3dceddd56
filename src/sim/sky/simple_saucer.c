/* The simple saucer sweeps and shoots. Over a map it first steers above a hero and marks a ring. */
#include "sim/rules.h"
#include "sim/sky/ufo.h"

static void move(World *world, Entity *self, const Entity *target) {
    if (rules_of(world)->has_map) {
        ufo_stalk(world, self, target);
    } else {
        ufo_sweep(world, self);
    }
}

const UfoClass simple_saucer_class = {
    .entity = {UFO("simple_saucer", ""), .describe = ufo_describe},
    .type = 0,
    .is_gunship = true,
    .move = move,
    .shoots = ufo_shoots_plainly,
    .fire = ufo_fire_plainly,
};
