/* The jammer shadows a hero, just out of reach, and no call gets through from within its `range`.
 * Dash at it and punch, or outrun it. */
#include "sim/heroes/hero.h"
#include "sim/monsters/monster.h"

enum {
    JAM_TICKS = 12,
    NEAREST_SQUARES = 2,
    FURTHEST_SQUARES = 3,
};

static bool is_jamming(const Entity *self) {
    return self->mood >= MOOD_SUSPICIOUS && self->pose != POSE_HURT &&
           self->ailment.type == AILMENT_NONE;
}

static void step(World *world, Entity *self) {
    monster_step(world, self);
    for (int32_t seat = 0; seat < MAX_PLAYERS && entity_exists(self) && is_jamming(self); seat++) {
        const Entity *hero = &world->entities[seat];
        if (entity_exists(hero) &&
            point_is_within(hero->body.at, self->body.at, tuning_of(world, self)->range)) {
            world->players[seat].call_lock = int_max(world->players[seat].call_lock, JAM_TICKS);
            if ((hero_buttons(world, hero) & BUTTON_CALL) != 0) {
                hero_tell(world, hero, PROMPT_JAMMED);
            }
        }
    }
}

static void shadow(World *world, Entity *self, const Entity *quarry) {
    monster_keep_distance(world, self, quarry, NEAREST_SQUARES, FURTHEST_SQUARES);
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    if (actor->mark.shape == MARK_NONE && is_jamming(self)) {
        actor->mark = mark_at(MARK_FIELD, self->body.at, tuning_of(world, self)->range, 0);
    }
}

const MonsterClass jammer_class = {
    .entity = {MONSTER("jammer", "speed sight range score"), .step = step, .on_hit = monster_on_hit,
               .describe = describe},
    .can_attack = monster_blow_if_adjacent,
    .attack = monster_strike,
    .can_detect = monster_hunts_by_sight,
    .advance = shadow,
    .own_business = monster_wander,
    .shuns_marks = true,
};
