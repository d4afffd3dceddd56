/* The attacks that species share, and that a student can copy. */
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/map/fixtures.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/sky/alarm.h"

enum {
    CRY_RADIUS = 12 * TILE_PX,
    CHARGE_TICKS_A_SQUARE = 5,
    CHARGE_OVERRUN = 3, /* squares past where the hero stood */
    LEAP_TICKS = 4,
    TRAMPLE_DAMAGE = 30,
};

Attack monster_blow_if_adjacent(World *world, Entity *self, const Entity *quarry) {
    const bool is_in_reach =
        point_steps(self->square, quarry->square) <= 1 &&
        (!monster_is_solid(self) || map_has_sight(&world->map, self->square, quarry->square));
    return is_in_reach ? ATTACK_BLOW : ATTACK_NONE;
}

Attack monster_shot_if_seen(World *world, Entity *self, const Entity *quarry) {
    return monster_sees_hero(world, self, quarry) ? ATTACK_SHOT : ATTACK_NONE;
}

Attack monster_slam_if_adjacent(World *world, Entity *self, const Entity *quarry) {
    return monster_blow_if_adjacent(world, self, quarry) != ATTACK_NONE ? ATTACK_SLAM : ATTACK_NONE;
}

void monster_strike(World *world, Entity *self) {
    const Hit hit = entity_make_hit(world, self, HIT_BLOW);
    combat_hit_players(world, self->aim, BLOW_RADIUS, &hit);
    combat_show_attack(world, self->kind, self->body.at);
}

void monster_leap_at(World *world, Entity *self) {
    const int32_t recovery = self->busy;
    const Point step = point_sub(square_of(self->aim), self->square);
    const Point hop = {int_sign(step.x), int_sign(step.y)};
    if (map_can_step(&world->map, self->square, hop) &&
        monster_can_enter(world, self, point_add(self->square, hop))) {
        monster_move(world, self, point_add(self->square, hop), POSE_ATTACK, LEAP_TICKS);
        self->busy = recovery;
    }
    monster_strike(world, self);
}

void monster_shoot(World *world, Entity *self) {
    const Kind missile = tuning_of(world, self)->makes[0];
    prop_class(&world->tuning, missile)->launch(world, self, missile);
}

/* A student's copy is seen as the attack that it copies. */
static void show_lesson(World *world, const Entity *self) {
    const Kind teacher = self->carried_kind != KIND_NONE ? self->carried_kind : self->kind;
    combat_show_attack(world, teacher, self->body.at);
}

void monster_slam(World *world, Entity *self) {
    const Hit hit = entity_make_hit(world, self, HIT_BLOW);
    combat_hit_players(world, self->body.at, tuning_of(world, self)->range - TILE_PX / 4, &hit);
}

void monster_howl(World *world, Entity *self) {
    world_emit(world, EVENT_HOWLED, self, NULL)->amount = CRY_RADIUS;
    monster_slam(world, self);
    show_lesson(world, self);
    Nearby nearby = grid_nearby(world, self->body.at, CRY_RADIUS);
    for (Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        monster_wake(world, monster);
        monster->interest = 2 * HUNT_TICKS;
    }
    alarm_raise(world, world->level.alarm + 1);
}

Attack monster_charge_if_in_line(World *world, Entity *self, const Entity *quarry) {
    const Point offset = point_sub(quarry->square, self->square);
    const int32_t steps = point_steps(quarry->square, self->square);
    const bool is_in_line =
        offset.x == 0 || offset.y == 0 || int_abs(offset.x) == int_abs(offset.y);
    if (steps == 0 || steps > self->sight || !is_in_line ||
        !map_has_walk(&world->map, self->square, quarry->square)) {
        return ATTACK_NONE;
    }
    self->facing = (int32_t)direction_of(offset);
    const Point overrun = point_times(direction_step(self->facing), CHARGE_OVERRUN);
    self->aim = centre_of(point_add(quarry->square, overrun));
    return ATTACK_CHARGE;
}

static void crash(World *world, Entity *self, Point square) {
    world_emit(world, EVENT_CRASHED, self, NULL);
    fixture_chip(world, self, square);
    fixture_shatter(world, self, square);
    combat_make_noise(world, self->body.at, 4 * TILE_PX);
    entity_begin(self, POSE_HURT, tuning_of(world, self)->time);
}

void monster_charge(World *world, Entity *self) {
    const Point step = direction_step(self->facing);
    const Point ahead = point_add(self->square, step);
    Hit hit = entity_make_hit(world, self, HIT_BLOW);
    const Point horns = point_add(self->body.at, point_times(step, TILE_PX / 2));
    if (self->pose == POSE_ATTACK) {
        show_lesson(world, self);
    }
    combat_hit_players(world, horns, tuning_of(world, self)->size / 2, &hit);
    /* Thorns may have killed it, or thrown it back. */
    if (!entity_exists(self) || self->pose == POSE_HURT) {
        return;
    }

    const Point left = point_sub(square_of(self->aim), self->square);
    if (left.x * step.x + left.y * step.y <= 0) {
        entity_begin(self, POSE_IDLE, tuning_of(world, self)->time / 3);
        return;
    }
    Entity *in_the_way = grid_first(world, ahead);
    if (in_the_way != NULL) {
        hit.damage = TRAMPLE_DAMAGE;
        entity_hit(world, in_the_way, &hit);
    }
    const bool is_stopped = rules_are_turn_based(world) ? !monster_can_enter(world, self, ahead)
                                                        : grid_first(world, ahead) != NULL;
    if (is_stopped || !map_can_step(&world->map, self->square, step)) {
        crash(world, self, ahead);
    } else {
        monster_move(world, self, ahead, POSE_SPECIAL, CHARGE_TICKS_A_SQUARE);
    }
}
