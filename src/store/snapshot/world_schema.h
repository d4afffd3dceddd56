/* How a World is stored. A member that is added to one of its structs needs a line in
 * world_schema.c. Tags that are missing there were release 1.0's, and are not to be used again. */
#pragma once

#include "sim/world.h"
#include "store/format/schema.h"

/* What must be known before a World can be made. */
typedef struct SaveHead {
    int32_t rules_revision;
    WorldSize size;
    int32_t entity_count;
    Digest run; /* as in Origin, for a reader that needs no more */
} SaveHead;

extern const Schema head_schema, label_schema, weapon_schema, offer_schema, challenge_schema,
    settings_schema, entity_schema, route_schema;

/* All but what is in the head, the tuning, and the arrays that follow the struct. */
extern const Schema world_schema;
