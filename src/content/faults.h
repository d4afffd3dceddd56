/* Whether numbers make sense together. A pack's and a save's are held to the same rules. */
#pragma once

#include "sim/tuning.h"

typedef struct KeyUse {
    bool is_needed;
    const char *why_idle; /* null if the simulation reads it */
} KeyUse;

/* For a key of a kind, tile or perk; with any other sort, of [game]. */
KeyUse tuning_key_use(const Tuning *tuning, Sort sort, int32_t id, const char *key);

/* What is wrong with a kind, tile or perk whose values are each in range; or null. With any other
 * sort, with the whole. */
const char *tuning_fault(const Tuning *tuning, Sort sort, int32_t id);
