#include "sim/effects/effect.h"

/* A row names the class that some file defines. Files store names, so the order is free. */
#define EACH_EFFECT(ROW)                                                                           \
    ROW(heal)                                                                                      \
    ROW(pay)                                                                                       \
    ROW(give)                                                                                      \
    ROW(unlock)                                                                                    \
    ROW(set_down)                                                                                  \
    ROW(decoy)                                                                                     \
    ROW(smoke)                                                                                     \
    ROW(shield)                                                                                    \
    ROW(haste)                                                                                     \
    ROW(mirror)                                                                                    \
    ROW(magnet)                                                                                    \
    ROW(repair)                                                                                    \
    ROW(get_up)                                                                                    \
    ROW(throw)                                                                                     \
    ROW(strike_around)                                                                             \
    ROW(send_bolt)                                                                                 \
    ROW(hit)                                                                                       \
    ROW(freeze)                                                                                    \
    ROW(freeze_all)                                                                                \
    ROW(burst)                                                                                     \
    ROW(crash)                                                                                     \
    ROW(make)                                                                                      \
    ROW(keep)                                                                                      \
    ROW(pull)                                                                                      \
    ROW(echo)                                                                                      \
    ROW(air_raid)                                                                                  \
    ROW(recharge)

#define DECLARE_EFFECT(name) extern const EffectClass name##_effect;
EACH_EFFECT(DECLARE_EFFECT)

static const EffectClass no_effect = {.name = "nothing", .keys = ""};

#define EFFECT_ROW(name) &name##_effect,
const EffectClass *const effect_classes[] = {&no_effect, EACH_EFFECT(EFFECT_ROW)};
const int32_t effect_class_count = COUNT_OF(effect_classes);

static bool apply_to_each_hero(World *world, const Deed *deed, Cause cause) {
    bool any = false;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        cause.hero = &world->entities[seat];
        if (entity_is_alive(world, cause.hero)) {
            any |= effect_classes[deed->effect]->apply(world, deed, &cause);
        }
    }
    return any;
}

bool deed_is_earned(const Deed *deed, const Cause *cause) {
    const EffectClass *effect = effect_classes[deed->effect];
    const bool is_reward =
        effect == &heal_effect || effect == &give_effect || effect == &pay_effect;
    return !is_reward || cause->other == NULL || (cause->other->flags & FLAG_WORTHLESS) == 0;
}

bool deed_do(World *world, const Deed *deed, const Cause *cause) {
    const EffectClass *effect = effect_classes[deed->effect];
    const bool has_monster = cause->other != NULL && entity_is(cause->other, FAMILY_MONSTER);
    if (effect->apply == NULL || (effect->target == TO_MONSTER && !has_monster)) {
        return false;
    }
    return effect->target == TO_HERO && cause->hero == NULL
               ? apply_to_each_hero(world, deed, *cause)
               : effect->apply(world, deed, cause);
}
