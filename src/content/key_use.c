#include "content/key_use.h"

#include <string.h>

#include "sim/effects/effect.h"
#include "sim/entity.h"

bool keys_include(const char *words, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = strstr(words, word); at != NULL; at = strstr(at + 1, word)) {
        if ((at == words || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

static KeyUse needed_if(bool is_used, const char *why_idle) {
    return (KeyUse){is_used, is_used ? NULL : why_idle};
}

static KeyUse allowed_if(bool is_used, const char *why_idle) {
    return (KeyUse){false, is_used ? NULL : why_idle};
}

static KeyUse use_in_kind(const Tuning *tuning, Kind kind, const char *key) {
    const EntityClass *class = kind_class(tuning, kind);
    if (strcmp(key, "class") == 0 || tuning->kinds[kind].class == 0) {
        return (KeyUse){strcmp(key, "class") == 0, NULL};
    }
    if (strcmp(key, "plates") == 0) {
        return allowed_if(class->family == FAMILY_MONSTER, "it is not a monster");
    }
    if (strcmp(key, "length") == 0 && keys_include(class->keys, key)) {
        return needed_if(tuning->kinds[kind].shape != SHAPE_RING, "a ring has none");
    }
    const bool is_fixed = class->family == FAMILY_HERO && keys_include("health damage", key);
    return needed_if(keys_include(class->keys, key),
                     is_fixed ? "the rules fix a hero's, though a level may set its own"
                              : "its class does not use it");
}

static KeyUse use_in_deed(const Deed *deed, const char *key) {
    return needed_if(keys_include(effect_classes[deed->effect]->keys, key),
                     "what it `does` does not use it");
}

static KeyUse use_in_tile(const Tuning *tuning, TileId tile, const char *key) {
    const int32_t traits = tile_traits(tuning, tile);
    const bool is_ground = (traits & TRAIT_GROUND) != 0;
    if (keys_include("amount makes gives", key)) {
        const bool is_fuse = strcmp(key, "makes") == 0 && (traits & TRAIT_EXPLOSIVE) != 0;
        return is_fuse ? needed_if(true, NULL) : use_in_deed(&tuning->tiles[tile].use, key);
    }
    if (keys_include("score heal_percent money", key)) {
        return allowed_if((traits & TRAIT_TREASURE) != 0, "it is not treasure");
    }
    if (strcmp(key, "becomes") == 0) {
        return allowed_if((traits & (BECOMES_GROUND | OPENS)) != 0 ||
                              tuning->tiles[tile].substance != SUBSTANCE_NONE,
                          "none of its traits changes it");
    }
    if (strcmp(key, "substance") == 0) {
        return allowed_if((traits & TRAIT_LOOTABLE) == 0, "it is an item");
    }
    if (strcmp(key, "does") == 0) {
        return allowed_if(traits_are_carried(traits), "it is not an item that is carried");
    }
    if (keys_include("hits carries", key)) {
        return allowed_if(is_ground == (strcmp(key, "carries") == 0),
                          is_ground ? "it is ground" : "it is not ground");
    }
    return (KeyUse){strcmp(key, "class") == 0, NULL};
}

static KeyUse use_in_perk(const PerkTuning *perk, const char *key) {
    if (keys_include("amount makes gives", key)) {
        return use_in_deed(&perk->deed, key);
    }
    if (strcmp(key, "on") == 0 || strcmp(key, "does") == 0) {
        return (KeyUse){perk->trigger != ON_NOTHING || perk->deed.effect != 0, NULL};
    }
    return allowed_if(perk->trigger != ON_NOTHING || !keys_include("if every rest once", key),
                      "it is not `on` anything");
}

KeyUse tuning_key_use(const Tuning *tuning, Sort sort, int32_t id, const char *key) {
    switch (sort) {
    case SORT_KIND:
        return use_in_kind(tuning, id, key);
    case SORT_TILE:
        return use_in_tile(tuning, id, key);
    case SORT_ELEMENT:
        return allowed_if(true, NULL);
    case SORT_PERK:
        return use_in_perk(&tuning->perks[id], key);
    default:
        return needed_if(true, NULL);
    }
}
