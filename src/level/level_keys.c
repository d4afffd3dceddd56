#include "level/level_keys.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "sim/tuning.h"

enum {
    MAX_PAR_SECONDS = 24 * 60 * 60,
    WORD_BYTES = 64,
};

const char *const header_keys[HEADER_COUNT] = {"name",   "hint",  "theme", "par",
                                               "threat", "teach", "alarm", "finale"};
const char *const setting_keys[SETTING_COUNT] = {"health", "damage", "speed", "sight",
                                                 "loot",   "asleep", "route"};

const char *const header_types[HEADER_COUNT] = {"string", "string", "string", "int",
                                                "int",    "bool",   "string", "string"};
const char *const setting_types[SETTING_COUNT] = {"int",    "int",  "int",   "int",
                                                  "string", "bool", "object"};

/* Takes the text up to one of the `stops`, trimmed, and leaves `*rest` at the stop. */
static const char *take_word(const char **rest, const char *stops, char word[WORD_BYTES]) {
    *rest += strspn(*rest, " \t\n");
    const size_t length = strcspn(*rest, stops);
    const size_t kept = length < WORD_BYTES ? length : WORD_BYTES - 1;
    memcpy(word, *rest, kept);
    word[kept] = '\0';
    *rest += length;
    return text_trim(word);
}

static bool read_number(const char *key, const char *value, int32_t high, int32_t *number,
                        Error *cause) {
    return text_to_int(value, 0, high, number) ||
           error_set(cause, "`%s` must be a whole number from 0 to %d, not `%.60s`", key, high,
                     value);
}

static bool read_flag(const char *key, const char *value, int32_t *field, Error *cause) {
    bool flag = false;
    if (!words_to_flag(value, &flag)) {
        return error_set(cause, "`%s` must be yes or no, not `%.60s`", key, value);
    }
    *field = flag;
    return true;
}

/* Besides spaces, the few characters that text files or XML cannot carry. */
static bool is_blank(uint32_t c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xa0 || c == 0xfeff || c == 0xfffe ||
           c == 0xffff;
}

/* One line of plain text, with each run of blanks as one space. False if it was cut. */
static bool read_line_of_text(char *out, size_t size, const char *value) {
    char line[HINT_BYTES + 2 * UTF8_MAX_BYTES] = "";
    size_t length = 0;
    while (*value != '\0' && length <= HINT_BYTES) {
        uint32_t c = '?';
        const size_t bytes = utf8_decode(value, &c);
        value += bytes > 0 ? bytes : 1;
        if (!is_blank(c)) {
            length += utf8_encode(c, line + length);
        } else if (length > 0 && line[length - 1] != ' ') {
            length += utf8_encode(' ', line + length);
        }
    }
    const bool fits = length == 0 || text_copy(out, size, text_trim(line));
    text_trim(out);
    return fits;
}

static bool read_theme(const char *value, int32_t *theme, Error *cause) {
    /* Space is for Invasion, which has no map. */
    const int32_t found = text_find_name(value, theme_names, THEME_SPACE);
    if (found < 0) {
        return error_set(cause, "unknown theme `%.60s`; the nearest is `%s`", value,
                         nearest_of(value, theme_names, THEME_SPACE).name);
    }
    *theme = found;
    return true;
}

static Kind find_ufo(const char *name, Error *cause) {
    const Kind found = kind_find(name);
    if (found != KIND_NONE && kind_family(found) == FAMILY_UFO) {
        return found;
    }
    Nearest nearest = {.word = name};
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        if (kind_family(kind) == FAMILY_UFO) {
            nearest_consider(&nearest, kind_name(kind));
        }
    }
    error_set(cause, "unknown UFO `%s`; the nearest is `%s`", name, nearest.name);
    return KIND_NONE;
}

