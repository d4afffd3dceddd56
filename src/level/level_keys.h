/* The named values of a level and of a thing. A text level's keys and a Tiled map's properties are
 * the same fields, spelt the same way. */
#pragma once

#include "level/draft.h"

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

typedef enum SettingKey {
    SETTING_HEALTH,
    SETTING_DAMAGE,
    SETTING_SPEED,
    SETTING_SIGHT,
    SETTING_LOOT,
    SETTING_ASLEEP,
    SETTING_FLOCK,
    SETTING_PLATES,
    SETTING_ROUTE,
    SETTING_COUNT,
} SettingKey;

extern const char *const header_keys[HEADER_COUNT];
extern const char *const setting_keys[SETTING_COUNT];

/* Their types as Tiled's properties. */
extern const char *const header_types[HEADER_COUNT];
extern const char *const setting_types[SETTING_COUNT];

/* A bad value leaves the field as it was. */
bool header_read(Draft *draft, HeaderKey key, const char *value, int32_t line, Error *cause);
bool setting_read(const Content *content, Placement *placement, SettingKey key, const char *value,
                  Error *cause);

/* Of those that the level's goal ignores. */
void headers_warn_of_ignored(Draft *draft);

bool thing_has_settings(const Thing *thing);

/* Both append the value, or nothing if the field is unset and so need not be written. */
void header_write(const Level *level, HeaderKey key, Buffer *out);
void setting_write(const Level *level, const Thing *thing, SettingKey key, Buffer *out);
