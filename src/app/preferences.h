/* The player's settings, and their INI file. */
#pragma once

#include "app/input/bindings.h"
#include "base/buffer.h"
#include "base/error.h"

typedef enum Setting {
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_FULLSCREEN,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_HIGH_CONTRAST,
    SETTING_SLOW_MOTION,
    SETTING_FRAME_RATE, /* 0 for the display's own */
    SETTING_RENDERER,
    SETTING_SPEED,
    SETTING_AUTO_FIRE,
    SETTING_AUTO_CALL,
    SETTING_INVULNERABLE,
    SETTING_DEAD_ZONE,
    SETTING_RUMBLE,
    SETTING_GHOST,
    SETTING_HERO, /* counted from KIND_PLAIN */
    SETTING_DIFFICULTY,
    SETTING_WINDOW_WIDTH, /* 0 for the usual size */
    SETTING_WINDOW_HEIGHT,
    SETTING_MAXIMISED,
    SETTING_LANGUAGE, /* 0 for the system's, or else 1 more than the language */
    SETTING_COUNT,
} Setting;

typedef struct SettingInfo {
    const char *section, *key;
    int32_t low, high, initial;
    const char *const *words; /* one for each value, or null for a number */
} SettingInfo;

extern const SettingInfo setting_infos[SETTING_COUNT];

typedef struct Preferences {
    int32_t values[SETTING_COUNT];

    Bindings bindings;
} Preferences;

void preferences_reset(Preferences *preferences);

/* Reads the file over the defaults. Each fault adds a line to `warnings`, and costs only its own
 * line of the file. No file is no fault. Returns false if it is there but cannot be read. */
bool preferences_load(Preferences *preferences, const char *path, Buffer *warnings);

/* A whole new file. */
void preferences_write(const Preferences *preferences, Buffer *out);

/* Changes only the lines of a file's text whose settings differ between the two. */
void preferences_edit(const Preferences *before, const Preferences *after, Buffer *text);

/* The simulation's Assist bits. */
int32_t preferences_assists(const Preferences *preferences);
