/* The Harvester's shield turns every shot, but it beams up whatever is on the spot that it marks,
 * and each monster or keg chokes it. It restocks the ground, and later fires between beams. */
#include "sim/bosses/boss.h"
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/map/fixtures.h"
#include "sim/monsters/monster.h"
#include "sim/score.h"
#include "sim/sky/laser.h"
#include "sim/sky/ufo.h"

typedef struct Harvester {
    UfoState ufo;
    int32_t turns;
    int32_t restock_ticks;
} Harvester;
CLASS_STATE(Harvester);

enum {
    BEAM_WARNING_TICKS = 100,
    BEAM_TICKS = 30,
    HERD = 4,
    VOLLEY_SPREAD = 3 * TILE_PX,
};

static int32_t beam_radius(const World *world, const Entity *self) {
    return int_min(tuning_of(world, self)->range, 4 * TILE_PX);
}

static void restock(World *world, Entity *self) {
    const Kind usual = tuning_of(world, self)->makes[0];
    count_down(&state_of(self)->restock_ticks);
    if (state_of(self)->restock_ticks <= 0 && boss_is_short_of(world, usual, HERD)) {
        const Point below = {self->body.at.x, rect_centre(world->view).y};
        const Kind extra = kind_makes(tuning_of(world, self), boss_phase(self) - 1);
        monster_reinforce(world, self, boss_is_short_of(world, extra, 1) ? extra : usual, below);
        state_of(self)->restock_ticks = tuning_of(world, self)->time;
    }
}

static bool takes_aim(World *world, Entity *self, const Entity *target) {
    restock(world, self);
    if (self->pose == POSE_WARN && self->attack == ATTACK_OTHER && self->busy <= GAWK_TICKS) {
        monsters_gawk(world, self->aim, beam_radius(world, self), self->busy + 1);
    }
    const bool is_laser_turn = boss_phase(self) > 1 && state_of(self)->turns % 2 != 0;
    const bool fires = ufo_aims(world, self, target, is_laser_turn ? ATTACK_SHOT : ATTACK_OTHER);
    if (self->pose == POSE_WARN && self->pose_ticks == 0 && self->attack == ATTACK_OTHER) {
        self->busy = BEAM_WARNING_TICKS;
    }
    return fires;
}

static void choke(World *world, Entity *self, const Hit *hit) {
    if (!entity_exists(self)) {
        return;
    }
    const int32_t phase = boss_phase(self);
    ufo_on_hit(world, self, hit);
    boss_review(world, self, phase);
}

static void swallow_kegs(World *world, Entity *self, const Hit *hit) {
    const int32_t reach = beam_radius(world, self) / TILE_PX + 1;
    for (int32_t y = -reach; y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            const Point square = point_add(square_of(self->aim), (Point){x, y});
            if (fixture_is_keg(&world->map, square) &&
                point_is_within(centre_of(square), self->aim, beam_radius(world, self))) {
                world_emit_tile(world, EVENT_BEAMED_UP, self, map_tile(&world->map, square),
                                square);
                map_place(&world->map, square, TILE_NONE);
                choke(world, self, hit);
            }
        }
    }
}

static void swallow_monster(World *world, Entity *monster, void *harvester) {
    if (monster_is_solid(monster) && !entity_class(monster)->is_boss) {
        const Hit hit = entity_make_hit(world, harvester, HIT_LASER);
        world_emit(world, EVENT_BEAMED_UP, harvester, monster);
        score_kill(world, monster, &(Hit){.from_sky = true});
        monster_remove(world, monster);
        choke(world, harvester, &hit);
    }
}

static void harvest(World *world, Entity *self) {
    const Hit hit = entity_make_hit(world, self, HIT_LASER);
    entity_begin(self, POSE_SPECIAL, BEAM_TICKS);
    combat_hit_players(world, self->aim, beam_radius(world, self) - HERO_HALF_WIDTH, &hit);
    grid_visit(world, self->aim, beam_radius(world, self), swallow_monster, self);
    swallow_kegs(world, self, &hit);
}

static void fire(World *world, Entity *self, const Entity *target) {
    state_of(self)->turns = state_of(self)->turns == 0;
    if (self->attack == ATTACK_OTHER) {
        harvest(world, self);
        return;
    }
    ufo_fire_aimed(world, self, target);
    for (int32_t side = -1; boss_phase(self) == 3 && side <= 1; side += 2) {
        const Point ring = {self->aim.x + side * VOLLEY_SPREAD, self->aim.y};
        laser_fire_at_ring(world, self, ring, TILE_PX);
    }
}

static void turn_aside(World *world, Entity *self, const Hit *hit) {
    world_emit_hit(world, EVENT_BLOCKED, hit, self);
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    ufo_describe(world, self, actor);
    boss_describe(self, actor);
    actor->looks |= LOOK_SHIELDED;
    if (self->attack == ATTACK_OTHER && self->busy > 0) {
        const int32_t percent = self->pose == POSE_WARN ? entity_progress_percent(self) : 100;
        actor->mark = mark_at(MARK_BEAM, self->aim, beam_radius(world, self), percent);
    }
}

const UfoClass harvester_class = {
    .entity = {UFO("harvester", "time makes"), .makes = MAKES_MONSTERS, .is_boss = true,
               .start = boss_start_aloft, .on_hit = turn_aside, .describe = describe},
    .type = 6,
    .is_gunship = true,
    .move = ufo_stalk,
    .shoots = takes_aim,
    .fire = fire,
};
