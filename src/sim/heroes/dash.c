/* The dash: three squares, through bodies and missiles but not through marks or walls. */
#include "sim/heroes/hero.h"
#include "sim/view.h"

enum {
    LONGEST_STRIDE = 24,
    TRIGGER_EVERY_TICKS = 2,
};

static void begin(World *world, Entity *self, Point step) {
    const GameTuning *game = &world->tuning.game;
    Player *player = player_of(world, self);
    self->facing = point_is_zero(step) ? self->facing : (int32_t)direction_of(step);
    player->dash_buffer = 0;
    player->dash_ticks = game->dash_ticks;
    player->dash_rest = perk_stat(world, STAT_DASH_REST, game->dash_rest_ticks);
    player->lessons |= LESSON_DASH;
    entity_begin(self, POSE_DASH, game->dash_ticks);
    world_emit(world, EVENT_DASHED, self, NULL)->amount = self->facing;
    hero_trigger(world, self, ON_DASH);
}

int32_t hero_dash_reach(const World *world) {
    const GameTuning *game = &world->tuning.game;
    /* Perks may not make its stride so long that it could pass through a wall. */
    const int32_t longest = int_max(game->dash_reach, game->dash_ticks * LONGEST_STRIDE);
    return int_min(perk_stat(world, STAT_DASH_REACH, game->dash_reach), longest);
}

bool hero_dash(World *world, Entity *self, Point step) {
    const GameTuning *game = &world->tuning.game;
    Player *player = player_of(world, self);
    if (player->dash_buffer > 0 && player->dash_rest == 0 && player->dash_ticks == 0) {
        begin(world, self, step);
    }
    if (player->dash_ticks == 0) {
        return false;
    }
    if (player->dash_ticks % TRIGGER_EVERY_TICKS == 0) {
        hero_trigger(world, self, ON_DASHING);
    }
    const Point way = point_times(direction_step(self->facing), TILE_PX);
    const Point stride = body_stride(
        &self->body, point_with_length(way, hero_dash_reach(world) * SUBPIXELS / game->dash_ticks));
    self->body.velocity = point_with_length(way, self->speed);
    if (hero_is_flying(world, self)) {
        self->body.at = rect_clamp(view_bounds(world), point_add(self->body.at, stride));
    } else {
        hero_shift(world, self, stride);
    }
    return true;
}
