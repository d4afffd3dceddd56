/* What the elements do to a monster: it burns, is frozen to a block, or is stunned. */
#include "sim/grid.h"
#include "sim/map/reactions.h"
#include "sim/monsters/monster.h"

enum {
    PROOF_TICKS = 3 * TICKS_PER_SECOND,
    TOUCH = 14, /* how near a burning monster must come to light another */
    ARC_REACH = 34,
};

bool monster_can_catch(const World *world, const Entity *self, const Hit *hit) {
    return reaction_of(world, hit, SUBSTANCE_MONSTER) == REACTION_BURN
               ? self->ailment.type != AILMENT_BURNING
               : self->ailment.proof_ticks == 0;
}

int32_t element_look(const Tuning *tuning, int32_t element) {
    static const int32_t looks[REACTION_COUNT] = {[REACTION_BURN] = LOOK_BURNING,
                                                  [REACTION_FREEZE] = LOOK_ICED,
                                                  [REACTION_CONDUCT] = LOOK_SHOCKED};
    return looks[tuning->elements[element].reactions[SUBSTANCE_MONSTER]];
}

static void afflict(World *world, Entity *self, const Hit *hit, AilmentType type, EventType event) {
    self->ailment.type = (int32_t)type;
    self->ailment.ticks = int_max(1, world->tuning.elements[hit->element].time);
    self->ailment.element = hit->element;
    self->ailment.spread = hit->spread;
    self->call = hit->call;
    world_emit_hit(world, event, hit, self);
    monster_wake(world, self);
}

static void hold(World *world, Entity *self, const Hit *hit, AilmentType type, EventType event) {
    afflict(world, self, hit, type, event);
    self->ailment.proof_ticks = int_max(PROOF_TICKS, self->ailment.ticks);
    entity_continue(self, POSE_HURT, int_max(1, self->busy));
}

bool monster_freeze(World *world, Entity *self, int32_t ticks) {
    if (!entity_is_alive(world, self) || entity_class(self)->is_boss ||
        self->ailment.proof_ticks > 0) {
        return false;
    }
    entity_continue(self, POSE_HURT, int_max(ticks, self->busy));
    self->flags |= FLAG_FROZEN;
    self->ailment.proof_ticks = int_max(PROOF_TICKS, ticks);
    return true;
}

typedef struct Passing {
    const Entity *from;
    Hit hit;
} Passing;

static void pass_to(World *world, Entity *other, void *context) {
    const Passing *passing = context;
    if (other != passing->from && monster_is_herded(other) &&
        monster_can_catch(world, other, &passing->hit)) {
        if (reaction_of(world, &passing->hit, SUBSTANCE_MONSTER) == REACTION_CONDUCT) {
            world_emit(world, EVENT_ARCED, passing->from, other);
        }
        entity_hit(world, other, &passing->hit);
    }
}

static void pass_on(World *world, const Entity *self, const Hit *hit, int32_t reach) {
    Passing passing = {self, hit_passed_on(hit, self->body.at)};
    if (passing.hit.spread-- > 0) {
        grid_visit(world, self->body.at, reach, pass_to, &passing);
    }
}

void monster_react(World *world, Entity *self, const Hit *hit) {
    const Reaction reaction = reaction_of(world, hit, SUBSTANCE_MONSTER);
    if (!monster_can_catch(world, self, hit)) {
        return;
    }
    if (reaction == REACTION_BURN) {
        afflict(world, self, hit, AILMENT_BURNING, EVENT_IGNITED);
        self->aim = hit->from;
        entity_continue(self, POSE_MOVE,
                        self->pose == POSE_MOVE || self->launch.squares > 0 ? self->busy : 1);
    } else if (reaction == REACTION_FREEZE) {
        hold(world, self, hit, AILMENT_ICED, EVENT_FROZE);
    } else if (reaction == REACTION_CONDUCT) {
        hold(world, self, hit, AILMENT_SHOCKED, EVENT_SHOCKED);
        pass_on(world, self, hit, ARC_REACH);
    }
}

static Hit its_fire(const World *world, const Entity *self) {
    return (Hit){
        .type = HIT_ELEMENT,
        .damage = world->tuning.kinds[KIND_FLAME].monster_damage,
        .by = KIND_FLAME,
        .from = self->body.at,
        .player = -1,
        .from_sky = true,
        .call = self->call,
        .element = self->ailment.element,
        .spread = self->ailment.spread,
    };
}

void monster_panic(World *world, Entity *self) {
    const Hit fire = its_fire(world, self);
    if (tile_tuning(world, map_tile(&world->map, self->square))->substance == SUBSTANCE_FUEL) {
        ground_react(world, self->square, &fire, NULL);
    }
    pass_on(world, self, &fire, TOUCH);
    const int32_t away = (int32_t)direction_of(point_sub(self->body.at, self->aim));
    const int32_t way = away + rng_between(&world->rng, -1, 1);
    monster_step_toward(world, self, point_add(self->square, direction_step(way)));
}

void monster_step_ailment(World *world, Entity *self) {
    count_down(&self->ailment.proof_ticks);
    count_down(&self->ailment.ticks);
    if (self->ailment.ticks > 0) {
        if (self->ailment.type != AILMENT_BURNING && self->busy == 0) {
            entity_continue(self, POSE_HURT, 1);
        }
        return;
    }
    if (self->ailment.type == AILMENT_BURNING) {
        Hit last = its_fire(world, self);
        last.element = ELEMENT_PLAIN;
        entity_hit(world, self, &last);
    }
    self->ailment.type = AILMENT_NONE;
}
