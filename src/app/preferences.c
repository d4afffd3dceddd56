#include "app/preferences.h"

#include <stdio.h>
#include <string.h>

#include "app/display.h"
#include "app/input/old_layout.h"
#include "base/language.h"
#include "base/platform/disk.h"
#include "base/text.h"
#include "base/words.h"
#include "content/ini.h"
#include "content/ini_edit.h"
#include "sim/input.h"

enum {
    VALUE_BYTES = 256,
    MAX_WINDOW_SIDE = 16384,
    LOWEST_FRAME_RATE = 15, /* below this the capped catch-up would slow the game */
};

static const char *const flag_words[] = {"off", "on"};
static const char *const renderer_words[RENDERER_COUNT] = {"auto", "gpu", "software"};
static const char *const hero_words[] = {"plain", "charged", "flying"};

static const char *const language_words[1 + LANGUAGE_COUNT] = {"system",
                                                               EACH_LANGUAGE(LANGUAGE_CODE)};

const SettingInfo setting_infos[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"sound", "music", 0, 100, 80, NULL},
    [SETTING_EFFECTS] = {"sound", "effects", 0, 100, 80, NULL},
    [SETTING_FULLSCREEN] = {"display", "full_screen", 0, 1, 0, flag_words},
    [SETTING_SHAKE] = {"display", "shake", 0, 100, 100, NULL},
    [SETTING_FLASHES] = {"display", "flashes", 0, 1, 1, flag_words},
    [SETTING_HIGH_CONTRAST] = {"display", "high_contrast", 0, 1, 0, flag_words},
    [SETTING_SLOW_MOTION] = {"display", "slow_motion", 0, 1, 1, flag_words},
    [SETTING_FRAME_RATE] = {"display", "frame_rate", 0, 500, 0, NULL},
    [SETTING_RENDERER] = {"display", "renderer", 0, RENDERER_COUNT - 1, 0, renderer_words},
    [SETTING_SPEED] = {"assists", "speed", 50, 100, 100, NULL},
    [SETTING_AUTO_FIRE] = {"assists", "auto_fire", 0, 1, 0, flag_words},
    [SETTING_AUTO_CALL] = {"assists", "auto_call", 0, 1, 0, flag_words},
    [SETTING_INVULNERABLE] = {"assists", "invulnerable", 0, 1, 0, flag_words},
    [SETTING_DEAD_ZONE] = {"pad", "dead_zone", 5, 80, 30, NULL},
    [SETTING_RUMBLE] = {"pad", "rumble", 0, 100, 70, NULL},
    [SETTING_GHOST] = {"player", "ghost", 0, 1, 1, flag_words},
    [SETTING_HERO] = {"player", "hero", 0, COUNT_OF(hero_words) - 1, 0, hero_words},
    [SETTING_DIFFICULTY] = {"player", "difficulty", 0, DIFFICULTY_COUNT - 1, DIFFICULTY_NORMAL,
                            difficulty_names},
    [SETTING_WINDOW_WIDTH] = {"display", "window_width", 0, MAX_WINDOW_SIDE, 0, NULL},
    [SETTING_WINDOW_HEIGHT] = {"display", "window_height", 0, MAX_WINDOW_SIDE, 0, NULL},
    [SETTING_MAXIMISED] = {"display", "maximised", 0, 1, 0, flag_words},
    [SETTING_LANGUAGE] = {"player", "language", 0, LANGUAGE_COUNT, 0, language_words},
};

void preferences_reset(Preferences *preferences) {
    *preferences = (Preferences){0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        preferences->values[setting] = setting_infos[setting].initial;
    }
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        bindings_reset(&preferences->bindings, scheme);
    }
}

static bool read_setting(int32_t *out, Setting setting, char *value, Error *cause) {
    const SettingInfo *info = &setting_infos[setting];
    if (info->words == flag_words) {
        bool flag = false;
        if (!words_to_flag(value, &flag)) {
            return error_set(cause, "%s is `on` or `off`, not `%s`", info->key, value);
        }
        *out = flag;
        return true;
    }
    if (info->words != NULL) {
        const int32_t index = text_find_name(value, info->words, info->high + 1);
        if (index < 0) {
            return error_set(cause, "%s cannot be `%s`; the nearest is `%s`", info->key, value,
                             nearest_of(value, info->words, info->high + 1).name);
        }
        *out = index;
        return true;
    }
    char *percent = strrchr(value, '%');
    if (percent != NULL && percent[1] == '\0') {
        *percent = '\0';
    }
    int32_t number = 0;
    if (!text_to_int(text_trim(value), info->low, info->high, &number)) {
        return error_set(cause, "%s is a whole number from %d to %d, not `%s`", info->key,
                         info->low, info->high, value);
    }
    if (setting == SETTING_FRAME_RATE && number > 0 && number < LOWEST_FRAME_RATE) {
        return error_set(cause, "frame_rate is 0 or at least %d", LOWEST_FRAME_RATE);
    }
    *out = number;
    return true;
}

static bool read_codes(int32_t out[BINDING_SLOTS], Scheme scheme, char *value, Error *cause) {
    int32_t codes[BINDING_SLOTS] = {0};
    int32_t count = 0;
    char *rest = NULL;
    if (*value == '\0') {
        return error_set(cause, "name a key or button here, or write `none`");
    }
    for (char *piece = strtok_r(value, ",", &rest); piece; piece = strtok_r(NULL, ",", &rest)) {
        const char *name = text_trim(piece);
        if (*name == '\0' || text_same_name(name, "none")) {
            continue;
        }
        if (count == BINDING_SLOTS) {
            return error_set(cause, "an action takes at most %d keys", BINDING_SLOTS);
        }
        codes[count] = code_find(scheme, name);
        if (codes[count++] == CODE_NONE) {
            return error_set(cause, "there is no %s called `%s`",
                             scheme == SCHEME_PAD ? "button" : "key", name);
        }
    }
    memcpy(out, codes, sizeof codes);
    return true;
}

