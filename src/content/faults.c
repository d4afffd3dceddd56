#include "content/faults.h"

#include "content/key_use.h"
#include "sim/effects/effect.h"
#include "sim/items/explosive.h"
#include "sim/map/reactions.h"
#include "sim/monsters/monster.h"
#include "sim/sky/call.h"
#include "sim/sky/ufo.h"

enum {
    ON_TOP = TRAIT_FRAGILE | TRAIT_PUSHABLE | TRAIT_FILLS | TRAIT_STICKY | TRAIT_LOCKED |
             TRAIT_EXPLOSIVE | TRAIT_MASONRY | TRAIT_LOOTABLE | TRAIT_SEALED | TRAIT_PRIZE,
    UNDERFOOT = TRAIT_HOLE | TRAIT_SLIPPERY | TRAIT_PLATE | TRAIT_SOFT,
};

static bool can_be_made(const Tuning *tuning, Makes makes, Kind kind) {
    const EntityClass *class = kind_class(tuning, kind);
    if (tuning->kinds[kind].class == 0 || class->is_boss ||
        (makes >= MAKES_MONSTERS) != (class->family != FAMILY_PROP)) {
        return false;
    }
    if (makes >= MAKES_MONSTERS) {
        return class->family == FAMILY_MONSTER &&
               (makes == MAKES_MONSTERS || kind_is_swarmer(tuning, kind));
    }
    if (makes == MAKES_GADGETS) {
        return kind_is_gadget(tuning, kind) && class->makes == MAKES_NOTHING;
    }
    return makes == MAKES_FALLING ? prop_class(tuning, kind)->falls
                                  : prop_class(tuning, kind)->launch != NULL;
}

static const char *fault_in_makes(const Tuning *tuning, Kind kind) {
    static const char *const faults[] = {
        [MAKES_MISSILES] = "what it `makes` must be a missile or the laser",
        [MAKES_FALLING] = "what it `makes` must be something that falls, such as a shell",
        [MAKES_GADGETS] = "what it `makes` must be a gadget that makes nothing",
        [MAKES_MONSTERS] = "what it `makes` must be monsters, and no boss",
        [MAKES_SWARMERS] = "what it `makes` must be swarmers",
    };
    const Makes makes = kind_class(tuning, kind)->makes;
    for (int32_t turn = 0; turn < MAKES_MAX && makes != MAKES_NOTHING; turn++) {
        const Kind made = kind_makes(&tuning->kinds[kind], turn);
        const bool is_meteor =
            kind_class(tuning, kind)->is_boss && can_be_made(tuning, MAKES_FALLING, made);
        if (!is_meteor && !can_be_made(tuning, makes, made)) {
            return faults[makes];
        }
    }
    return NULL;
}

static const char *fault_in_kind(const Tuning *tuning, Kind kind) {
    const KindTuning *numbers = &tuning->kinds[kind];
    const EntityClass *class = kind_class(tuning, kind);
    const EntityClass *launched = kind_class(tuning, numbers->launches);
    if (kind < BUILT_IN_KINDS ? numbers->class != kind : numbers->class < BUILT_IN_KINDS) {
        return "each kind that the rules name, such as the heroes and the laser, has a class to "
               "itself";
    }
    if (numbers->health == 0 && keys_include(class->keys, "health")) {
        return "its `health` must be at least 1";
    }
    if (numbers->first_wave != 0 && !keys_include(class->keys, "first_wave")) {
        return "its class is never in a wave, so its `first_wave` must be 0";
    }
    if (keys_include(class->keys, "launches") &&
        (!class->is_boss || numbers->launches != KIND_NONE) &&
        (launched->family != FAMILY_UFO || launched->is_boss ||
         keys_include(launched->keys, "launches"))) {
        return "what it `launches` must be a UFO that is no boss and launches nothing";
    }
    const int32_t laid = tile_traits(tuning, numbers->lays);
    const bool lays_ground = can_be_made(tuning, MAKES_FALLING, kind) && (laid & TRAIT_GROUND) != 0;
    if (keys_include(class->keys, "lays") && !lays_ground &&
        (laid & (TRAIT_GROUND | TRAIT_COLLIDES | TRAIT_LOOTABLE)) != 0) {
        return "what it `lays` must be an open tile that is not ground";
    }
    return fault_in_makes(tuning, kind);
}

