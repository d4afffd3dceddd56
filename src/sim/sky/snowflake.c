/* The snowflake wheels about the middle of the sky, once in `time`. */
#include "sim/sky/ufo.h"

enum {
    WHEEL_HEIGHT = 36
};

static void move(World *world, Entity *self, const Entity *target) {
    const int32_t period = tuning_of(world, self)->time;
    const int32_t age = world->run.tick - self->born;
    (void)target;
    ufo_steer(self,
              rect_centre(world->sky.field).x + wave_at(age, period, world->sky.field.width / 4));
    ufo_dip_to(self, WHEEL_HEIGHT + wave_at(age + period / 4, period, WHEEL_HEIGHT), 3);
}

const UfoClass snowflake_class = {
    .entity = {UFO("snowflake", "time"), .describe = ufo_describe},
    .type = 10,
    .is_gunship = true,
    .move = move,
    .shoots = ufo_shoots_plainly,
    .fire = ufo_fire_plainly,
};