/* `simple_saucer*3, fast_ship`, or `none`. */
static bool read_wave(const char *value, Wave *field, Error *cause) {
    static const char separators[] = ",; \t\n";
    Wave wave = {0};
    const char *rest = text_same_name(value, "none") ? "" : value;
    for (rest += strspn(rest, separators); *rest != '\0'; rest += strspn(rest, separators)) {
        char word[WORD_BYTES];
        const Kind kind = find_ufo(take_word(&rest, ",;*\n", word), cause);
        if (kind == KIND_NONE) {
            return false;
        }
        int32_t count = 1;
        if (*rest == '*') {
            rest++;
            const char *number = take_word(&rest, ",;\n", word);
            if (!text_to_int(number, 0, INT32_MAX, &count)) {
                return error_set(cause, "expected a count after `*`, not `%s`", number);
            }
        }
        if (count > WAVE_MAX - wave.count) {
            return error_set(cause, "a wave has more than the limit of %d UFOs", WAVE_MAX);
        }
        for (; count > 0; count--) {
            wave.kinds[wave.count++] = (int32_t)kind;
        }
    }
    *field = wave;
    return true;
}

static bool read_level_setting(LevelSettings *settings, HeaderKey key, const char *value,
                               Error *cause) {
    switch (key) {
    case HEADER_THEME:
        return read_theme(value, &settings->theme, cause);
    case HEADER_PAR:
        return read_number("par", value, MAX_PAR_SECONDS, &settings->par_seconds, cause);
    case HEADER_THREAT:
        return read_number("threat", value, MAX_THREAT_PERCENT, &settings->threat_percent, cause);
    case HEADER_TEACH:
        return read_flag("teach", value, &settings->teach, cause);
    default:
        return read_wave(value, key == HEADER_ALARM ? &settings->alarm : &settings->finale, cause);
    }
}

bool header_read(Draft *draft, HeaderKey key, const char *value, int32_t line, Error *cause) {
    Label *label = &draft->level.label;
    if (value[strspn(value, " \t\r\n")] == '\0') {
        return true;
    }
    if (key != HEADER_NAME && key != HEADER_HINT) {
        return read_level_setting(&draft->level.settings, key, value, cause);
    }
    const size_t size = key == HEADER_NAME ? sizeof label->name : sizeof label->hint;
    if (!read_line_of_text(key == HEADER_NAME ? label->name : label->hint, size, value)) {
        problems_warn(&draft->problems, line, "the %s is cut to %zu bytes", header_keys[key],
                      size - 1);
    }
    return true;
}

static bool read_loot(const char *value, int32_t *loot, Error *cause) {
    const TileId found = tile_find(value);
    if (tile_is_lootable(tile_get(found)) || text_same_name(value, "none")) {
        *loot = (int32_t)found;
        return true;
    }
    Nearest nearest = {.word = value};
    for (TileId tile = TILE_FLOOR; tile < TILE_COUNT; tile++) {
        if (tile_is_lootable(tile_get(tile))) {
            nearest_consider(&nearest, tile_id_name(tile));
        }
    }
    return error_set(cause, "unknown loot `%.60s`; the nearest is `%s`", value, nearest.name);
}

/* `3,2;9,2` */
static bool read_route(const char *value, Placement *placement, Error *cause) {
    static const char separators[] = "; \t\n";
    placement->route_length = 0;
    int32_t length = 0;
    for (const char *rest = value; *rest != '\0'; rest += strspn(rest, separators)) {
        char word[WORD_BYTES];
        Point point = {0};
        const bool has_x = text_to_int(take_word(&rest, ",", word), INT16_MIN, INT16_MAX, &point.x);
        rest += *rest == ',';
        if (!has_x ||
            !text_to_int(take_word(&rest, separators, word), INT16_MIN, INT16_MAX, &point.y)) {
            return error_set(cause, "a route is squares such as `3,2;9,2`, not `%.60s`", value);
        }
        if (length == ROUTE_MAX) {
            return error_set(cause, "a route has more than the limit of %d points", ROUTE_MAX);
        }
        placement->route[length++] = point;
    }
    placement->route_length = length;
    return true;
}

