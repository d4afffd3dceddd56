#include "sim/sky/ufo.h"

#include "sim/heroes/party.h"
#include "sim/items/items.h"
#include "sim/rules.h"
#include "sim/score.h"
#include "sim/sky/call.h"
#include "sim/sky/defender.h"
#include "sim/sky/falling.h"
#include "sim/sky/formation.h"
#include "sim/sky/laser.h"

enum {
    ENTRANCE_TICKS = 24,
    RECOIL_TICKS = 12,
    LOCK_REST_TICKS = 36,
    ON_THE_SPOT = 12, /* pixels */
    LONGEST_WAIT = 1000,
    LONGEST_LEAD_TICKS = 40,
};

CLASS_STATE(UfoState);

static const UfoClass *class_of(const Entity *ufo) {
    return (const UfoClass *)entity_class(ufo);
}

static void keep_in_field(const World *world, Entity *self) {
    const Rect field = world->sky.field;
    const int32_t half = tuning_of(world, self)->size / 2;
    self->body.at.x = int_clamp(self->body.at.x, field.x + half, field.x + field.width - half);
    self->body.at.y = field.y + state_of(self)->lane + ufo_dip(self);
}

void ufo_start(World *world, Entity *self) {
    const int32_t reload = tuning_of(world, self)->reload;
    state_of(self)->lane = self->body.at.y - world->sky.field.y;
    self->weapon.hull = self->kind;
    self->facing = rng_coin(&world->rng) ? EAST : WEST;
    self->reload = rng_between(&world->rng, reload / 2, reload);
    keep_in_field(world, self);
}

void ufo_make_entrance(World *world, Entity *self) {
    state_of(self)->entrance_ticks = ENTRANCE_TICKS;
    world_emit(world, EVENT_ARRIVED, self, NULL);
}

static const Entity *target_of_seat(World *world, int32_t seat) {
    const Entity *dummy = entity_peek(world, world->players[seat].dummy);
    if (dummy != NULL) {
        return dummy;
    }
    const Entity *body = party_body(world, seat);
    return body != NULL && !smoke_hides(world, body) ? body : NULL;
}

static const Entity *find_target(World *world, const Entity *self) {
    const Entity *nearest = NULL;
    for (int32_t seat = 0; seat < MAX_PLAYERS && world_is_running(world); seat++) {
        const Entity *target =
            player_is_seated(&world->players[seat]) ? target_of_seat(world, seat) : NULL;
        if (target != NULL &&
            (nearest == NULL || int_abs(target->body.at.x - self->body.at.x) <
                                    int_abs(nearest->body.at.x - self->body.at.x))) {
            nearest = target;
        }
    }
    return nearest;
}

static bool may_shoot(const World *world, const Entity *self, const Entity *target) {
    return !call_can_reach(world, self) || (target != NULL && defender_is(target)) ||
           call_is_overdue(world, self);
}

static void move(World *world, Entity *self, const Entity *target) {
    if (formation_holds(world, self, target)) {
        formation_move(world, self);
    } else {
        ufo_dip_to(self, 0, 1);
        class_of(self)->move(world, self, target);
    }
}

void ufo_step(World *world, Entity *self) {
    const UfoClass *type = class_of(self);
    const Entity *target = find_target(world, self);
    count_down(&state_of(self)->entrance_ticks);
    count_down(&self->reload);
    count_down(&self->busy);
    const int32_t waited = int_clamp(state_of(self)->waited_ticks + 1, 0, LONGEST_WAIT);
    const bool is_eager =
        ufo_is_ready(world, self) && (!type->is_gunship || may_shoot(world, self, target));
    state_of(self)->waited_ticks = is_eager ? waited : 0;
    if (call_can_reach(world, self)) {
        call_charge(world, self);
    }
    if (formation_dive(world, self, target)) {
        keep_in_field(world, self);
        return;
    }
    move(world, self, target);
    keep_in_field(world, self);
    if (type->shoots(world, self, target)) {
        self->reload = tuning_of(world, self)->reload;
        entity_begin(self, POSE_ATTACK, RECOIL_TICKS);
        type->fire(world, self, target);
    } else if (self->busy == 0) {
        entity_continue(
            self, self->health < self->max_health && !type->entity.is_boss ? POSE_HURT : POSE_IDLE,
            0);
    }
}

void ufo_sweep(World *world, Entity *self) {
    const Rect field = world->sky.field;
    const int32_t room = tuning_of(world, self)->size / 2 + self->speed / SUBPIXELS;
    if (self->body.at.x - room < field.x) {
        self->facing = EAST;
    } else if (self->body.at.x + room > field.x + field.width) {
        self->facing = WEST;
    }
    self->body.velocity = (Point){self->facing == WEST ? -self->speed : self->speed, 0};
    body_move(&self->body);
}

int32_t ufo_dip(const Entity *self) {
    return int_clamp(peek_state(self)->dip, 0, VIEW_HEIGHT);
}

void ufo_dip_to(Entity *self, int32_t depth, int32_t pixels) {
    state_of(self)->dip = ufo_dip(self) + int_clamp(depth - ufo_dip(self), -pixels, pixels);
}

void ufo_steer(Entity *self, int32_t x) {
    ufo_steer_at(self, x, self->speed);
}

void ufo_steer_at(Entity *self, int32_t x, int32_t speed) {
    const int32_t gap = x - self->body.at.x;
    if (int_abs(gap) > ON_THE_SPOT) {
        self->facing = gap > 0 ? EAST : WEST;
    }
    self->body.velocity = (Point){int_clamp(gap * SUBPIXELS, -speed, speed), 0};
    body_move(&self->body);
}

