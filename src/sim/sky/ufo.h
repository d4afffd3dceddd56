/* Every tick a UFO moves, is asked whether it shoots, and if so fires. Each type supplies those
 * three, mostly from the shared ones below. */
#pragma once

#include "sim/world.h"

/* `target` is the nearest Defender, hero or decoy; null if there is none to be seen. */
typedef struct UfoClass {
    EntityClass entity;
    int32_t type;
    bool is_gunship; /* it only fires lasers; the others do so when there is no gunship */
    void (*move)(World *world, Entity *self, const Entity *target);
    bool (*shoots)(World *world, Entity *self, const Entity *target);
    void (*fire)(World *world, Entity *self, const Entity *target);
    void (*spill)(World *world, Entity *self); /* optional: what it holds, when it is hit */
} UfoClass;

/* The part of a class that all UFOs but the bosses share. */
#define UFO(its_name, its_keys)                                                                    \
    .name = (its_name),                                                                            \
    .keys = "health damage speed size range windup reload score first_wave "                       \
            "shape element charge blast length " its_keys,                                         \
    .family = FAMILY_UFO, .start = ufo_start, .step = ufo_step, .on_hit = ufo_on_hit

/* The shared routine's. A type's own state begins with it. */
typedef struct UfoState {
    int32_t waited_ticks; /* for which it has been ready to fire */
    int32_t lane;         /* pixels below the top of the field */
    int32_t entrance_ticks;
    int32_t dip; /* pixels below its lane */
} UfoState;

static inline const UfoClass *ufo_class(const Tuning *tuning, Kind kind) {
    return (const UfoClass *)kind_class(tuning, kind);
}

static inline int32_t ufo_hits(const Entity *ufo) {
    return ufo->max_health - ufo->health;
}

void ufo_start(World *world, Entity *self);
void ufo_step(World *world, Entity *self);
void ufo_on_hit(World *world, Entity *self, const Hit *hit);
void ufo_describe(const World *world, const Entity *self, SceneActor *actor);

/* Has it swoop in from above, and hold fire meanwhile. */
void ufo_make_entrance(World *world, Entity *self);

/* One step sideways, turning half its size from the field's edges. */
void ufo_sweep(World *world, Entity *self);

/* One step, at most, toward a place across the field. */
void ufo_steer(Entity *self, int32_t x);
void ufo_steer_at(Entity *self, int32_t x, int32_t speed);

/* So many pixels, at most, toward a depth below its lane. */
void ufo_dip_to(Entity *self, int32_t depth, int32_t pixels);
int32_t ufo_dip(const Entity *self);

/* Whether it has reloaded and the alarm has been raised. */
bool ufo_is_ready(const World *world, const Entity *self);

/* Whether there is no gunship in the sky. */
bool ufo_is_alone(const World *world);

/* Marks a spot and begins the wind-up. */
void ufo_lock_on(World *world, Entity *self, Point spot, Attack attack);

/* Whether the wind-up ends in this tick. */
bool ufo_has_wound_up(const Entity *self);

/* Sweeps; once ready, steers over the target; hovers while it winds up. */
void ufo_stalk(World *world, Entity *self, const Entity *target);

/* Over a map it aims a laser only at a Defender, or when its charge is overdue.
 * Locks on when it is over the target, and says yes when the wind-up ends. */
bool ufo_aims(World *world, Entity *self, const Entity *target, Attack attack);

/* A laser at the spot that it locked on to: into a ring, where there is ground to burst on. */
void ufo_fire_aimed(World *world, Entity *self, const Entity *target);

/* The small craft. In Invasion they shoot straight down whenever they have reloaded. */
bool ufo_shoots_plainly(World *world, Entity *self, const Entity *target);
void ufo_fire_plainly(World *world, Entity *self, const Entity *target);
