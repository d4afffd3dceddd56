/* The abductor beams up treasure, or failing that a monster, and is off with it unless it is hit in
 * time. It fires while it holds its prize. With nothing to take, it turns the beam on a player. */
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/items/loot.h"
#include "sim/monsters/monster.h"
#include "sim/sky/ufo.h"

typedef struct Abductor {
    UfoState ufo;
    int32_t hold_ticks; /* until its prize is gone; then until it wants another */
    int32_t prize_x, prize_y;
} Abductor;
CLASS_STATE(Abductor);

enum {
    BEAM_RADIUS = 26,
    BEAM_WARNING_TICKS = 80,
    BEAM_TICKS = 30,
};

static bool holds_prize(const Entity *self) {
    return self->carried[0] != TILE_NONE || self->carried_kind != KIND_NONE;
}

static Entity *liftable_monster(World *world, Point square) {
    Entity *monster = grid_first(world, square);
    return monster != NULL && monster_is_solid(monster) && !monster_needs_the_sky(monster) ? monster
                                                                                           : NULL;
}

static bool find_prize(World *world, const Entity *self, Point *prize) {
    enum {
        SECOND_BEST = 1 << 20
    };
    const Point first = square_of((Point){world->view.x, world->view.y});
    int32_t least = INT32_MAX;
    for (int32_t y = first.y + 1; y < first.y + VIEW_HEIGHT / TILE_PX; y++) {
        for (int32_t x = first.x + 1; x < first.x + VIEW_WIDTH / TILE_PX; x++) {
            const Point square = {x, y};
            const bool is_treasure = loot_is_goal(world, map_tile(&world->map, square));
            const int32_t rank =
                int_abs(centre_of(square).x - self->body.at.x) + (is_treasure ? 0 : SECOND_BEST);
            if (rank < least && (is_treasure || liftable_monster(world, square) != NULL)) {
                least = rank;
                *prize = centre_of(square);
            }
        }
    }
    return least != INT32_MAX;
}

static void carry_off(World *world, Entity *self) {
    Event *event = world_emit(world, EVENT_CARRIED_OFF, self, NULL);
    event->tile = self->carried[0];
    event->whom = self->carried_kind;
    loot_lose(world, self->carried[0]);
    self->carried[0] = TILE_NONE;
    self->carried_kind = KIND_NONE;
    state_of(self)->hold_ticks = tuning_of(world, self)->time / 2;
}

static bool hunts(World *world, Entity *self, const Entity *target) {
    if (count_down(&state_of(self)->hold_ticks) && holds_prize(self)) {
        carry_off(world, self);
    }
    if (self->pose == POSE_WARN || state_of(self)->hold_ticks > 0 || holds_prize(self)) {
        return ufo_aims(world, self, target, ATTACK_SHOT);
    }
    Point spot = target != NULL ? target->body.at : self->aim;
    if (ufo_is_ready(world, self) && (find_prize(world, self, &spot) || target != NULL)) {
        ufo_lock_on(world, self, spot, ATTACK_OTHER);
        self->busy = BEAM_WARNING_TICKS;
    }
    return false;
}

static void move(World *world, Entity *self, const Entity *target) {
    if (self->attack == ATTACK_OTHER && self->busy > 0) {
        ufo_steer(self, self->aim.x);
    } else {
        ufo_stalk(world, self, target);
    }
}

static void beam_up(World *world, Entity *self) {
    const Point square = square_of(self->aim);
    const TileId tile = map_tile(&world->map, square);
    Entity *monster = liftable_monster(world, square);
    if (loot_is_goal(world, tile)) {
        map_place(&world->map, square, TILE_NONE);
        self->carried[0] = (int32_t)tile;
        world_emit_tile(world, EVENT_BEAMED_UP, self, tile, square);
    } else if (monster != NULL) {
        self->carried_kind = monster->kind;
        world_emit(world, EVENT_BEAMED_UP, self, monster);
        monster_remove(world, monster);
    }
    const Hit hit = entity_make_hit(world, self, HIT_LASER);
    combat_hit_players(world, self->aim, BEAM_RADIUS - HERO_HALF_WIDTH, &hit);
    state_of(self)->prize_x = square.x;
    state_of(self)->prize_y = square.y;
    state_of(self)->hold_ticks =
        int_max(1, tuning_of(world, self)->time / (holds_prize(self) ? 1 : 3));
    entity_begin(self, POSE_SPECIAL, BEAM_TICKS);
}

static void fire(World *world, Entity *self, const Entity *target) {
    if (self->attack == ATTACK_OTHER) {
        beam_up(world, self);
    } else {
        ufo_fire_aimed(world, self, target);
    }
}

/* Treasure goes back where it was, so it can always be reached. A monster does not survive. */
static void drop_prize(World *world, Entity *self) {
    const Point square = {state_of(self)->prize_x, state_of(self)->prize_y};
    if (self->carried[0] != TILE_NONE) {
        loot_drop(world, self->carried[0], square);
        world_emit_tile(world, EVENT_RELEASED, self, self->carried[0], square);
    }
    self->carried[0] = TILE_NONE;
    self->carried_kind = KIND_NONE;
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    ufo_describe(world, self, actor);
    if (self->attack == ATTACK_OTHER && self->busy > 0) {
        const int32_t percent = self->pose == POSE_WARN ? entity_progress_percent(self) : 100;
        actor->mark = mark_at(MARK_BEAM, self->aim, BEAM_RADIUS, percent);
    }
}

const UfoClass abductor_class = {
    .entity = {UFO("abductor", "time"), .describe = describe},
    .type = 3,
    .move = move,
    .shoots = hunts,
    .fire = fire,
    .spill = drop_prize,
};
