#include "level/level_keys.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "content/keys.h"
#include "level/solution.h"
#include "sim/goals/goal.h"

enum {
    MAX_PAR_SECONDS = 24 * 60 * 60,
    WORD_BYTES = 64,
};

_Static_assert((int)HEADER_COUNT <= (int)MOST_HEADERS, "a Draft has a line for each header");

static const char list_gaps[] = ",; \t\n";

const char *const header_keys[HEADER_COUNT] = {"name",  "hint",    "theme",  "par",   "threat",
                                               "teach", "alarm",   "finale", "goal",  "perks",
                                               "quota", "outlast", "calls",  "medal", "solution"};
const char *const setting_keys[SETTING_COUNT] = {"health", "damage", "speed",  "sight", "loot",
                                                 "asleep", "count",  "plates", "route"};

const char *const header_types[HEADER_COUNT] = {"string", "string", "string", "int",    "int",
                                                "bool",   "string", "string", "string", "string",
                                                "int",    "int",    "int",    "string", "string"};
const char *const setting_types[SETTING_COUNT] = {"int",  "int", "int", "int",   "string",
                                                  "bool", "int", "int", "object"};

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

/* Reads the digits at `*rest`, with the `.0` or `.00` that a spreadsheet may add, and any spaces.
 */
static bool take_number(const char **rest, int32_t *number) {
    char digits[WORD_BYTES] = "";
    const size_t length = strspn(*rest, "+-0123456789");
    memcpy(digits, *rest, length < sizeof digits ? length : 0);
    *rest += length;
    const size_t zeros = **rest == '.' ? strspn(*rest + 1, "0") : 0;
    *rest += zeros == 1 || zeros == 2 ? zeros + 1 : 0;
    *rest += strspn(*rest, " ");
    return text_to_int(digits, 0, INT32_MAX, number);
}

/* `unit` may follow the number. */
static bool read_amount(const char *key, const char *value, const char *unit, int32_t high,
                        int32_t *field, Error *cause) {
    const char *rest = value;
    int32_t number = 0;
    if (!take_number(&rest, &number) || number > high ||
        (*rest != '\0' && strcmp(rest, unit) != 0)) {
        return error_set(cause, "`%s` must be a whole number from 0 to %d, not `%.60s`", key, high,
                         value);
    }
    *field = number;
    return true;
}

static bool read_number(const char *key, const char *value, int32_t high, int32_t *field,
                        Error *cause) {
    return read_amount(key, value, "", high, field, cause);
}

/* The seconds in a unit such as `min`; with none, 1; and 0 for a word that is no unit. */
static int32_t take_time_unit(const char **rest) {
    static const char *const units[] = {"m", "min", "mins", "minute", "minutes", "",
                                        "s", "sec", "secs", "second", "seconds"};
    char word[WORD_BYTES];
    const int32_t index =
        text_find_name(take_word(rest, "0123456789", word), units, COUNT_OF(units));
    return index < 0 ? 0 : index < 5 ? 60 : 1;
}

/* `90`, `90 s`, `1m 30s`, `1:30` or `0:01:30`. Below 0 if it is none of these. */
static int64_t seconds_in(const char *rest, bool *is_clock_time) {
    int32_t parts[3] = {0};
    int32_t count = 0;
    do {
        rest += count > 0;
        if (count == COUNT_OF(parts) || !take_number(&rest, &parts[count]) ||
            (count > 0 && parts[count] >= 60)) {
            return -1;
        }
        count++;
    } while (*rest == ':');
    if (count > 1) {
        *is_clock_time = count == 3 && parts[0] > 0;
        const int64_t minutes = count == 3 ? (int64_t)parts[0] * 60 + parts[1] : parts[0];
        return *rest == '\0' ? minutes * 60 + parts[count - 1] : -1;
    }
    const int32_t unit = take_time_unit(&rest);
    const bool has_seconds = unit == 60 && *rest != '\0';
    if (unit == 0 ||
        (has_seconds && (!take_number(&rest, &parts[1]) || take_time_unit(&rest) != 1))) {
        return -1;
    }
    return *rest == '\0' ? (int64_t)parts[0] * unit + parts[1] : -1;
}

