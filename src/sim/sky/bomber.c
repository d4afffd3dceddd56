/* The bomber lobs shells that knock down walls and leave craters. It fires a laser when its
 * charge is overdue, and at a Defender if it is alone. */
#include "sim/sky/call.h"
#include "sim/sky/defender.h"
#include "sim/sky/falling.h"
#include "sim/sky/ufo.h"

typedef struct Bomber {
    UfoState ufo;
    int32_t owes_laser;
} Bomber;
CLASS_STATE(Bomber);

static bool takes_aim(World *world, Entity *self, const Entity *target) {
    const bool is_duel = target != NULL && defender_is(target);
    const bool is_laser =
        call_is_overdue(world, self) || (is_duel && state_of(self)->owes_laser != 0);
    return ufo_aims(world, self, target, is_laser ? ATTACK_SHOT : ATTACK_OTHER);
}

static void fire(World *world, Entity *self, const Entity *target) {
    if (self->attack == ATTACK_SHOT) {
        ufo_fire_aimed(world, self, target);
    } else {
        falling_drop(world, self, tuning_of(world, self)->makes[0], self->aim);
        self->reload += tuning_of(world, self)->time;
    }
    state_of(self)->owes_laser = self->attack != ATTACK_SHOT && ufo_is_alone(world);
}

const UfoClass bomber_class = {
    .entity = {UFO("bomber", "time makes"), .makes = MAKES_FALLING, .describe = ufo_describe},
    .type = 4,
    .move = ufo_stalk,
    .shoots = takes_aim,
    .fire = fire,
};
