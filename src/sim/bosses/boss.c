#include "sim/bosses/boss.h"

#include "sim/rules.h"
#include "sim/sky/alarm.h"
#include "sim/sky/call.h"

CLASS_STATE(BossState);

enum {
    GRACE_TICKS = 2 * TICKS_PER_SECOND, /* before its first barrage, to look round in */
    SLAUGHTER_TOLL = SLAUGHTER_KILLS + 2,
    ESCORT = 2,
    ESCORT_EVERY_TICKS = 3 * TICKS_PER_SECOND,
};

void boss_start(World *world, Entity *self) {
    state_of(self)->rest_ticks = GRACE_TICKS;
    world->level.boss = entity_handle(world, self);
}

void boss_start_aloft(World *world, Entity *self) {
    enum {
        LANE = 76 /* low enough for all of it to be seen */
    };
    self->body.at.y = world->sky.field.y + LANE;
    ufo_start(world, self);
    self->reload = int_max(self->reload, GRACE_TICKS);
    boss_start(world, self);
}

int32_t boss_phase(const Entity *self) {
    return 3 - int_clamp(int_scale(self->health - 1, 3, self->max_health), 0, 2);
}

const BossStage *boss_stage(const Entity *self) {
    return &((const BossClass *)entity_class(self))->stages[boss_phase(self) - 1];
}

Weakness boss_weakness(const World *world, const Entity *self) {
    const Weakness weakness = boss_stage(self)->weakness;
    const bool is_out_of_reach =
        (weakness == WEAK_AT_ROOTS && boss_makes(world, self, ROLE_ROOT) == KIND_NONE) ||
        (weakness == WEAK_TO_SLAUGHTER && boss_makes(world, self, ROLE_SWARMER) == KIND_NONE);
    return is_out_of_reach ? ((const BossClass *)entity_class(self))->plainest : weakness;
}

static void name_next_boss(World *world) {
    world->level.boss = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *other = &world->entities[slot];
        if (entity_exists(other) && entity_class(other)->is_boss) {
            world->level.boss = entity_handle(world, other);
        }
    }
}

/* Roots left from the last stage would suggest a weakness that it no longer has. */
static void close_roots(World *world, const Entity *self, const Hit *hit) {
    const Kind root = boss_makes(world, self, ROLE_ROOT);
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *other = &world->entities[slot];
        if (entity_exists(other) && other->kind == root) {
            monster_die(world, other, hit);
        }
    }
}

static void begin_stage(World *world, Entity *self, const Hit *hit) {
    BossState *state = state_of(self);
    close_roots(world, self, hit);
    state->open_ticks = state->rest_ticks = state->turns = 0;
    world->level.gadget_toll = 0;
    state->last_slaughter = boss_weakness(world, self) == WEAK_TO_SLAUGHTER ? world->run.calls : 0;
    world_emit(world, EVENT_BOSS_ENRAGED, self, NULL)->amount = boss_phase(self);
}

void boss_take_hit(World *world, Entity *self, const Hit *hit) {
    const int32_t phase = boss_phase(self);
    if (entity_is(self, FAMILY_UFO)) {
        ufo_on_hit(world, self, hit);
    } else if (!monster_take_damage(world, self, hit)) {
        monster_die(world, self, hit);
    }
    if (!entity_exists(self)) {
        world_emit(world, EVENT_BOSS_DEFEATED, self, NULL);
        name_next_boss(world);
    } else if (boss_phase(self) != phase) {
        begin_stage(world, self, hit);
    }
}

/* A harm that did not strike it directly. It is worth one called shot. */
static void wound(World *world, Entity *self) {
    boss_take_hit(world, self,
                  &(Hit){.type = HIT_LASER,
                         .damage = world->tuning.kinds[KIND_STRIKE].monster_damage,
                         .by = KIND_STRIKE,
                         .from = self->body.at,
                         .player = -1,
                         .from_sky = true});
}

/* The hull that it `launches` is one that can hurt it, so it can be beaten whatever saucers the
 * level lists. */
static void keep_escort(World *world, const Entity *self) {
    const Kind own = tuning_of(world, self)->launches;
    int32_t aloft = 0;
    int32_t callable = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *other = &world->entities[slot];
        aloft += entity_is(other, FAMILY_UFO);
        callable += entity_is(other, FAMILY_UFO) && call_can_reach(world, other);
    }
    if (space_game_ufos_left(world) > aloft || aloft >= world->tuning.game.max_ufos) {
        return;
    }
    if (own != KIND_NONE && world->cache.kind_counts[own] == 0) {
        space_game_call(world, own);
        world->sky.spares_sent++;
    } else if (callable < ESCORT) {
        alarm_send_spare(world);
    }
}

static void watch_roots(World *world, Entity *self) {
    const int32_t standing = world->cache.kind_counts[boss_makes(world, self, ROLE_ROOT)];
    const bool has_lost_one = standing < state_of(self)->roots_standing;
    state_of(self)->roots_standing = has_lost_one ? state_of(self)->roots_standing - 1 : standing;
    if (has_lost_one) {
        wound(world, self);
    }
}

/* Gadgets can kill a crowd before a call does, so their kills count too, at a lower rate. */
static bool has_lost_a_crowd(World *world, Entity *self) {
    for (const CallTally *tally = world->level.tallies; tally < world->level.tallies + TALLIES;
         tally++) {
        if (tally->call > state_of(self)->last_slaughter && tally->kills >= SLAUGHTER_KILLS) {
            state_of(self)->last_slaughter = tally->call;
            return true;
        }
    }
    return world->level.gadget_toll >= SLAUGHTER_TOLL;
}

static void watch_kills(World *world, Entity *self) {
    if (!has_lost_a_crowd(world, self)) {
        return;
    }
    world->level.gadget_toll = 0;
    state_of(self)->open_ticks = tuning_of(world, self)->time;
    if (entity_is(self, FAMILY_UFO)) {
        wound(world, self);
    }
}

void boss_watch(World *world, Entity *self) {
    count_down(&state_of(self)->open_ticks);
    count_down(&state_of(self)->rest_ticks);
    if (rules_of(world)->has_sky && world->level.alarm > 0 &&
        world->level.ticks % ESCORT_EVERY_TICKS == 0) {
        keep_escort(world, self);
    }
    const Weakness weakness = boss_weakness(world, self);
    if (weakness == WEAK_AT_ROOTS) {
        watch_roots(world, self);
    } else if (weakness == WEAK_TO_SLAUGHTER) {
        watch_kills(world, self);
    }
}

void boss_step_aloft(World *world, Entity *self) {
    boss_watch(world, self);
    if (entity_exists(self)) {
        ufo_step(world, self);
    }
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