bool ufo_is_ready(const World *world, const Entity *self) {
    return self->reload == 0 && self->busy == 0 && peek_state(self)->entrance_ticks == 0 &&
           world->level.alarm > 0;
}

/* The longer it has tried, the rougher will do. */
static bool is_over(const Entity *self, int32_t x) {
    return int_abs(x - self->body.at.x) <= ON_THE_SPOT + peek_state(self)->waited_ticks;
}

bool ufo_is_alone(const World *world) {
    return world->cache.gunship_count == 0;
}

void ufo_lock_on(World *world, Entity *self, Point spot, Attack attack) {
    self->aim = spot;
    self->attack = (int32_t)attack;
    entity_begin(self, POSE_WARN, int_max(1, tuning_of(world, self)->windup));
    world_emit(world, EVENT_LOCKED_ON, self, NULL)->at = spot;
}

bool ufo_has_wound_up(const Entity *self) {
    return self->pose == POSE_WARN && self->busy == 0;
}

void ufo_stalk(World *world, Entity *self, const Entity *target) {
    if (self->pose == POSE_WARN || self->pose == POSE_SPECIAL) {
        return;
    }
    if (target != NULL && state_of(self)->waited_ticks > 0 && world->sky.lock_rest == 0) {
        ufo_steer(self, target->body.at.x);
    } else {
        ufo_sweep(world, self);
    }
}

/* Where a hero on foot will be if they keep on, though not far ahead. */
static Point lead(const World *world, const Entity *self, const Entity *target) {
    const bool leads = entity_is(target, FAMILY_HERO) && call_can_reach(world, self);
    return body_ahead(&target->body, leads ? LONGEST_LEAD_TICKS : 0);
}

bool ufo_aims(World *world, Entity *self, const Entity *target, Attack attack) {
    if (self->pose == POSE_WARN) {
        return ufo_has_wound_up(self);
    }
    const bool is_laser = attack == ATTACK_SHOT;
    if (target != NULL && ufo_is_ready(world, self) && world->sky.lock_rest == 0 &&
        is_over(self, target->body.at.x) && (!is_laser || may_shoot(world, self, target))) {
        /* Against a Defender they hold back less. */
        world->sky.lock_rest = defender_is(target) ? LOCK_REST_TICKS / 3 : LOCK_REST_TICKS;
        ufo_lock_on(world, self, is_laser ? lead(world, self, target) : target->body.at, attack);
        self->charge = is_laser ? 0 : self->charge;
    }
    return false;
}

static int32_t ring_radius(const World *world, const Entity *self) {
    return int_min(tuning_of(world, self)->range, 4 * TILE_PX);
}

void ufo_fire_aimed(World *world, Entity *self, const Entity *target) {
    (void)target;
    if (rules_of(world)->has_map) {
        laser_fire_at_ring(world, self, self->aim, ring_radius(world, self));
    } else {
        laser_fire(world, self, point_sub(self->aim, self->body.at));
    }
}

bool ufo_shoots_plainly(World *world, Entity *self, const Entity *target) {
    return rules_of(world)->has_map ? ufo_aims(world, self, target, ATTACK_SHOT)
                                    : self->reload == 0;
}

void ufo_fire_plainly(World *world, Entity *self, const Entity *target) {
    if (rules_of(world)->has_map) {
        ufo_fire_aimed(world, self, target);
    } else {
        laser_fire(world, self, (Point){0, 1});
    }
}

static void go_down(World *world, Entity *self, const Hit *hit) {
    world_emit_hit(world, EVENT_UFO_DOWNED, hit, self);
    score_kill(world, self, hit);
    if (call_can_reach(world, self)) {
        world->level.last_downed = self->kind;
        wreck_drop(world, self, hit);
    }
    entity_remove(world, self);
    perks_fire(world, ON_UFO_DOWNED, &(Cause){.other = self, .hit = hit, .at = self->body.at});
}

void ufo_on_hit(World *world, Entity *self, const Hit *hit) {
    health_reduce(&self->health, 1);
    self->flash = FLASH_TICKS;
    world_emit_hit(world, EVENT_UFO_HIT, hit, self)->amount = ufo_hits(self);
    if (class_of(self)->spill != NULL) {
        class_of(self)->spill(world, self);
    }
    if (self->health <= 0) {
        go_down(world, self, hit);
    }
}

void ufo_describe(const World *world, const Entity *self, SceneActor *actor) {
    const int32_t above = peek_state(self)->lane + 2 * TILE_PX;
    const int32_t entrance = int_min(peek_state(self)->entrance_ticks, ENTRANCE_TICKS);
    actor->at.y -= int_scale(above, entrance * entrance, ENTRANCE_TICKS * ENTRANCE_TICKS);
    actor->looks |= LOOK_AIRBORNE;
    if (self->pose == POSE_WARN && self->attack == ATTACK_SHOT) {
        const int32_t to_come = self->busy + laser_flight_ticks(world, self->body.at, self->aim);
        actor->mark = mark_at(rules_of(world)->has_map ? MARK_RING : MARK_PATH, self->aim,
                              ring_radius(world, self),
                              int_scale(self->pose_ticks, 100, self->pose_ticks + to_come));
    } else if (self->pose == POSE_WARN && self->attack == ATTACK_CHARGE) {
        actor->mark = mark_at(MARK_AIM, self->aim, tuning_of(world, self)->size / 4,
                              entity_progress_percent(self));
    }
}
