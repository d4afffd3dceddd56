/* The named values of a whole level. A text level's keys and a Tiled map's properties are the same
 * fields, spelt the same way. */
#pragma once

#include "level/level.h"

typedef struct Draft Draft;

typedef enum HeaderKey {
    HEADER_NAME,
    HEADER_HINT,
    HEADER_THEME,
    HEADER_PAR,
    HEADER_THREAT,
    HEADER_TEACH,
    HEADER_ALARM,
    HEADER_FINALE,
    HEADER_GOAL,
    HEADER_PERKS,
    HEADER_QUOTA,
    HEADER_OUTLAST,
    HEADER_CALLS,
    HEADER_MEDAL,
    HEADER_SOLUTION,
    HEADER_COUNT,
} HeaderKey;

extern const char *const header_keys[HEADER_COUNT];
extern const char *const header_types[HEADER_COUNT]; /* as Tiled's properties */

/* A bad value leaves the field as it was. */
bool header_read(Draft *draft, HeaderKey key, const char *value, int32_t line, Error *cause);

/* Appends the value, or nothing if the field is unset and so need not be written. */
void header_write(const Level *level, HeaderKey key, Buffer *out);

/* Warns of each key that was given, and that the level's goal ignores. */
void headers_warn_of_ignored(Draft *draft);
