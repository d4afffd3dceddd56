/* A boss on the ground. It summons when it has rested, stomps on whoever is near, and in some
 * stages charges. Nothing hurts it but what its stage is weak to. */
#include "sim/bosses/boss.h"

CLASS_STATE(BossState);

enum {
    SUMMONS_REST_TICKS = 4 * TICKS_PER_SECOND,
    SHORTEST_CHARGE = 3,
    BARED_DAZE_TICKS = 100,
    BARING_SHARE = 4, /* a shot does this part of its damage to one that must be punched */
};

static bool is_open(const Entity *self) {
    return peek_state(self)->open_ticks > 0;
}

static bool is_shielded(const World *world, const Entity *self) {
    const Weakness weakness = boss_weakness(world, self);
    return weakness == WEAK_AT_ROOTS ||
           ((weakness == WEAK_AFTER_ATTACK || weakness == WEAK_TO_SLAUGHTER) && !is_open(self));
}

/* The element that it is proof against, or ELEMENT_PLAIN for none. */
static int32_t element_worn(const World *world, const Entity *self) {
    const Weakness weakness = boss_weakness(world, self);
    if (weakness == WEAK_TO_CHANGE && is_open(self)) {
        return int_clamp(peek_state(self)->worn_element, 0, ELEMENT_COUNT - 1);
    }
    return weakness == WEAK_TO_OTHER_ELEMENT ? tuning_of(world, self)->element : ELEMENT_PLAIN;
}

void giant_step(World *world, Entity *self) {
    boss_watch(world, self);
    if (entity_exists(self)) {
        monster_step(world, self);
    }
}

bool giant_senses_hero(World *world, Entity *self, const Entity *quarry) {
    return monster_keeps_hunting(self, rect_contains(world->view, self->body.at) &&
                                           rect_contains(world->view, quarry->body.at));
}

Attack giant_choose_attack(World *world, Entity *self, const Entity *quarry) {
    if (self->mood != MOOD_CALM && state_of(self)->rest_ticks <= 0) {
        return ATTACK_OTHER;
    }
    if (point_is_within(self->body.at, quarry->body.at,
                        tuning_of(world, self)->range - TILE_PX / 2)) {
        return ATTACK_SLAM;
    }
    return boss_stage(self)->charges && point_steps(self->square, quarry->square) >= SHORTEST_CHARGE
               ? monster_charge_if_in_line(world, self, quarry)
               : ATTACK_NONE;
}

void giant_attack(World *world, Entity *self) {
    if (self->attack == ATTACK_OTHER) {
        state_of(self)->rest_ticks = SUMMONS_REST_TICKS;
        self->reload /= 2;
        boss_summon(world, self, entity_peek(world, self->target));
        return;
    }
    if (boss_weakness(world, self) == WEAK_AFTER_ATTACK) {
        state_of(self)->open_ticks = tuning_of(world, self)->time;
    }
    if (self->attack == ATTACK_SLAM) {
        monster_slam(world, self);
    } else {
        monster_charge(world, self);
    }
}

static bool gets_through(const World *world, const Entity *self, const Hit *hit) {
    if (hit->type == HIT_GADGET) {
        return !is_shielded(world, self);
    }
    if (!hit->from_sky) {
        return boss_weakness(world, self) == WEAK_TO_PUNCHES && is_open(self);
    }
    return !is_shielded(world, self) &&
           (hit->element == ELEMENT_PLAIN || hit->element != element_worn(world, self));
}

void giant_on_hit(World *world, Entity *self, const Hit *hit) {
    if (!gets_through(world, self, hit)) {
        if (hit->type != HIT_GADGET) {
            world_emit_hit(world, EVENT_BLOCKED, hit, self);
        }
        return;
    }
    const Weakness weakness = boss_weakness(world, self);
    BossState *state = state_of(self);
    Hit taken = *hit;
    if (weakness == WEAK_TO_PUNCHES && hit->from_sky) {
        taken.damage /= BARING_SHARE;
        if (!is_open(self)) {
            state->open_ticks = 2 * tuning_of(world, self)->time;
            entity_begin(self, POSE_HURT, BARED_DAZE_TICKS);
        }
    } else if (weakness == WEAK_TO_CHANGE && hit->type != HIT_GADGET) {
        state->worn_element = hit->element;
        state->open_ticks = 2 * tuning_of(world, self)->time;
    }
    boss_take_hit(world, self, &taken);
}

void giant_describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    actor->looks |=
        (boss_phase(self) > 1 ? LOOK_ENRAGED : 0) |
        element_look(&world->tuning, element_worn(world, self)) |
        (is_shielded(world, self) ? LOOK_SHIELDED : 0) |
        (boss_weakness(world, self) == WEAK_TO_PUNCHES && is_open(self) ? LOOK_BARE : 0);
}
