/* The things that an item or a perk can do. Data names one, as `does = heal`, in a Deed. */
#pragma once

#include "sim/world.h"

typedef enum EffectTarget {
    AT_A_PLACE,
    TO_HERO,    /* the cause's hero or, if it has none, each hero who is up */
    TO_MONSTER, /* nothing happens unless the cause's `other` is one */
    TO_SHOT,    /* or a called shot */
} EffectTarget;

typedef struct EffectClass {
    const char *name;
    const char *keys; /* of a Deed that it uses, with spaces between; data must give them */
    EffectTarget target;
    bool (*apply)(World *world, const Deed *deed, const Cause *cause); /* false if it did nothing */
    const PropClass *makes; /* the class of what it `makes`; null for any gadget's */
} EffectClass;

/* The first is none. */
extern const EffectClass *const effect_classes[];
extern const int32_t effect_class_count;
extern const EffectClass pay_effect;

/* A monster from an endless supply gives no health, item or money, so that none can be farmed. */
bool deed_is_earned(const Deed *deed, const Cause *cause);

/* Returns whether it did anything. */
bool deed_do(World *world, const Deed *deed, const Cause *cause);
