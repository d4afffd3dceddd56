/* A swarmer that comes in a flock: some make straight for the hero, and the rest for where the
 * hero is going. */
#include "sim/map/sight.h"
#include "sim/monsters/swarm.h"

enum {
    FURTHEST_AHEAD = 6 /* squares */
};

static void head_off(World *world, Entity *self, const Entity *quarry) {
    const int32_t lead = int_min(point_steps(self->square, quarry->square), FURTHEST_AHEAD);
    const Point ahead = point_add(quarry->square, point_with_length(quarry->body.velocity, lead));
    const bool flanks = (self - world->entities) % 3 != 0 && lead > 1 &&
                        !point_equals(ahead, quarry->square) &&
                        map_has_walk(&world->map, self->square, ahead);
    if (!flanks || !monster_step_toward(world, self, ahead)) {
        monster_pursue(world, self, quarry);
    }
}

const MonsterClass flocker_class = {SWARMER("flocker", "", monster_describe), .advance = head_off,
                                    .own_business = monster_wander};