static const char *fault_in_deed(const Tuning *tuning, const Deed *deed) {
    const EffectClass *effect = effect_classes[deed->effect];
    const EntityClass *made = kind_class(tuning, deed->makes);
    if (keys_include(effect->keys, "makes") &&
        (effect->makes != NULL ? made != &effect->makes->entity
                               : !kind_is_gadget(tuning, deed->makes))) {
        return "what it `makes` is of the wrong class for what it `does`";
    }
    const bool is_item = traits_are_carried(tile_traits(tuning, deed->gives));
    return keys_include(effect->keys, "gives") && !is_item
               ? "what it `gives` must be an item that is carried"
               : NULL;
}

static const char *fault_in_becoming(const Tuning *tuning, TileId tile) {
    const int32_t traits = tile_traits(tuning, tile);
    const TileId becomes = tuning->tiles[tile].becomes;
    const int32_t then = tile_traits(tuning, becomes);
    if (becomes == tile || (then & TRAIT_TREASURE) != 0) {
        return "it cannot become itself, or treasure";
    }
    return (traits & BECOMES_GROUND) != 0 && (then & TRAIT_GROUND) == 0
               ? "what it `becomes` must be ground"
               : NULL;
}

/* Maps begin as floor, end in wall, and gain rubble. */
static bool is_as_maps_need(TileId tile, int32_t traits) {
    const int32_t shape = traits & (TRAIT_GROUND | TRAIT_COLLIDES | TRAIT_LOOTABLE);
    if (tile == TILE_WALL) {
        return traits == (TRAIT_COLLIDES | TRAIT_OPAQUE | TRAIT_MASONRY);
    }
    return (tile != TILE_FLOOR && tile != TILE_RUBBLE) || shape == TRAIT_GROUND;
}

static const char *fault_in_tile(const Tuning *tuning, TileId tile) {
    const TileTuning *numbers = &tuning->tiles[tile];
    const int32_t traits = tile_traits(tuning, tile);
    if (!is_as_maps_need(tile, traits)) {
        return "the floor, rubble and the wall must stay what they are";
    }
    if ((traits & ((traits & TRAIT_GROUND) != 0 ? ON_TOP : UNDERFOOT)) != 0) {
        return "it has traits both of ground and of what stands on it";
    }
    if (((traits & TRAIT_GOAL) != 0 && (traits & TRAIT_TREASURE) == 0) ||
        ((traits & (TRAIT_TREASURE | TRAIT_KEY)) != 0 && (traits & TRAIT_LOOTABLE) == 0)) {
        return "a goal must be treasure, and treasure and keys must be items";
    }
    if ((traits & TRAIT_EXPLOSIVE) != 0 &&
        kind_class(tuning, numbers->use.makes) != &explosive_class.entity) {
        return "what it `makes` must be of the class explosive";
    }
    if (effect_classes[numbers->use.effect]->target >= TO_MONSTER) {
        return "what it `does` needs a monster or a shot, which only a perk's trigger can give";
    }
    if (numbers->substance != SUBSTANCE_NONE &&
        (traits & (TRAIT_LOOTABLE | TRAIT_COLLIDES)) == TRAIT_LOOTABLE) {
        return "an item has no `substance`";
    }
    if (numbers->substance > SUBSTANCE_FUEL && (traits & TRAIT_GROUND) == 0) {
        return "water and ice must be ground";
    }
    const char *fault = fault_in_becoming(tuning, tile);
    return fault != NULL ? fault : fault_in_deed(tuning, &numbers->use);
}