/* A thing may be given what the tuning file could give its kind. */
static int32_t tuning_limit(const char *name) {
    const TuningField *field = kind_tuning_fields;
    while (field->name != NULL && strcmp(field->name, name) != 0) {
        field++;
    }
    return field->high;
}

bool setting_read(Placement *placement, SettingKey key, const char *value, Error *cause) {
    Traits *traits = &placement->traits;
    const char *name = setting_keys[key];
    switch (key) {
    case SETTING_HEALTH:
        return read_number(name, value, THING_MAX_VALUE, &traits->health, cause);
    case SETTING_DAMAGE:
        return read_number(name, value, THING_MAX_VALUE, &traits->damage, cause);
    case SETTING_SPEED:
        return read_number(name, value, tuning_limit(name), &traits->speed, cause);
    case SETTING_SIGHT:
        return read_number(name, value, tuning_limit(name), &traits->sight, cause);
    case SETTING_LOOT:
        return read_loot(value, &traits->loot, cause);
    case SETTING_ASLEEP:
        return read_flag(name, value, &traits->asleep, cause);
    default:
        return read_route(value, placement, cause);
    }
}

bool thing_has_settings(const Thing *thing) {
    static const Traits none = {0};
    return thing->route_length > 0 || memcmp(&thing->traits, &none, sizeof none) != 0;
}

static void write_number(int32_t number, Buffer *out) {
    if (number != 0) {
        buffer_printf(out, "%d", number);
    }
}

static void write_wave(const Wave *wave, Buffer *out) {
    buffer_printf(out, "%s", wave->count == 0 ? "none" : "");
    for (int32_t start = 0, end = 0; start < wave->count; start = end) {
        while (end < wave->count && wave->kinds[end] == wave->kinds[start]) {
            end++;
        }
        buffer_printf(out, "%s%s", start > 0 ? ", " : "", kind_name((Kind)wave->kinds[start]));
        if (end - start > 1) {
            buffer_printf(out, "*%d", end - start);
        }
    }
}

void header_write(const Level *level, HeaderKey key, Buffer *out) {
    const LevelSettings *settings = &level->settings;
    switch (key) {
    case HEADER_NAME:
    case HEADER_HINT:
        buffer_printf(out, "%s", key == HEADER_NAME ? level->label.name : level->label.hint);
        break;
    case HEADER_THEME:
        buffer_printf(out, "%s", theme_names[settings->theme]);
        break;
    case HEADER_PAR:
        write_number(settings->par_seconds, out);
        break;
    case HEADER_THREAT:
        write_number(settings->threat_percent, out);
        break;
    case HEADER_TEACH:
        buffer_printf(out, "%s", settings->teach ? "yes" : "");
        break;
    default:
        write_wave(key == HEADER_ALARM ? &settings->alarm : &settings->finale, out);
    }
}

void setting_write(const Level *level, const Thing *thing, SettingKey key, Buffer *out) {
    const Traits *traits = &thing->traits;
    const int32_t numbers[] = {[SETTING_HEALTH] = traits->health,
                               [SETTING_DAMAGE] = traits->damage,
                               [SETTING_SPEED] = traits->speed,
                               [SETTING_SIGHT] = traits->sight};
    switch (key) {
    case SETTING_LOOT:
        buffer_printf(out, "%s", traits->loot ? tile_id_name((TileId)traits->loot) : "");
        break;
    case SETTING_ASLEEP:
        buffer_printf(out, "%s", traits->asleep ? "yes" : "");
        break;
    case SETTING_ROUTE:
        for (int32_t i = 0; i < thing->route_length; i++) {
            const Point point = level->routes[thing->route_start + i];
            buffer_printf(out, "%s%d,%d", i > 0 ? ";" : "", point.x, point.y);
        }
        break;
    default:
        write_number(numbers[key], out);
    }
}
