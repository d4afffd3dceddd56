/* A swarmer that comes in hops: it sits, and then springs two squares, over water and its fellows.
 */
#include "sim/map/sight.h"
#include "sim/monsters/swarm.h"
#include "sim/rules.h"

enum {
    HOP_SQUARES = 2,
    HOP_HEIGHT = 20,
};

static bool can_land(World *world, const Entity *self, Point square) {
    return map_is_accessible(&world->map, square) && monster_can_enter(world, self, square) &&
           map_has_sight(&world->map, self->square, square);
}

static void hop(World *world, Entity *self, const Entity *quarry) {
    static const int32_t turns[] = {0, 1, -1};
    const int32_t way = (int32_t)direction_of(point_sub(quarry->square, self->square));
    for (int32_t i = 0; i < COUNT_OF(turns) && !rules_are_turn_based(world) &&
                        point_steps(self->square, quarry->square) > HOP_SQUARES;
         i++) {
        const Point step = direction_step(way + turns[i]);
        const Point to = point_add(self->square, point_times(step, HOP_SQUARES));
        /* Not into a dead end behind a wall. */
        if (can_land(world, self, to) && map_has_sight(&world->map, to, quarry->square)) {
            monster_move(world, self, to, POSE_SPECIAL, monster_step_ticks(self, step));
            return;
        }
    }
    monster_pursue(world, self, quarry);
}

static void sit(World *world, Entity *self) {
    entity_begin(self, POSE_IDLE, tuning_of(world, self)->time);
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    if (self->pose == POSE_SPECIAL) {
        actor->height = wave_at(entity_progress_percent(self), 200, HOP_HEIGHT);
    }
}

const MonsterClass hopper_class = {SWARMER("hopper", "time", describe), .advance = hop,
                                   .own_business = monster_wander, .carry_on = sit};
