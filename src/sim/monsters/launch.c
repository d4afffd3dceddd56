/* Monsters that are moved against their will. A punch herds: it sends one flying, through others
 * and toward a mark. */
#include "sim/grid.h"
#include "sim/medals.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/sky/shapes.h"
#include "sim/sky/strike.h"

enum {
    FLIGHT_TICKS_A_SQUARE = 4,
    STAGGER_TICKS = 14,
    BLOCK_SQUARES = 20, /* that a block of ice slides */
    BEND_REACH = 6 * TILE_PX,
    PULL_TICKS = 10,
    SCRAMBLE_TICKS = 12,
};

/* A block of ice hits as hard as a called shot, and its kills count for the call that froze it. */
static Hit collision(const World *world, const Entity *self) {
    Hit hit = entity_make_hit(world, self, monster_is_iced(self) ? HIT_ELEMENT : HIT_BLAST);
    hit.damage = monster_is_iced(self) ? world->tuning.kinds[KIND_STRIKE].monster_damage
                                       : world->tuning.game.bowl_damage;
    hit.player = self->launch.player - 1;
    hit.from_sky = monster_is_iced(self);
    hit.call = monster_is_iced(self) ? self->call : 0;
    return hit;
}

static void bowl_over(World *world, Entity *other, void *context) {
    const Entity *self = context;
    if (other == self || !monster_is_solid(other) || other->launch.squares > 0) {
        return;
    }
    const Hit hit = collision(world, self);
    medals_count(world, CHALLENGE_BOWLED);
    world_emit(world, EVENT_BOWLED, self, other);
    entity_hit(world, other, &hit);
    perks_fire(world, ON_KNOCKED_INTO, &(Cause){.other = other, .hit = &hit, .at = other->body.at});
}

/* By a quarter turn at most. In the mark, it stops. */
static void bend_toward_mark(const World *world, Entity *self) {
    const Entity *strike = strike_near(world, self->body.at, BEND_REACH);
    if (strike == NULL || self->launch.player == 0 || monster_is_iced(self)) {
        return;
    }
    const Mark mark = strike_mark(world, strike);
    const Point here = centre_of(self->square);
    const Point to = point_sub(mark_nearest(&mark, here), here);
    const int32_t turn =
        ((int32_t)direction_of(to) - self->launch.way + DIRECTION_COUNT) % DIRECTION_COUNT;
    const bool is_ahead = turn <= 2 || turn >= DIRECTION_COUNT - 2;
    if (mark_covers(&mark, here, 0) && (!is_ahead || point_steps(to, (Point){0, 0}) < TILE_PX)) {
        self->launch.squares = 0;
    } else if (is_ahead) {
        self->launch.way = (int32_t)direction_of(to);
    }
}

/* A block shatters, and that is the doing of whoever sent it. */
static void come_to_rest(World *world, Entity *self) {
    Hit crash = collision(world, self);
    const Entity *sender = crash.player >= 0 ? &world->entities[crash.player] : NULL;
    self->launch = (Launch){0};
    monster_move(world, self, self->square, POSE_HURT, FLIGHT_TICKS_A_SQUARE);
    self->busy = STAGGER_TICKS;
    if (sender == NULL) {
        return;
    }
    if (entity_exists(sender)) {
        crash.by = sender->kind;
        crash.by_id = entity_handle(world, sender);
    }
    if (monster_is_iced(self)) {
        entity_hit(world, self, &crash);
        self->ailment.ticks = 0;
        self->ailment.type = AILMENT_NONE;
    } else {
        perks_fire(world, ON_PUNCHED_BACK,
                   &(Cause){.other = self, .hit = &crash, .at = self->body.at});
    }
}

void monster_fly_on(World *world, Entity *self) {
    const bool slides = ground_is(&world->map, self->square, TRAIT_SLIPPERY);
    self->launch.squares -= !slides || self->launch.squares > 1; /* ice carries it to its edge */
    bend_toward_mark(world, self);
    const Point step = direction_step(self->launch.way);
    const Point next = point_add(self->square, step);
    const bool is_open = monster_has_way(world, self, step);
    const bool flies = self->launch.squares > 0;
    if (flies && is_open && self->launch.player != 0) {
        grid_visit(world, centre_of(next), TILE_PX / 4, bowl_over, self);
    }
    if (!entity_exists(self)) {
        return;
    }
    if (flies && is_open && monster_can_enter(world, self, next)) {
        monster_move(world, self, next, POSE_HURT, FLIGHT_TICKS_A_SQUARE);
    } else {
        come_to_rest(world, self);
    }
}

static int32_t squares_of(const World *world, const Entity *self, bool is_punch) {
    if (!is_punch || !monster_is_solid(self)) {
        return 1;
    }
    return monster_is_iced(self)
               ? BLOCK_SQUARES
               : perk_stat(world, STAT_LAUNCH_SQUARES, world->tuning.game.launch_squares);
}

void monster_recoil(World *world, Entity *self, const Hit *hit) {
    const bool is_punch = hit->type == HIT_BLOW && hit->player >= 0;
    const bool is_held = self->ailment.type != AILMENT_NONE && !is_punch;
    if (rules_are_turn_based(world) || hit->type == HIT_MISSILE || hit->type == HIT_ELEMENT ||
        hit->type == HIT_GADGET || is_held || entity_class(self)->is_boss) {
        return;
    }
    /* It is knocked from where it is seen, which may not yet be the square that it was making for.
     */
    const Point seen = square_of(self->body.at);
    if (map_is_accessible(&world->map, seen) && monster_can_enter(world, self, seen)) {
        grid_move(world, self, seen);
    }
    self->launch = (Launch){
        .squares = squares_of(world, self, is_punch) + 1,
        .way = (int32_t)direction_of(point_sub(self->body.at, hit->from)),
        .player = is_punch && monster_is_solid(self) ? hit->player + 1 : 0,
    };
    entity_face(self, hit->from);
    entity_begin(self, POSE_HURT, 1);
    self->body.velocity = (Point){0, 0};
    if (is_punch) {
        world_emit_hit(world, EVENT_LAUNCHED, hit, self);
    }
}

void monster_pull(World *world, Entity *self, Point to, int32_t daze_ticks) {
    if (!monster_is_herded(self) || !entity_is_alive(world, self)) {
        return;
    }
    Point best = self->square;
    for (Point at = self->square; !point_equals(at, to);) {
        const Point step = direction_step((int32_t)direction_of(point_sub(to, at)));
        if (!map_can_step(&world->map, at, step)) {
            break;
        }
        at = point_add(at, step);
        best = monster_can_enter(world, self, at) ? at : best;
    }
    self->launch = (Launch){0};
    monster_move(world, self, best, POSE_HURT, PULL_TICKS);
    self->busy = daze_ticks;
}

void monster_scramble_to(World *world, Entity *self, Point square) {
    const Pose pose = self->pose == POSE_DEATH ? POSE_DEATH : POSE_HURT;
    self->launch = (Launch){0};
    monster_move(world, self, square, pose, SCRAMBLE_TICKS);
}