static bool read_time(const char *key, const char *value, int32_t *field, Error *cause) {
    bool is_clock_time = false;
    const int64_t seconds = seconds_in(value, &is_clock_time);
    if (is_clock_time) {
        return error_set(
            cause,
            "`%.60s` may be what a spreadsheet made of minutes and seconds; give `%s` in seconds",
            value, key);
    }
    if (seconds < 0 || seconds > MAX_PAR_SECONDS) {
        return error_set(
            cause, "`%s` must be a time such as `90` or `1:30`, up to %d seconds, not `%.60s`", key,
            MAX_PAR_SECONDS, value);
    }
    *field = (int32_t)seconds;
    return true;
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
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xa0 || c == 0x200b || c == 0xfeff ||
           c == 0xfffe || c == 0xffff;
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

/* The things that some key may name. */
typedef struct Subset {
    Sort sort;
    const char *noun;
    bool (*has)(const Content *content, int32_t id);
} Subset;

static bool has_ground(const Content *content, Theme theme) {
    return !content->themes[theme].is_sky;
}

static bool is_ufo(const Content *content, Kind kind) {
    return content->kinds[kind].family == FAMILY_UFO;
}

static bool is_loot(const Content *content, TileId tile) {
    return content_tile_is(content, tile, TRAIT_LOOTABLE);
}

static bool is_perk(const Content *content, Perk perk) {
    (void)content;
    return perk != PERK_NONE;
}

static bool is_goal(const Content *content, Goal goal) {
    return goal < content_count(content, SORT_GOAL);
}

static const Subset themes = {SORT_THEME, "theme", has_ground};
static const Subset ufos = {SORT_KIND, "UFO", is_ufo};
static const Subset loot = {SORT_TILE, "loot", is_loot};
static const Subset perks = {SORT_PERK, "perk", is_perk};
static const Subset goals = {SORT_GOAL, "goal", is_goal};

static bool read_name(const Content *content, Subset subset, const char *word, int32_t *id,
                      Error *cause) {
    const int32_t found = content_find(content, subset.sort, word);
    if (found >= 0 && subset.has(content, found)) {
        *id = found;
        return true;
    }
    Nearest nearest = {.word = word};
    for (int32_t other = 0; other < content_count(content, subset.sort); other++) {
        if (subset.has(content, other)) {
            nearest_consider(&nearest, content_name(content, subset.sort, other));
        }
    }
    return error_set(cause, "unknown %s `%.60s`%s", subset.noun, word,
                     nearest_suggestion(nearest).text);
}

/* `simple_saucer*3, fast_ship`, or `none`. */
static bool read_wave(const Content *content, const char *value, Wave *field, Error *cause) {
    Wave wave = {0};
    const char *rest = text_same_name(value, "none") ? "" : value;
    for (rest += strspn(rest, list_gaps); *rest != '\0'; rest += strspn(rest, list_gaps)) {
        char word[WORD_BYTES];
        Kind kind = KIND_NONE;
        if (!read_name(content, ufos, take_word(&rest, ",;*\n", word), &kind, cause)) {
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
            wave.kinds[wave.count++] = kind;
        }
    }
    *field = wave;
    return true;
}

/* `thorns, wide_rings`, or `none`. */
static bool read_perks(const Content *content, const char *value, Perk field[LEVEL_PERKS],
                       Error *cause) {
    Perk given[LEVEL_PERKS] = {PERK_NONE};
    int32_t count = 0;
    const char *rest = text_same_name(value, "none") ? "" : value;
    for (rest += strspn(rest, list_gaps); *rest != '\0'; rest += strspn(rest, list_gaps)) {
        char word[WORD_BYTES];
        if (count == LEVEL_PERKS) {
            return error_set(cause, "a level gives at most %d perks", LEVEL_PERKS);
        }
        if (!read_name(content, perks, take_word(&rest, ",;\n", word), &given[count++], cause)) {
            return false;
        }
    }
    memcpy(field, given, sizeof given);
    return true;
}

/* Such as `best_call 20`. */
static bool read_challenge(const char *value, Challenge *challenge, Error *cause) {
    char word[WORD_BYTES];
    if (!key_read_choice(take_word(&value, " \t:=,;", word), challenge_names + 1, &challenge->type,
                         cause)) {
        return false;
    }
    challenge->type++;
    value += strspn(value, " \t:=,;");
    return text_to_int(take_word(&value, "\n", word), 0, THING_MAX_VALUE, &challenge->amount) ||
           error_set(cause, "`medal` takes a name and a number, as `best_call 20`");
}

static bool read_level_setting(Level *level, HeaderKey key, const char *value, Error *cause) {
    const Content *content = level->content;
    LevelSettings *settings = &level->settings;
    switch (key) {
    case HEADER_THEME:
        return read_name(content, themes, value, &settings->theme, cause);
    case HEADER_GOAL:
        return read_name(content, goals, value, &settings->goal, cause);
    case HEADER_PERKS:
        return read_perks(content, value, settings->perks, cause);
    case HEADER_PAR:
        return read_time("par", value, &settings->par_seconds, cause);
    case HEADER_THREAT:
        return read_amount("threat", value, "%", MAX_THREAT_PERCENT, &settings->threat_percent,
                           cause);
    case HEADER_QUOTA:
        return read_amount("quota", value, "%", 100, &settings->quota_percent, cause);
    case HEADER_OUTLAST:
        return read_time("outlast", value, &settings->outlast_seconds, cause);
    case HEADER_CALLS:
        return read_number("calls", value, MAX_CALLS, &settings->calls, cause);
    case HEADER_MEDAL:
        return read_challenge(value, &settings->challenge, cause);
    case HEADER_SOLUTION:
        return solution_read(value, level->origin, settings->solution, cause);
    case HEADER_TEACH:
        return read_flag("teach", value, &settings->teach, cause);
    default:
        return read_wave(content, value, key == HEADER_ALARM ? &settings->alarm : &settings->finale,
                         cause);
    }
}

bool header_read(Draft *draft, HeaderKey key, const char *value, int32_t line, Error *cause) {
    Label *label = &draft->level.label;
    if (value[strspn(value, " \t\r\n")] == '\0') {
        return true;
    }
    draft->header_lines[key] = line;
    if (key != HEADER_NAME && key != HEADER_HINT) {
        return read_level_setting(&draft->level, key, value, cause);
    }
    const size_t size = key == HEADER_NAME ? sizeof label->name : sizeof label->hint;
    if (!read_line_of_text(key == HEADER_NAME ? label->name : label->hint, size, value)) {
        problems_warn(&draft->problems, line, "the %s is cut to %zu bytes", header_keys[key],
                      size - 1);
    }
    return true;
}

void headers_warn_of_ignored(Draft *draft) {
    const LevelSettings *settings = &draft->level.settings;
    const GoalClass *goal = goal_classes[settings->goal];
    const bool is_looting = (goal->needs & NEEDS_TREASURE) != 0;
    const bool is_ignored[HEADER_COUNT] = {
        [HEADER_FINALE] = !is_looting && settings->finale.count > 0,
        [HEADER_QUOTA] = !is_looting && settings->quota_percent > 0,
        [HEADER_OUTLAST] = !goal->has_horde && settings->outlast_seconds > 0,
        [HEADER_CALLS] = (goal->needs & NEEDS_CALLS) == 0 && settings->calls > 0,
    };
    for (int32_t key = 0; key < HEADER_COUNT; key++) {
        if (is_ignored[key] && draft->header_lines[key] > 0) {
            problems_warn(&draft->problems, draft->header_lines[key],
                          "`%s` does nothing for the goal `%s`", header_keys[key], goal->name);
        }
    }
}

static bool read_loot(const Content *content, const char *value, TileId *tile, Error *cause) {
    if (text_same_name(value, "none")) {
        *tile = TILE_NONE;
        return true;
    }
    return read_name(content, loot, value, tile, cause);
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

/* A thing may be given what the data could give its kind. */
bool setting_read(const Content *content, Placement *placement, SettingKey key, const char *value,
                  Error *cause) {
    Traits *traits = &placement->traits;
    const char *name = setting_keys[key];
    switch (key) {
    case SETTING_HEALTH:
        return read_number(name, value, THING_MAX_VALUE, &traits->health, cause);
    case SETTING_DAMAGE:
        return read_number(name, value, THING_MAX_VALUE, &traits->damage, cause);
    case SETTING_SPEED:
        return read_number(name, value, key_find(kind_keys, name)->high, &traits->speed, cause);
    case SETTING_SIGHT:
        return read_number(name, value, key_find(kind_keys, name)->high, &traits->sight, cause);
    case SETTING_LOOT:
        return read_loot(content, value, &traits->loot, cause);
    case SETTING_ASLEEP:
        return read_flag(name, value, &traits->asleep, cause);
    case SETTING_FLOCK:
        return read_number(name, value, MAX_FLOCK, &traits->count, cause);
    case SETTING_PLATES:
        return read_number(name, value, MAX_PLATES, &traits->plates, cause);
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

static void write_wave(const Content *content, const Wave *wave, Buffer *out) {
    buffer_printf(out, "%s", wave->count == 0 ? "none" : "");
    for (int32_t start = 0, end = 0; start < wave->count; start = end) {
        while (end < wave->count && wave->kinds[end] == wave->kinds[start]) {
            end++;
        }
        buffer_printf(out, "%s%s", start > 0 ? ", " : "",
                      content_name(content, SORT_KIND, wave->kinds[start]));
        if (end - start > 1) {
            buffer_printf(out, "*%d", end - start);
        }
    }
}

static void write_perks(const Content *content, const Perk given[LEVEL_PERKS], Buffer *out) {
    for (int32_t i = 0; i < LEVEL_PERKS && given[i] != PERK_NONE; i++) {
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", content_name(content, SORT_PERK, given[i]));
    }
}

void header_write(const Level *level, HeaderKey key, Buffer *out) {
    const Content *content = level->content;
    const LevelSettings *settings = &level->settings;
    switch (key) {
    case HEADER_NAME:
    case HEADER_HINT:
        buffer_printf(out, "%s", key == HEADER_NAME ? level->label.name : level->label.hint);
        break;
    case HEADER_THEME:
        buffer_printf(out, "%s", content_name(content, SORT_THEME, settings->theme));
        break;
    case HEADER_GOAL:
        buffer_printf(out, "%s",
                      settings->goal != 0 ? content_name(content, SORT_GOAL, settings->goal) : "");
        break;
    case HEADER_PERKS:
        write_perks(content, settings->perks, out);
        break;
    case HEADER_PAR:
        write_number(settings->par_seconds, out);
        break;
    case HEADER_THREAT:
        write_number(settings->threat_percent, out);
        break;
    case HEADER_QUOTA:
        write_number(settings->quota_percent, out);
        break;
    case HEADER_OUTLAST:
        write_number(settings->outlast_seconds, out);
        break;
    case HEADER_CALLS:
        write_number(settings->calls, out);
        break;
    case HEADER_MEDAL:
        if (settings->challenge.type != CHALLENGE_NONE) {
            buffer_printf(out, "%s %d", challenge_names[settings->challenge.type],
                          settings->challenge.amount);
        }
        break;
    case HEADER_SOLUTION:
        solution_write(settings->solution, out);
        break;
    case HEADER_TEACH:
        buffer_printf(out, "%s", settings->teach ? "yes" : "");
        break;
    case HEADER_FINALE:
        if ((goal_classes[settings->goal]->needs & NEEDS_TREASURE) != 0 ||
            settings->finale.count == 0) {
            write_wave(content, &settings->finale, out);
        }
        break;
    default:
        write_wave(content, &settings->alarm, out);
    }
}

void setting_write(const Level *level, const Thing *thing, SettingKey key, Buffer *out) {
    const Traits *traits = &thing->traits;
    const int32_t numbers[] = {
        [SETTING_HEALTH] = traits->health, [SETTING_DAMAGE] = traits->damage,
        [SETTING_SPEED] = traits->speed,   [SETTING_SIGHT] = traits->sight,
        [SETTING_FLOCK] = traits->count,   [SETTING_PLATES] = traits->plates};
    switch (key) {
    case SETTING_LOOT:
        buffer_printf(out, "%s",
                      traits->loot ? content_name(level->content, SORT_TILE, traits->loot) : "");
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
