/* Whether a game is stock: played on a level and with numbers that some release shipped. The list
 * of those is compiled in, since the assets at hand may be a changed copy. */
#pragma once

#include "sim/world.h"

typedef struct Shipped {
    const char *name; /* a level's id, or SHIPPED_NUMBERS */
    uint64_t digest;
} Shipped;

#define SHIPPED_NUMBERS "numbers"

/* Each ends with a null name. A release's list is never changed once it is out. */
extern const Shipped shipped_in_1_0[], shipped_now[];

bool world_is_stock(const World *world);
