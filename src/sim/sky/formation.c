#include "sim/sky/formation.h"

#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/rules.h"
#include "sim/sky/defender.h"
#include "sim/sky/ufo.h"

enum {
    SPACING = 4 * TILE_PX,
    RANK_DEPTH = 26,
    SWAY_TICKS = 420,
    SWAY_PX = 9 * TILE_PX,
    FIGURE_TICKS = 360,
    CLOSING_SPEED = 6 * SUBPIXELS,
    DIVE_GAP_TICKS = 150,
    DIVE_WARNING_TICKS = 36,
    DIVE_PX_A_TICK = 9,
};

bool formation_holds(const World *world, const Entity *self, const Entity *target) {
    return rules_of(world)->has_map && target != NULL && defender_is(target) &&
           !entity_class(self)->is_boss;
}

static int32_t place_of(World *world, const Entity *self) {
    int32_t place = 0;
    for (const Entity *ufo = grid_first_ufo(world); ufo != NULL && ufo != self;
         ufo = grid_next(world, ufo)) {
        place++;
    }
    return place;
}

/* A wedge, then a row, then a wedge upside down. */
static int32_t depth_in_figure(const World *world, int32_t from_middle, int32_t count) {
    const int32_t depths[] = {count - from_middle, count / 2, from_middle};
    return depths[world->level.ticks / FIGURE_TICKS % COUNT_OF(depths)] * RANK_DEPTH;
}

void formation_move(World *world, Entity *self) {
    const int32_t count = int_min(world_count(world, FAMILY_UFO), VIEW_WIDTH / SPACING);
    const int32_t aside = 2 * (place_of(world, self) % count) - count + 1;
    const int32_t x = rect_centre(world->sky.field).x +
                      wave_at(world->level.ticks, SWAY_TICKS, SWAY_PX) + aside * SPACING / 2;
    if (self->pose != POSE_WARN) {
        ufo_steer_at(self, x, CLOSING_SPEED);
        ufo_dip_to(self, depth_in_figure(world, int_abs(aside), count), 2);
    }
}

static bool is_diving(const Entity *self) {
    return self->attack == ATTACK_CHARGE && (self->pose == POSE_WARN || self->pose == POSE_SPECIAL);
}

static void plunge(World *world, Entity *self) {
    const Point stride = body_stride_to(&self->body, self->aim, self->busy);
    const Hit hit = entity_make_hit(world, self, HIT_MISSILE);
    self->body.at.x += stride.x;
    ufo_dip_to(self, ufo_dip(self) + stride.y, INT16_MAX);
    combat_hit_players(world, self->body.at, tuning_of(world, self)->size / 4, &hit);
    self->attack = self->busy > 0 ? ATTACK_CHARGE : ATTACK_NONE;
}

bool formation_dive(World *world, Entity *self, const Entity *target) {
    if (!is_diving(self)) {
        const int32_t turn = world->level.ticks / DIVE_GAP_TICKS % world_count(world, FAMILY_UFO);
        if (!formation_holds(world, self, target) || world->sky.dive_rest > 0 ||
            !ufo_is_ready(world, self) || place_of(world, self) != turn) {
            return false;
        }
        world->sky.dive_rest = DIVE_GAP_TICKS;
        ufo_lock_on(world, self, target->body.at, ATTACK_CHARGE);
        self->busy = DIVE_WARNING_TICKS;
    } else if (ufo_has_wound_up(self)) {
        entity_begin(self, POSE_SPECIAL,
                     point_distance(self->body.at, self->aim) / DIVE_PX_A_TICK + 1);
        self->reload = self->busy + tuning_of(world, self)->reload;
        world_emit(world, EVENT_DIVED, self, NULL);
    } else if (self->pose == POSE_SPECIAL) {
        plunge(world, self);
    }
    return true;
}
