/* What a perk can ask of its trigger, with `if`. */
#include "sim/gadgets/gadget.h"
#include "sim/heroes/hero.h"
#include "sim/monsters/monster.h"

enum {
    BESET_REACH = 2 * TILE_PX
};

const char *const condition_names[CONDITION_COUNT + 1] = {
    "always", "burning", "frozen", "shocked", "large", "beset", "flying", "charged",
};

const int32_t condition_needs[CONDITION_COUNT] = {
    [IF_BURNING] = CAUSE_BODY, [IF_FROZEN] = CAUSE_BODY, [IF_SHOCKED] = CAUSE_BODY,
    [IF_LARGE] = CAUSE_BODY,   [IF_FLYING] = CAUSE_HERO, [IF_CHARGED] = CAUSE_HERO,
};

/* It may be dead. */
static bool is_monster(const Entity *other) {
    return other != NULL && entity_class(other)->family == FAMILY_MONSTER;
}

static bool ails(const Entity *other, AilmentType type) {
    return is_monster(other) && other->ailment.type == (int32_t)type;
}

bool condition_holds(World *world, Condition condition, const Cause *cause) {
    const Entity *hero = cause->hero;
    switch (condition) {
    case IF_BURNING:
        return ails(cause->other, AILMENT_BURNING);
    case IF_FROZEN:
        return ails(cause->other, AILMENT_ICED);
    case IF_SHOCKED:
        return ails(cause->other, AILMENT_SHOCKED);
    case IF_LARGE:
        return is_monster(cause->other) && !monster_class(cause->other)->is_small;
    case IF_BESET:
        return gadget_find_prey(world, cause->at, BESET_REACH, NULL) != NULL;
    case IF_FLYING:
        return hero != NULL && hero_is_flying(world, hero);
    case IF_CHARGED:
        return hero != NULL && hero->kind == KIND_CHARGED &&
               superhero_flag(&player_peek(world, hero)->hero);
    default:
        return true;
    }
}
