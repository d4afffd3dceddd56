/* The Mothership's shield turns everything but the shots that its mirror crabs bounce up. Then it
 * is hurt by the closing of its bore holes. At the last its shield fails, and the Defender powers
 * up to finish it. */
#include "sim/bosses/boss.h"
#include "sim/rules.h"
#include "sim/sky/defender.h"
#include "sim/sky/laser.h"

CLASS_STATE(BossState);

enum {
    VOLLEY_SPREAD = 4 * TILE_PX,
    DENTS_A_HIT = 6,
};

static bool is_shielded(const Entity *self) {
    return boss_stage(self)->weakness != WEAK_TO_SHOTS;
}

/* It summons and fires by turns. */
static bool takes_aim(World *world, Entity *self, const Entity *target) {
    return ufo_aims(world, self, target, state_of(self)->turns != 0 ? ATTACK_SHOT : ATTACK_OTHER);
}

/* One laser in the first phase, three in the second and five in the last. */
static void fire_volley(World *world, Entity *self, const Entity *target) {
    ufo_fire_aimed(world, self, target);
    for (int32_t out = 1; out < boss_phase(self); out++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const Point ring = {self->aim.x + side * out * VOLLEY_SPREAD, self->aim.y};
            laser_fire_at_ring(world, self, ring, TILE_PX + TILE_PX / 4);
        }
    }
}

static void fire(World *world, Entity *self, const Entity *target) {
    state_of(self)->turns = self->attack == ATTACK_OTHER;
    if (self->attack == ATTACK_OTHER) {
        boss_summon(world, self, target);
    } else {
        fire_volley(world, self, target);
    }
}

/* The Defender's shots are small, so several only dent it before one counts. */
static void on_hit(World *world, Entity *self, const Hit *hit) {
    BossState *state = state_of(self);
    const bool is_bounced = kind_class(&world->tuning, hit->by)->family == FAMILY_MONSTER;
    if (is_shielded(self) && !(is_bounced && boss_weakness(world, self) == WEAK_TO_BOLTS)) {
        world_emit_hit(world, EVENT_BLOCKED, hit, self);
    } else if (hit->type == HIT_MISSILE && int_clamp(state->dents, 0, DENTS_A_HIT) < DENTS_A_HIT) {
        state->dents++;
        self->flash = FLASH_TICKS / 2;
        world_emit_hit(world, EVENT_UFO_HIT, hit, self)->amount = ufo_hits(self);
    } else {
        state->dents = 0;
        boss_take_hit(world, self, hit);
    }
}

/* A hero who boarded with treasure still wanted could not go back for it. */
static void move(World *world, Entity *self, const Entity *target) {
    const bool wants_treasure =
        (goal_of(world)->needs & NEEDS_TREASURE) != 0 && world->level.treasure_left > 0;
    if (!is_shielded(self) && !wants_treasure) {
        defenders_power_up(world);
    }
    ufo_stalk(world, self, target);
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    ufo_describe(world, self, actor);
    actor->looks |=
        (is_shielded(self) ? LOOK_SHIELDED : 0) | (boss_phase(self) > 1 ? LOOK_ENRAGED : 0);
}

const BossClass mothership_class = {
    .ufo = {.entity = {FLAGSHIP("mothership"), .step = boss_step_aloft, .on_hit = on_hit,
                       .describe = describe},
            .type = 7,
            .is_gunship = true,
            .move = move,
            .shoots = takes_aim,
            .fire = fire},
    .stages = {{WEAK_TO_BOLTS, BARRAGE_WALL, .meteors = 7},
               {WEAK_AT_ROOTS, BARRAGE_RING, .meteors = 9},
               {WEAK_TO_SHOTS, BARRAGE_RAY, .meteors = 9}},
    .plainest = WEAK_TO_BOLTS,
};
