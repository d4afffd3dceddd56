/* The Mothership's shield turns everything but its own lasers, bounced off the mirror crabs that it
 * drops. In its last phase the shield fails, and the Defender powers up to finish it. */
#include "sim/bosses/boss.h"
#include "sim/monsters/monster.h"
#include "sim/sky/defender.h"
#include "sim/sky/laser.h"
#include "sim/sky/ufo.h"

typedef struct Mothership {
    UfoState ufo;
    int32_t restock_ticks;
    int32_t dents; /* from the Defender's shots, toward one hit */
} Mothership;
CLASS_STATE(Mothership);

enum {
    CRABS = 3,
    VOLLEY_SPREAD = 4 * TILE_PX,
    DENTS_A_HIT = 12,
};

static bool is_shielded(const Entity *self) {
    return boss_phase(self) < 3;
}

static bool takes_aim(World *world, Entity *self, const Entity *target) {
    count_down(&state_of(self)->restock_ticks);
    if (state_of(self)->restock_ticks <= 0 &&
        boss_is_short_of(world, tuning_of(world, self)->makes[0], CRABS)) {
        const Point below = {self->body.at.x, rect_centre(world->view).y};
        monster_reinforce(world, self, tuning_of(world, self)->makes[0], below);
        state_of(self)->restock_ticks = tuning_of(world, self)->time;
    }
    return ufo_aims(world, self, target, ATTACK_SHOT);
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

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (is_shielded(self) && kind_class(&world->tuning, hit->by)->family != FAMILY_MONSTER) {
        world_emit_hit(world, EVENT_BLOCKED, hit, self);
        return;
    }
    if (hit->type == HIT_MISSILE && ++state_of(self)->dents < DENTS_A_HIT) {
        self->flash = FLASH_TICKS / 2;
        world_emit_hit(world, EVENT_UFO_HIT, hit, self)->amount = ufo_hits(self);
        return;
    }
    const int32_t phase = boss_phase(self);
    state_of(self)->dents = 0;
    ufo_on_hit(world, self, hit);
    boss_review(world, self, phase);
}

static void move(World *world, Entity *self, const Entity *target) {
    if (!is_shielded(self) && world->level.treasure_left <= 0) {
        defenders_power_up(world);
    }
    ufo_stalk(world, self, target);
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    ufo_describe(world, self, actor);
    boss_describe(self, actor);
    actor->looks |= is_shielded(self) ? LOOK_SHIELDED : 0;
}

const UfoClass mothership_class = {
    .entity = {UFO("mothership", "time makes"), .makes = MAKES_MONSTERS, .is_boss = true,
               .start = boss_start_aloft, .on_hit = on_hit, .describe = describe},
    .type = 7,
    .is_gunship = true,
    .move = move,
    .shoots = takes_aim,
    .fire = fire_volley,
};
