/* The settings of a thing. A text level's `key=value` and a Tiled object's properties are the same
 * fields, spelt the same way. */
#pragma once

#include "level/draft.h"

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

extern const char *const setting_keys[SETTING_COUNT];
extern const char *const setting_types[SETTING_COUNT]; /* as Tiled's properties */

/* A bad value leaves the field as it was. */
bool setting_read(const Content *content, Placement *placement, SettingKey key, const char *value,
                  Error *cause);

/* Appends the value, or nothing if the field is unset and so need not be written. */
void setting_write(const Level *level, const Thing *thing, SettingKey key, Buffer *out);

bool thing_has_settings(const Thing *thing);
