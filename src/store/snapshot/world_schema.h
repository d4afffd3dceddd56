/* How a World is stored. A member that is added to one of its structs needs a line in fields.c. */
#pragma once

#include "sim/world.h"
#include "store/format/schema.h"

/* What must be known before a World can be made. */
typedef struct SaveHead {
    int32_t rules_revision;
    WorldSize size;
    int32_t entity_count;
} SaveHead;

extern const Schema head_schema, label_schema, entity_schema, route_schema;

/* All but what is in the head, the tuning, and the arrays that follow the struct. */
extern const Schema world_schema;