typedef struct SettingsReader {
    Preferences *preferences;
    BindingLines lines;
} SettingsReader;

static bool read_entry(void *context, const IniEntry *entry, Error *cause) {
    SettingsReader *reader = context;
    Preferences *preferences = reader->preferences;
    if (entry->key == NULL) {
        return true;
    }
    char value[VALUE_BYTES];
    text_copy(value, sizeof value, entry->value);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_infos[setting];
        if (text_same_name(entry->section, info->section) &&
            text_same_name(entry->key, info->key)) {
            return read_setting(&preferences->values[setting], setting, value, cause);
        }
    }

    const int32_t scheme = text_find_name(entry->section, scheme_names, SCHEME_COUNT);
    for (Action action = 0; action < ACTION_COUNT && scheme >= 0; action++) {
        if (text_same_name(entry->key, action_infos[action].name)) {
            const bool is_read = read_codes(preferences->bindings.codes[scheme][action],
                                            (Scheme)scheme, value, cause);
            reader->lines.has[scheme][action] |= is_read;
            return is_read;
        }
    }
    return error_set(cause, "there is no setting `%s` under [%s]", entry->key, entry->section);
}

bool preferences_load(Preferences *preferences, const char *path, Buffer *warnings) {
    preferences_reset(preferences);
    if (file_is_missing(path)) {
        return true;
    }
    Problems problems = {.file = path};
    SettingsReader reader = {.preferences = preferences};
    const bool is_read = ini_read_file(read_entry, &reader, &problems);
    old_layout_update(&preferences->bindings, reader.lines);
    buffer_printf(warnings, "%s", buffer_text(&problems.errors.messages));
    problems_free(&problems);
    return is_read;
}

typedef struct Value {
    char text[VALUE_BYTES];
} Value;

static Value setting_value(const Preferences *preferences, Setting setting) {
    const char *const *words = setting_infos[setting].words;
    Value value;
    if (words != NULL) {
        text_copy(value.text, sizeof value.text, words[preferences->values[setting]]);
    } else {
        snprintf(value.text, sizeof value.text, "%d", preferences->values[setting]);
    }
    return value;
}

static Value binding_value(const Preferences *preferences, Scheme scheme, Action action) {
    Value value = {"none"};
    size_t length = 0;
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const int32_t code = preferences->bindings.codes[scheme][action][slot];
        if (code != CODE_NONE) {
            snprintf(value.text + length, sizeof value.text - length, "%s%s",
                     length > 0 ? ", " : "", code_name(scheme, code).text);
            length = strlen(value.text);
        }
    }
    return value;
}

static void write_settings(const Preferences *preferences, const char *section, Buffer *out) {
    buffer_printf(out, "\n[%s]\n", section);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_infos[setting];
        if (strcmp(info->section, section) != 0) {
            continue;
        }
        buffer_printf(out, "%s = %s ;", info->key, setting_value(preferences, setting).text);
        if (info->words == NULL) {
            buffer_printf(out, " %d to %d\n", info->low, info->high);
            continue;
        }
        for (int32_t word = 0; word <= info->high; word++) {
            buffer_printf(out, " %s%s", info->words[word], word < info->high ? "," : "\n");
        }
    }
}

void preferences_write(const Preferences *preferences, Buffer *out) {
    buffer_printf(out, "; Saucerfall's settings. Keys go by their place on a US keyboard.\n");
    write_settings(preferences, "sound", out);
    write_settings(preferences, "display", out);
    write_settings(preferences, "assists", out);
    write_settings(preferences, "player", out);

    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        write_settings(preferences, scheme_names[scheme], out);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            buffer_printf(out, "%s = %s\n", action_infos[action].name,
                          binding_value(preferences, scheme, action).text);
        }
    }
}

/* Lines that the game only inferred are written with any change, or they might be inferred
 * differently the next time. An action that is owed a key gets no line, and so stays owed. */
static void edit_bindings(const Preferences *before, const Preferences *after, Scheme scheme,
                          Buffer *text) {
    const bool is_changed = memcmp(before->bindings.codes[scheme], after->bindings.codes[scheme],
                                   sizeof after->bindings.codes[scheme]) != 0;
    for (Action action = 0; action < ACTION_COUNT && is_changed; action++) {
        const Value value = binding_value(after, scheme, action);
        if (strcmp(value.text, binding_value(before, scheme, action).text) != 0 ||
            (old_layout_differs(scheme, action) &&
             bindings_first(&after->bindings, scheme, action) != CODE_NONE)) {
            ini_text_set(text, scheme_names[scheme], action_infos[action].name, value.text);
        }
    }
}

void preferences_edit(const Preferences *before, const Preferences *after, Buffer *text) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_infos[setting];
        if (after->values[setting] != before->values[setting]) {
            ini_text_set(text, info->section, info->key, setting_value(after, setting).text);
        }
    }
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        edit_bindings(before, after, scheme, text);
    }
}

int32_t preferences_assists(const Preferences *preferences) {
    const int32_t *values = preferences->values;
    return (values[SETTING_INVULNERABLE] ? ASSIST_INVULNERABLE : 0) |
           (values[SETTING_AUTO_FIRE] ? ASSIST_AUTO_FIRE : 0) |
           (values[SETTING_AUTO_CALL] ? ASSIST_AUTO_CALL : 0) |
           (values[SETTING_SPEED] < 100 ? ASSIST_SLOW : 0);
}
