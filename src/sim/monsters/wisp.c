/* A swarmer that rings the hero and wheels about them. Once in `time`, all close in together. */
#include "sim/map/sight.h"
#include "sim/monsters/swarm.h"

enum {
    RING_SQUARES = 3
};

static bool is_closing(const World *world, const Entity *self) {
    const int32_t period = int_max(2, tuning_of(world, self)->time);
    return world->level.ticks % period >= period / 2;
}

static void wheel(World *world, Entity *self, const Entity *quarry) {
    const Point out = point_sub(self->square, quarry->square);
    const int32_t distance = point_distance(self->square, quarry->square);
    if (is_closing(world, self) || distance > RING_SQUARES + 1 ||
        !map_has_walk(&world->map, self->square, quarry->square)) {
        monster_pursue(world, self, quarry);
        return;
    }
    /* Across the line to the hero, and a little outward if it is too near. */
    const int32_t way = (int32_t)direction_of(out) + (distance < RING_SQUARES ? 1 : 2);
    monster_step_toward(world, self, point_add(self->square, direction_step(way)));
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    actor->looks |= self->mood == MOOD_ALERT && is_closing(world, self) ? LOOK_ENRAGED : 0;
}

const MonsterClass wisp_class = {SWARMER("wisp", "time", describe), .advance = wheel,
                                 .own_business = monster_wander};
