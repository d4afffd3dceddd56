/* The Harvester's shield turns every shot, but its open beam carries a called one up inside. Then
 * it is hurt by the closing of its pools, and at the last by a call that kills a crowd. */
#include "sim/bosses/boss.h"
#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/sky/strike.h"

CLASS_STATE(BossState);

enum {
    BEAM_WARNING_TICKS = 60,
};

static int32_t beam_radius(const World *world, const Entity *self) {
    return int_min(tuning_of(world, self)->range, 4 * TILE_PX);
}

static void swallow_strike(World *world, Entity *self) {
    const Entity *strike = strike_near(world, self->aim, beam_radius(world, self));
    if (strike != NULL && strike->busy <= 2) {
        const Hit hit = entity_make_hit(world, strike, HIT_LASER);
        entity_remove(world, entity_resolve(world, entity_handle(world, strike)));
        entity_begin(self, POSE_HURT, TICKS_PER_SECOND / 2);
        boss_take_hit(world, self, &hit);
    }
}

static void step(World *world, Entity *self) {
    if (self->pose == POSE_SPECIAL && boss_weakness(world, self) == WEAK_IN_BEAM) {
        swallow_strike(world, self);
    }
    if (entity_exists(self)) {
        boss_step_aloft(world, self);
    }
}

/* It summons and beams by turns. */
static bool takes_aim(World *world, Entity *self, const Entity *target) {
    const bool fires = ufo_aims(world, self, target, ATTACK_OTHER);
    if (self->pose == POSE_WARN && self->pose_ticks == 0 && state_of(self)->turns != 0) {
        self->busy = int_max(self->busy, BEAM_WARNING_TICKS);
    }
    return fires;
}

static void swallow_monster(World *world, Entity *monster, void *harvester) {
    if (monster_is_herded(monster)) {
        world_emit(world, EVENT_BEAMED_UP, harvester, monster);
        monster_remove(world, monster);
    }
}

/* Only its coming down hurts a hero. It stays open for as long as a call could hurt it. */
static void open_beam(World *world, Entity *self) {
    const Hit hit = entity_make_hit(world, self, HIT_LASER);
    const bool lingers = boss_weakness(world, self) == WEAK_IN_BEAM;
    const int32_t least = 3 * world->tuning.game.beat_ticks;
    entity_begin(self, POSE_SPECIAL,
                 lingers ? int_max(tuning_of(world, self)->time, least) : TICKS_PER_SECOND / 3);
    combat_hit_players(world, self->aim, beam_radius(world, self) - HERO_HALF_WIDTH, &hit);
    grid_visit(world, self->aim, beam_radius(world, self), swallow_monster, self);
}

static void fire(World *world, Entity *self, const Entity *target) {
    if (state_of(self)->turns != 0) {
        open_beam(world, self);
    } else {
        boss_summon(world, self, target);
    }
    state_of(self)->turns = state_of(self)->turns == 0;
}

static void turn_aside(World *world, Entity *self, const Hit *hit) {
    world_emit_hit(world, EVENT_BLOCKED, hit, self);
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    ufo_describe(world, self, actor);
    actor->looks |= LOOK_SHIELDED | (boss_phase(self) > 1 ? LOOK_ENRAGED : 0);
    if (self->pose == POSE_SPECIAL || (self->pose == POSE_WARN && peek_state(self)->turns != 0)) {
        const int32_t percent = self->pose == POSE_WARN ? entity_progress_percent(self) : 100;
        actor->mark = mark_at(MARK_BEAM, self->aim, beam_radius(world, self), percent);
    }
}

const BossClass harvester_class = {
    .ufo = {.entity = {FLAGSHIP("harvester"), .step = step, .on_hit = turn_aside,
                       .describe = describe},
            .type = 6,
            .is_gunship = true,
            .move = ufo_stalk,
            .shoots = takes_aim,
            .fire = fire},
    .stages = {{WEAK_IN_BEAM, BARRAGE_WALL, .meteors = 7},
               {WEAK_AT_ROOTS, BARRAGE_RAY, .meteors = 7},
               {WEAK_TO_SLAUGHTER, BARRAGE_RING, .meteors = 8}},
    .plainest = WEAK_IN_BEAM,
};
