/* What the bestiary says of each foe. */
#pragma once

#include "sim/ids.h"

typedef struct Lore {
    const char *habits, *advice; /* null for what is no foe */
} Lore;

extern const Lore lore[KIND_COUNT];
