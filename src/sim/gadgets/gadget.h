/* Gadgets are the weapons that perks make: fireballs, shards, drones. They harm only monsters. They
 * are not the sky's, so they break no plate and close no burrow. */
#pragma once

#include "sim/world.h"

enum {
    MOST_GADGETS = 64, /* of one kind */
    GADGET_MEMORY = 6,
};

/* Where and for whom one is to be made. */
typedef struct GadgetOrder {
    Kind kind;
    Point at;
    int32_t player, call;  /* who get the credit; -1 and 0 for none */
    int32_t place, places; /* among those that are made together */
    int32_t fan;           /* degrees between them */
} GadgetOrder;

typedef struct GadgetClass {
    PropClass prop;
    /* Optional: its first target, without which it is not made. */
    const Entity *(*choose)(World *world, const GadgetOrder *order);
    void (*set_off)(World *world, Entity *self, const GadgetOrder *order); /* optional too */
} GadgetClass;

#define GADGET(its_name, its_keys, ...)                                                            \
    .prop = {.is_gadget = true,                                                                    \
             .entity = {.name = (its_name), .keys = "time " its_keys, __VA_ARGS__}}

typedef struct GadgetState {
    int32_t place, places;
    int32_t struck[GADGET_MEMORY]; /* the slots of the last monsters that it hit */
} GadgetState;

/* Null if it has no target, or there are too many already. It lasts for its kind's `time`. */
Entity *gadget_make(World *world, const GadgetOrder *order);

/* Sees that a player has so many of a kind, and renews their time. Returns whether it made any. */
bool gadgets_keep(World *world, GadgetOrder order);

/* Counts down its time. Returns false when that is up, and it is gone. */
bool gadget_lives_on(World *world, Entity *self);

/* Its share of a full turn, in degrees. */
int32_t gadget_bearing(const Entity *self);

/* The nearest monster in plain sight that a gadget could harm, leaving out those that `seeker` has
 * just hit, if it is not null. */
Entity *gadget_find_prey(World *world, Point from, int32_t reach, const Entity *seeker);

/* A monster in the thick of a crowd within reach; or null. */
const Entity *gadget_find_crowd(World *world, Point near, int32_t reach);

/* Gives it the gadget's element, and then its damage. */
void gadget_hit(World *world, Entity *self, Entity *monster);

/* The same to all within a radius. Returns whether there were any. */
bool gadget_hit_all(World *world, Entity *self, int32_t radius);
