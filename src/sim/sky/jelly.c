/* The jelly swims after its target in pulses: once in `time` it thrusts and rises, and then it
 * sinks. */
#include "sim/sky/ufo.h"

enum {
    SINK_PX = 40
};

static void move(World *world, Entity *self, const Entity *target) {
    const int32_t period = int_max(1, tuning_of(world, self)->time);
    const int32_t left = period - (world->run.tick - self->born) % period;
    const int32_t goal = target != NULL ? target->body.at.x : rect_centre(world->sky.field).x;
    /* It always overshoots, so that it never just hangs there. */
    if (left == period) {
        self->facing = goal > self->body.at.x ? EAST : WEST;
    }
    ufo_steer_at(self, self->body.at.x + (self->facing == WEST ? -TILE_PX : TILE_PX),
                 int_scale(self->speed, left * left, period * period));
    ufo_dip_to(self, int_scale(SINK_PX, period - left, period), 4);
}

const UfoClass jelly_class = {
    .entity = {UFO("jelly", "time"), .describe = ufo_describe},
    .type = 11,
    .is_gunship = true,
    .move = move,
    .shoots = ufo_shoots_plainly,
    .fire = ufo_fire_plainly,
};
