/* A monster is hit, knocked back and killed. */
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/items/loot.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/score.h"

enum {
    KNOCK_TICKS = 6,
    STAGGER_TICKS = 14,
    ICE_SLIDE_SQUARES = 4,
};

bool monster_take_damage(World *world, Entity *self, const Hit *hit) {
    const int32_t lost = health_reduce(&self->health, hit->damage);
    world_emit_hit(world, EVENT_HIT, hit, self)->amount = lost;
    self->flash = FLASH_TICKS;
    monster_wake(world, self);
    if (hit->player >= 0) {
        self->interest = int_max(self->interest, HUNT_TICKS - 1);
    }
    return self->health > 0;
}

static void bowl_over(World *world, const Entity *self, Point square, const Hit *hit) {
    Entity *pin = grid_first(world, square);
    if (pin != NULL && pin != self) {
        perks_fire(world, ON_KNOCKED_INTO, &(Cause){.other = pin, .hit = hit, .at = pin->body.at});
    }
}

/* One square back, or further over ice. */
static Point landing_square(World *world, const Entity *self, Point step, const Hit *hit) {
    Point square = self->square;
    for (int32_t i = 0; i < ICE_SLIDE_SQUARES; i++) {
        const Point next = point_add(square, step);
        const bool is_open = monster_is_solid(self) ? map_can_step(&world->map, square, step)
                                                    : map_contains(&world->map, next);
        if (!is_open || !monster_can_enter(world, self, next)) {
            bowl_over(world, self, next, hit);
            break;
        }
        square = next;
        if (!ground_is(&world->map, square, TRAIT_SLIPPERY)) {
            break;
        }
    }
    return square;
}

void monster_recoil(World *world, Entity *self, const Hit *hit) {
    if (rules_are_turn_based(world) || hit->type == HIT_MISSILE) {
        return;
    }
    /* It is knocked from where it is seen, which may not yet be the square that it was making for.
     */
    const Point seen = square_of(self->body.at);
    if (map_is_accessible(&world->map, seen) && monster_can_enter(world, self, seen)) {
        grid_move(world, self, seen);
    }
    const Point step = direction_step((int32_t)direction_of(point_sub(self->body.at, hit->from)));
    const Point landing = landing_square(world, self, step, hit);
    const int32_t ticks = KNOCK_TICKS * int_max(1, point_steps(landing, self->square));
    monster_move(world, self, landing, POSE_HURT, ticks);
    entity_face(self, hit->from);
    entity_begin(self, POSE_HURT, int_max(ticks, STAGGER_TICKS));
    if (hit->type == HIT_BLOW && hit->player >= 0) {
        perks_fire(world, ON_PUNCHED_BACK,
                   &(Cause){.other = self, .hit = hit, .at = self->body.at});
    }
}

void monster_freeze(World *world, Entity *self, int32_t ticks) {
    if (entity_is_alive(world, self) && !entity_class(self)->is_boss) {
        entity_continue(self, POSE_HURT, int_max(ticks, self->busy));
        self->flags |= FLAG_FROZEN;
    }
}

void monster_remove(World *world, Entity *self) {
    entity_remove(world, self);
    if (self->loot != TILE_NONE) {
        loot_drop(world, self->loot, self->square);
    }
    if (monster_class(self)->spill != NULL) {
        monster_class(self)->spill(world, self);
    }
}

void monster_die(World *world, Entity *self, const Hit *hit) {
    world_emit_hit(world, EVENT_KILLED, hit, self)->amount = self->facing;
    score_kill(world, self, hit->from_sky);
    monster_remove(world, self);
    if (hit->from_sky) {
        perks_fire(world, ON_CROSSFIRE,
                   &(Cause){.other = self,
                            .hit = hit,
                            .at = self->body.at,
                            .count = world->run.crossfire_kills});
    }
}

void monster_on_hit(World *world, Entity *self, const Hit *hit) {
    if (monster_take_damage(world, self, hit)) {
        monster_recoil(world, self, hit);
    } else {
        monster_die(world, self, hit);
    }
}
