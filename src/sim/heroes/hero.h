/* A hero on the map. Each class's file supplies a HeroClass; all share the routines here. */
#pragma once

#include "sim/world.h"

typedef struct HeroClass {
    EntityClass entity;

    /* As a superhero. */
    bool has_flag;
    void (*init_default)(Superhero *hero);
    int64_t (*blow)(const Superhero *hero, Rng *rng);
    void (*describe)(const Superhero *hero, Buffer *out);
    bool (*equals)(const Superhero *a, const Superhero *b);

    /* In a Raid. */
    bool can_fly;                                      /* while its flag is set */
    bool (*begin_special)(World *world, Entity *self); /* false if it is not ready */
    void (*step_special)(World *world, Entity *self);  /* every tick, in use or not */
    void (*attack)(World *world, Entity *self);
    /* Optional: a called shot is landing on them while their special lasts, and they take it. */
    void (*catch_strike)(World *world, Entity *self, const Entity *strike);
    int32_t (*meter_percent)(const World *world, const Entity *self);
} HeroClass;

#define HERO(its_name, its_keys)                                                                   \
    .name = (its_name), .keys = "speed size reload time armour " its_keys, .family = FAMILY_HERO,  \
    .step = hero_step

static inline const HeroClass *hero_class_of_kind(Kind kind) {
    return (const HeroClass *)entity_classes[kind];
}

static inline Player *player_of(World *world, const Entity *hero) {
    return &world->players[hero->player];
}

static inline const Player *player_peek(const World *world, const Entity *hero) {
    return &world->players[hero->player];
}

static inline int32_t hero_buttons(const World *world, const Entity *hero) {
    return world->cache.input.players[hero->player].buttons;
}

static inline bool hero_pressed(const World *world, const Entity *hero, int32_t buttons) {
    return (world->cache.pressed[hero->player] & buttons) != 0;
}

static inline bool hero_is_flying(const World *world, const Entity *hero) {
    return entity_is(hero, FAMILY_HERO) && hero_class_of_kind(hero->kind)->can_fly &&
           superhero_flag(&player_peek(world, hero)->hero);
}

static inline bool hero_is_piloting(const World *world, const Entity *hero) {
    return entity_peek(world, player_peek(world, hero)->vehicle) != NULL;
}

static inline bool hero_is_aloft(const World *world, const Entity *hero) {
    return hero_is_flying(world, hero) || hero_is_piloting(world, hero);
}

/* hero.c */
void hero_step(World *world, Entity *self);
void hero_describe(const World *world, const Entity *self, SceneActor *actor);
void hero_tell(World *world, const Entity *self, Prompt notice);

/* Tells the perks of something that they have done, where they stand. */
void hero_trigger(World *world, Entity *self, Trigger trigger);

/* A special that lasts a moment and must then rest. False while it is resting. */
bool hero_begin_timed_special(World *world, Entity *self, EventType event);

/* The meter of such a special, in percent. */
int32_t hero_special_readiness(const World *world, const Entity *self);

/* Whether they stop a called shot that is landing on them, which is then spent. */
bool hero_catches(World *world, Entity *self, const Entity *strike);

/* What has the weapon whose footprint they are shown now: the saucer that they hold, or they
 * themselves if they carry one. Else null. */
const Entity *hero_previewed(const World *world, const Entity *self);

/* dash.c. Returns whether they are in the midst of one, and can do nothing else. */
bool hero_dash(World *world, Entity *self, Point step);
int32_t hero_dash_reach(const World *world);

/* health.c */
void hero_on_hit(World *world, Entity *self, const Hit *hit);
void hero_heal(World *world, Entity *self, int32_t amount);
void hero_get_up(World *world, Entity *self, int32_t health_percent);
void hero_die(World *world, Entity *self, const Hit *hit);
void hero_await_revival(World *world, Entity *self);
bool hero_can_be_hurt(const World *world, const Entity *self);

/* walk.c */
void hero_walk(World *world, Entity *self, Point step);

/* So many pixels, through monsters but not walls. */
void hero_shift(World *world, Entity *self, Point stride);

/* Sets the hero's own velocity for a tick, and returns it with what the ground adds. */
Point hero_steer(const World *world, Entity *self, Point step);

/* Whether a hero could stand with their centre here. */
bool hero_fits(const World *world, Point at);

/* Notes the square that the hero is on; on a new one, picks up what is there. */
void hero_arrive(World *world, Entity *self);

/* Sets the hero down on the reachable square nearest to `wanted`, going by where they last stood.
 */
void hero_land_near(World *world, Entity *self, Point wanted);

/* punch.c */
void hero_punch(World *world, Entity *self);

/* What one blow of theirs deals. */
Hit hero_make_blow(World *world, const Entity *self);

/* One blow, by the superhero's own rules, at a monster or UFO. */
void hero_strike(World *world, Entity *self, Entity *target);

/* One blow each at all the monsters within a radius. */
void hero_strike_around(World *world, Entity *self, int32_t radius);

/* The nearest monster that a punch would reach, those in front first; or null. */
Entity *hero_find_target(World *world, const Entity *self);

/* turn.c: the hero under turn-based rules. */
void hero_step_by_turns(World *world, Entity *self);