static const char *fault_in_start(const Tuning *tuning, const PerkTuning *perk) {
    if ((perk->heat > 0 || perk->wing[0] != KIND_NONE) && perk->stacks > 0) {
        return "with `heat` or a `wing` it is never offered, so it needs `stacks = 0`";
    }
    for (int32_t place = 0; place < WING_PLACES && perk->wing[place] != KIND_NONE; place++) {
        const Kind hull = perk->wing[place];
        if (!kind_can_be_called(tuning, hull) || (place > 0 && hull == perk->wing[0]) ||
            (place > 1 && hull == perk->wing[1])) {
            return "its `wing` must name saucers that can be called, each once";
        }
    }
    return NULL;
}

static const char *fault_in_perk(const Tuning *tuning, const PerkTuning *perk) {
    const char *fault = fault_in_start(tuning, perk);
    if (fault != NULL) {
        return fault;
    }
    bool changes_stat = false;
    for (const StatChange *change = perk->stats; change < perk->stats + STATS_A_PERK; change++) {
        if (change->stat < 0 || change->stat >= STAT_COUNT) {
            return "it changes a stat that there is not";
        }
        changes_stat |= change->stat != STAT_NONE;
    }
    if (!changes_stat && perk->wing[0] == KIND_NONE &&
        (perk->trigger == ON_NOTHING || perk->deed.effect == 0)) {
        return "it does nothing: give it a `stat`, or `on` and `does`";
    }
    if (effect_classes[perk->deed.effect]->target == TO_MONSTER &&
        (trigger_causes[perk->trigger] & CAUSE_MONSTER) == 0) {
        return "what it `does` needs a living monster, and what it is `on` has none";
    }
    if (effect_classes[perk->deed.effect]->target == TO_SHOT &&
        (trigger_causes[perk->trigger] & CAUSE_SHOT) == 0) {
        return "what it `does` needs a called shot, and what it is `on` has none";
    }
    if ((condition_needs[perk->condition] & ~trigger_causes[perk->trigger]) != 0) {
        return "its `if` asks of a monster or a hero, and what it is `on` has none";
    }
    const PerkTuning *bonus = &tuning->perks[perk->family];
    if (bonus->stacks != 0 || bonus->family != PERK_NONE) {
        return "its `family` must be a set bonus: a perk with `stacks = 0` and no family";
    }
    if (perk->hero != KIND_NONE && !kind_is_hero(perk->hero)) {
        return "its `hero` must be plain, charged or flying";
    }
    return fault_in_deed(tuning, &perk->deed);
}

static const char *fault_in_element(const ElementTuning *element) {
    for (Substance substance = SUBSTANCE_NONE; substance < SUBSTANCE_COUNT; substance++) {
        if (!reaction_suits((Reaction)element->reactions[substance], substance)) {
            return "fuel can burn or douse; water can freeze or conduct; ice can melt or conduct; "
                   "a monster can burn, freeze or conduct; a hero can slow";
        }
    }
    return NULL;
}

static const char *fault_in_whole(const Tuning *tuning) {
    for (Kind kind = BUILT_IN_KINDS; kind < tuning->kind_count; kind++) {
        if (kind_class(tuning, kind)->family == FAMILY_UFO &&
            ufo_class(tuning, kind)->type == SIMPLE_SAUCER_TYPE) {
            return NULL;
        }
    }
    return "no kind is of the class simple_saucer";
}

const char *tuning_fault(const Tuning *tuning, Sort sort, int32_t id) {
    switch (sort) {
    case SORT_KIND:
        return fault_in_kind(tuning, id);
    case SORT_TILE:
        return fault_in_tile(tuning, id);
    case SORT_PERK:
        return fault_in_perk(tuning, &tuning->perks[id]);
    case SORT_ELEMENT:
        return fault_in_element(&tuning->elements[id]);
    default:
        return fault_in_whole(tuning);
    }
}
