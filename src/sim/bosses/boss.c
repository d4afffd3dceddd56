#include "sim/bosses/boss.h"

#include "sim/monsters/monster.h"
#include "sim/sky/ufo.h"

void boss_start(World *world, Entity *self) {
    world->level.boss = entity_handle(world, self);
}

void boss_start_aloft(World *world, Entity *self) {
    enum {
        LANE = 76 /* low enough for all of it to be seen */
    };
    self->body.at.y = world->sky.field.y + LANE;
    ufo_start(world, self);
    boss_start(world, self);
}

int32_t boss_phase(const Entity *self) {
    return 3 - int_clamp(int_scale(self->health - 1, 3, self->max_health), 0, 2);
}

static void pass_the_crown(World *world) {
    world->level.boss = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *other = &world->entities[slot];
        if (entity_exists(other) && entity_class(other)->is_boss) {
            boss_start(world, other);
        }
    }
}

void boss_review(World *world, Entity *self, int32_t phase_before) {
    if (!entity_exists(self)) {
        world_emit(world, EVENT_BOSS_DEFEATED, self, NULL);
        pass_the_crown(world);
    } else if (boss_phase(self) != phase_before) {
        world_emit(world, EVENT_BOSS_ENRAGED, self, NULL)->amount = boss_phase(self);
    }
}

void boss_take_hit(World *world, Entity *self, const Hit *hit) {
    const int32_t phase = boss_phase(self);
    if (!monster_take_damage(world, self, hit)) {
        monster_die(world, self, hit);
    }
    boss_review(world, self, phase);
}

int32_t bosses_health_percent(const World *world) {
    int64_t health = 0;
    int64_t full = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *boss = &world->entities[slot];
        if (entity_exists(boss) && entity_class(boss)->is_boss) {
            health += boss->health;
            full += boss->max_health;
        }
    }
    return full > 0 ? (int32_t)(100 * health / full) : 0;
}

bool boss_is_short_of(const World *world, Kind kind, int32_t wanted) {
    return world->cache.kind_counts[kind] < wanted;
}

void boss_describe(const Entity *self, SceneActor *actor) {
    actor->looks |= boss_phase(self) > 1 ? LOOK_ENRAGED : 0;
}

bool boss_senses_hero(World *world, Entity *self, const Entity *quarry) {
    return monster_keeps_hunting(self, rect_contains(world->view, self->body.at) &&
                                           rect_contains(world->view, quarry->body.at));
}
