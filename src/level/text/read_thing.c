/* One line of [things]: `KIND COLUMN ROW key=value ...`. */
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "level/keys/setting.h"
#include "level/text/text_level.h"
#include "level/text/typing.h"

/* Leaves one space between fields, and none round the punctuation inside one. */
static void tidy_spaces(char *text) {
    static const char tight[] = "=:,;";
    char *to = text;
    for (const char *from = text; *from != '\0';) {
        const size_t spaces = strspn(from, " \t");
        from += spaces;
        if (spaces == 0) {
            *to++ = *from++;
        } else if (to > text && strchr(tight, to[-1]) == NULL && strchr(tight, *from) == NULL) {
            *to++ = ' ';
        }
    }
    *to = '\0';
}

static char *cut_at(char **rest, char *end) {
    char *field = *rest;
    *rest = *end == '\0' ? end : end + 1;
    *end = '\0';
    return field;
}

/* A kind may be several words, as in `Web Spider`. It runs up to the first number. */
static const char *take_kind(char **rest) {
    char *end = *rest + strcspn(*rest, " ,;");
    while (*end != '\0' && strchr("0123456789+-", end[1]) == NULL) {
        end += 1 + strcspn(end + 1, " ,;");
    }
    return cut_at(rest, end);
}

static bool take_coordinate(char **rest, int32_t *value) {
    return text_to_int(cut_at(rest, *rest + strcspn(*rest, " ,;")), INT32_MIN, INT32_MAX, value);
}

/* A value may be several words, as in `repair kit`. It runs up to the word before the next `=`. */
static const char *take_value(char **rest) {
    char *end = *rest + strcspn(*rest, "=:");
    char *gap = end;
    while (*end != '\0' && gap > *rest && strchr(" ,;", *gap) == NULL) {
        gap--;
    }
    return cut_at(rest, gap > *rest ? gap : end);
}

static bool read_setting(const Content *content, Placement *placement, char **rest, uint32_t *seen,
                         Error *cause) {
    char *separator = *rest + strcspn(*rest, "=:");
    if (*separator == '\0') {
        return error_set(cause, "expected a setting such as `health=20`, not `%.60s`",
                         cut_at(rest, separator));
    }
    const char *name = cut_at(rest, separator);
    const char *value = take_value(rest);
    const int32_t key = text_find_name(name, setting_keys, SETTING_COUNT);
    if (key < 0) {
        return error_set(cause, "unknown setting `%.60s`%s", name,
                         nearest_suggestion(nearest_of(name, setting_keys, SETTING_COUNT)).text);
    }
    if ((*seen & 1U << key) != 0) {
        return error_set(cause, "`%s` is set twice", setting_keys[key]);
    }
    *seen |= 1U << key;
    return setting_read(content, placement, (SettingKey)key, value, cause);
}

bool text_level_is_thing(const Content *content, const char *text) {
    char start[64] = "";
    memcpy(start, text, strnlen(text, sizeof start - 1));
    tidy_spaces(start);
    char *rest = start;
    int32_t column = 0;
    return piece_is_known(piece_find(content, take_kind(&rest))) && take_coordinate(&rest, &column);
}

/* A `#` starts a comment. So does a `;` after a space, unless a route's next square or a setting
 * follows it. False if there is none. */
static bool cut_comment(char *text) {
    for (char *at = strpbrk(text, ";#"); at != NULL; at = strpbrk(at + 1, ";#")) {
        const bool follows_space = at > text && (at[-1] == ' ' || at[-1] == '\t');
        const char *next = at + 1 + strspn(at + 1, " \t");
        const bool is_square = strspn(next, "0123456789+-") > 0;
        const char *after_word = next + strcspn(next, " \t=;");
        const bool is_setting = after_word[strspn(after_word, " \t")] == '=';
        if (*at == '#' || (follows_space && !is_square && !is_setting)) {
            /* In a spreadsheet it had a cell of its own. */
            at -= at > text && (at[-1] == ',' || at[-1] == ';');
            *at = '\0';
            return true;
        }
    }
    return false;
}

bool text_level_read_thing(Draft *draft, char *text, int32_t line) {
    Problems *problems = &draft->problems;
    text = typing_make_plain(text);
    draft->unkept.comments += cut_comment(text);
    if (*text == '\0') {
        return true;
    }
    tidy_spaces(text);
    const char *name = take_kind(&text);
    Placement placement = {.piece = piece_find(draft->content, name), .line = line};
    if (!take_coordinate(&text, &placement.square.x) ||
        !take_coordinate(&text, &placement.square.y)) {
        problems_error(problems, line, "expected a kind, a column and a row, as in `goblin 3 2`");
        return true;
    }
    if (!piece_is_known(placement.piece)) {
        problems_error(problems, line, "unknown kind `%.60s`%s", name,
                       piece_suggestion(draft->content, name).text);
    } else if (placement.piece.kind == KIND_NONE && *text != '\0') {
        problems_error(problems, line, "%s is a tile, and takes no settings",
                       piece_name(draft->content, placement.piece));
    }
    for (uint32_t seen = 0; *text != '\0' && !problems_are_full(&problems->errors);) {
        Error cause;
        if (!read_setting(draft->content, &placement, &text, &seen, &cause)) {
            problems_error(problems, line, "%s", cause.message);
        }
    }
    return !piece_is_known(placement.piece) || draft_place(draft, &placement);
}
