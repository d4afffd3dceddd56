#include "level/keys/header.h"

#include <string.h>

#include "base/text.h"
#include "content/keys.h"
#include "level/draft.h"
#include "level/keys/solution.h"
#include "level/keys/value.h"
#include "sim/goals/goal.h"

static const char list_gaps[] = ",; \t\n";

const char *const header_keys[HEADER_COUNT] = {"name",  "hint",    "theme",  "par",   "threat",
                                               "teach", "alarm",   "finale", "goal",  "perks",
                                               "quota", "outlast", "calls",  "medal", "solution"};

const char *const header_types[HEADER_COUNT] = {"string", "string", "string", "int",    "int",
                                                "bool",   "string", "string", "string", "string",
                                                "int",    "int",    "int",    "string", "string"};

static bool has_ground(const Content *content, Theme theme) {
    return !content->themes[theme].is_sky;
}

static bool is_ufo(const Content *content, Kind kind) {
    return content->kinds[kind].family == FAMILY_UFO;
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
static const Subset perks = {SORT_PERK, "perk", is_perk};
static const Subset goals = {SORT_GOAL, "goal", is_goal};

/* `simple_saucer*3, fast_ship`, or `none`. */
static bool read_wave(const Content *content, const char *value, Wave *field, Error *cause) {
    Wave wave = {0};
    const char *rest = text_same_name(value, "none") ? "" : value;
    for (rest += strspn(rest, list_gaps); *rest != '\0'; rest += strspn(rest, list_gaps)) {
        char word[VALUE_WORD_BYTES];
        Kind kind = KIND_NONE;
        if (!value_read_name(content, ufos, value_take_word(&rest, ",;*\n", word), &kind, cause)) {
            return false;
        }
        int32_t count = 1;
        if (*rest == '*') {
            rest++;
            const char *number = value_take_word(&rest, ",;\n", word);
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
        char word[VALUE_WORD_BYTES];
        if (count == LEVEL_PERKS) {
            return error_set(cause, "a level gives at most %d perks", LEVEL_PERKS);
        }
        if (!value_read_name(content, perks, value_take_word(&rest, ",;\n", word), &given[count++],
                             cause)) {
            return false;
        }
    }
    memcpy(field, given, sizeof given);
    return true;
}

/* Such as `best_call 20`. */
static bool read_challenge(const char *value, Challenge *challenge, Error *cause) {
    char word[VALUE_WORD_BYTES];
    if (!key_read_choice(value_take_word(&value, " \t:=,;", word), challenge_names + 1,
                         &challenge->type, cause)) {
        return false;
    }
    challenge->type++;
    value += strspn(value, " \t:=,;");
    return text_to_int(value_take_word(&value, "\n", word), 0, THING_MAX_VALUE,
                       &challenge->amount) ||
           error_set(cause, "`medal` takes a name and a number, as `best_call 20`");
}

static bool read_level_setting(Level *level, HeaderKey key, const char *value, Error *cause) {
    const Content *content = level->content;
    LevelSettings *settings = &level->settings;
    switch (key) {
    case HEADER_THEME:
        return value_read_name(content, themes, value, &settings->theme, cause);
    case HEADER_GOAL:
        return value_read_name(content, goals, value, &settings->goal, cause);
    case HEADER_PERKS:
        return read_perks(content, value, settings->perks, cause);
    case HEADER_PAR:
        return value_read_time("par", value, &settings->par_seconds, cause);
    case HEADER_THREAT:
        return value_read_amount("threat", value, "%", MAX_THREAT_PERCENT,
                                 &settings->threat_percent, cause);
    case HEADER_QUOTA:
        return value_read_amount("quota", value, "%", 100, &settings->quota_percent, cause);
    case HEADER_OUTLAST:
        return value_read_time("outlast", value, &settings->outlast_seconds, cause);
    case HEADER_CALLS:
        return value_read_number("calls", value, MAX_CALLS, &settings->calls, cause);
    case HEADER_MEDAL:
        return read_challenge(value, &settings->challenge, cause);
    case HEADER_SOLUTION:
        return solution_read(value, level->origin, settings->solution, cause);
    case HEADER_TEACH:
        return value_read_flag("teach", value, &settings->teach, cause);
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
    if (!value_read_line(key == HEADER_NAME ? label->name : label->hint, size, value)) {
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
        value_write_number(settings->par_seconds, out);
        break;
    case HEADER_THREAT:
        value_write_number(settings->threat_percent, out);
        break;
    case HEADER_QUOTA:
        value_write_number(settings->quota_percent, out);
        break;
    case HEADER_OUTLAST:
        value_write_number(settings->outlast_seconds, out);
        break;
    case HEADER_CALLS:
        value_write_number(settings->calls, out);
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
        if (level_goal_needs(level, NEEDS_TREASURE) || settings->finale.count == 0) {
            write_wave(content, &settings->finale, out);
        }
        break;
    default:
        write_wave(content, &settings->alarm, out);
    }
}
