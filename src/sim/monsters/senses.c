/* The ways of detecting a hero that species share. */
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"

bool monster_sees_hero(World *world, Entity *self, const Entity *quarry) {
    return point_is_within(self->square, quarry->square, self->sight) &&
           map_has_sight(&world->map, self->square, quarry->square);
}

bool monster_keeps_hunting(Entity *self, bool has_sign) {
    if (has_sign) {
        self->interest = HUNT_TICKS;
    }
    return self->interest > 0;
}

bool monster_hunts_by_sight(World *world, Entity *self, const Entity *quarry) {
    return monster_keeps_hunting(self, monster_sees_hero(world, self, quarry));
}
