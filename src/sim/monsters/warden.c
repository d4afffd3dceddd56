/* The warden shields the monsters round it from the sky, though not itself or its like. It keeps
 * out of marks, so it must be punched, or called on where it stands. */
#include "sim/grid.h"
#include "sim/monsters/monster.h"

enum {
    WARD_EVERY_TICKS = 6,
    WARD_RADIUS = 3 * TILE_PX,
};

static bool is_warding(const Entity *self) {
    return self->mood != MOOD_ASLEEP && self->pose != POSE_HURT &&
           self->ailment.type == AILMENT_NONE;
}

static void step(World *world, Entity *self) {
    monster_step(world, self);
    if (!entity_exists(self) || !is_warding(self) || world->level.ticks % WARD_EVERY_TICKS != 0) {
        return;
    }
    Nearby nearby = grid_nearby(world, self->body.at, WARD_RADIUS);
    for (Entity *other; (other = nearby_next(&nearby)) != NULL;) {
        other->ward = other->class != self->class && monster_is_herded(other) ? WARD_EVERY_TICKS + 2
                                                                              : other->ward;
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    if (actor->mark.shape == MARK_NONE && is_warding(self)) {
        actor->mark = mark_at(MARK_FIELD, self->body.at, WARD_RADIUS, 0);
    }
}

const MonsterClass warden_class = {
    .entity = {MONSTER("warden", "speed sight range score"), .step = step, .on_hit = monster_on_hit,
               .describe = describe},
    .can_attack = monster_blow_if_adjacent,
    .attack = monster_strike,
    .can_detect = monster_hunts_by_sight,
    .advance = monster_pursue,
    .own_business = monster_patrol,
    .shuns_marks = true,
};
