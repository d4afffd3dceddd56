/* Which of a section's numbers the simulation reads, and so must be given or may not be. */
#pragma once

#include "sim/map/tile.h"
#include "sim/tuning.h"

enum {
    /* A tile with any of these traits turns into what it `becomes`. */
    BECOMES_GROUND = TRAIT_FILLS | TRAIT_PLATE | TRAIT_SOFT,
    OPENS = TRAIT_LOCKED | TRAIT_GATE | TRAIT_SEALED,
};

typedef struct KeyUse {
    bool is_needed;
    const char *why_idle; /* null if the simulation reads it */
} KeyUse;

/* For a key of a kind, tile or perk; with any other sort, of [game]. */
KeyUse tuning_key_use(const Tuning *tuning, Sort sort, int32_t id, const char *key);

/* For a list with spaces between its words, such as a class's `keys`. */
bool keys_include(const char *words, const char *word);
