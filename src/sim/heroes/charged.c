/* The charged hero guards: a laser or a blow that meets the guard charges the suit, and the next
 * attack is a burst of double damage that sends a bolt skyward. A called shot is carried whole, and
 * that attack lets it go with no beat and no danger. */
#include "sim/heroes/hero.h"
#include "sim/sky/laser.h"
#include "sim/sky/strike.h"

enum {
    GUARD_REACH = 40, /* lasers are drawn in from this far */
    ABSORB_SAFE_TICKS = 12,
};

bool charged_init(Superhero *hero, const char *name, int32_t health, int32_t damage, bool charged,
                  Error *error) {
    if (!superhero_init(hero, name, health, damage, error)) {
        return false;
    }
    hero->kind = KIND_CHARGED;
    return superhero_set_flag(hero, charged, error);
}

static void init_default(Superhero *hero) {
    charged_init(hero, "Anonymous ChargedSuperhero", 30, 10, false, NULL);
}

static int64_t blow(const Superhero *hero, Rng *rng) {
    return superhero_base_blow(hero, rng) * (superhero_flag(hero) ? 2 : 1);
}

static void describe(const Superhero *hero, Buffer *out) {
    superhero_base_describe(hero, out);
    buffer_printf(out, "\nSuit Charged: %s", superhero_flag(hero) ? "true" : "false");
}

static bool equals(const Superhero *a, const Superhero *b) {
    return superhero_base_equals(a, b) && superhero_flag(a) == superhero_flag(b);
}

static bool is_charged(const World *world, const Entity *self) {
    return superhero_flag(&player_peek(world, self)->hero);
}

static bool begin_guard(World *world, Entity *self) {
    return hero_begin_timed_special(world, self, EVENT_GUARDED);
}

static void absorb(World *world, Entity *self) {
    Player *player = player_of(world, self);
    superhero_set_flag(&player->hero, true, NULL);
    player->safe = int_max(player->safe, ABSORB_SAFE_TICKS);
    player->lessons |= LESSON_SPECIAL;
    world_emit(world, EVENT_ABSORBED, self, NULL);
    /* In a crowd a guard always meets something, so one that works must rest as long as any catch.
     */
    player->special_rest = world->tuning.game.catch_rest_ticks;
    hero_trigger(world, self, ON_CAUGHT);
}

static void absorb_strike(World *world, Entity *self, const Entity *strike) {
    self->weapon = strike->weapon;
    self->call = strike->call;
    absorb(world, self);
}

static void draw_in_lasers(World *world, Entity *self) {
    if (player_of(world, self)->special_ticks == 0) {
        return;
    }
    Entity *laser = laser_near(world, self->body.at, GUARD_REACH);
    if (laser != NULL) {
        entity_remove(world, laser);
        absorb(world, self);
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (player_of(world, self)->special_ticks > 0 && hit->type != HIT_ELEMENT) {
        absorb(world, self);
    } else {
        hero_on_hit(world, self, hit);
    }
}

static void attack(World *world, Entity *self) {
    if (!is_charged(world, self)) {
        hero_punch(world, self);
        return;
    }
    const int32_t radius = tuning_of(world, self)->range;
    world_emit(world, EVENT_DISCHARGED, self, NULL)->amount = radius;
    const bool carries_strike = self->weapon.hull != KIND_NONE;
    if (carries_strike) {
        strike_release(world, self);
    }
    hero_strike_around(world, self, radius);
    /* A carried shot sends no bolt before the final wave, since the saucers are still of use. */
    if (!carries_strike || world->level.phase == PHASE_DEFEND) {
        bolt_send_up(world, self, self->body.at, 0);
    }
    superhero_set_flag(&player_of(world, self)->hero, false, NULL);
    hero_trigger(world, self, ON_DISCHARGE);
}

static void show(const World *world, const Entity *self, SceneActor *actor) {
    hero_describe(world, self, actor);
    actor->looks |= is_charged(world, self) ? LOOK_CHARGED : 0;
}

const HeroClass charged_class = {
    .entity = {HERO("charged", "range"), .on_hit = on_hit, .describe = show},
    .has_flag = true,
    .init_default = init_default,
    .blow = blow,
    .describe = describe,
    .equals = equals,
    .begin_special = begin_guard,
    .step_special = draw_in_lasers,
    .attack = attack,
    .catch_strike = absorb_strike,
    .meter_percent = hero_special_readiness,
};
