#include "level/keys/value.h"

#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "sim/scene.h"

enum {
    MAX_SECONDS = 24 * 60 * 60
};

const char *value_take_word(const char **rest, const char *stops, char word[VALUE_WORD_BYTES]) {
    *rest += strspn(*rest, " \t\n");
    const size_t length = strcspn(*rest, stops);
    const size_t kept = length < VALUE_WORD_BYTES ? length : VALUE_WORD_BYTES - 1;
    memcpy(word, *rest, kept);
    word[kept] = '\0';
    *rest += length;
    return text_trim(word);
}

/* Reads the digits at `*rest`, with the `.0` or `.00` that a spreadsheet may add, and any spaces.
 */
static bool take_number(const char **rest, int32_t *number) {
    char digits[VALUE_WORD_BYTES] = "";
    const size_t length = strspn(*rest, "+-0123456789");
    memcpy(digits, *rest, length < sizeof digits ? length : 0);
    *rest += length;
    const size_t zeros = **rest == '.' ? strspn(*rest + 1, "0") : 0;
    *rest += zeros == 1 || zeros == 2 ? zeros + 1 : 0;
    *rest += strspn(*rest, " ");
    return text_to_int(digits, 0, INT32_MAX, number);
}

bool value_read_amount(const char *key, const char *value, const char *unit, int32_t high,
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

bool value_read_number(const char *key, const char *value, int32_t high, int32_t *field,
                       Error *cause) {
    return value_read_amount(key, value, "", high, field, cause);
}

/* The seconds in a unit such as `min`; with none, 1; and 0 for a word that is no unit. */
static int32_t take_time_unit(const char **rest) {
    static const char *const units[] = {"m", "min", "mins", "minute", "minutes", "",
                                        "s", "sec", "secs", "second", "seconds"};
    char word[VALUE_WORD_BYTES];
    const int32_t index =
        text_find_name(value_take_word(rest, "0123456789", word), units, COUNT_OF(units));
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

bool value_read_time(const char *key, const char *value, int32_t *field, Error *cause) {
    bool is_clock_time = false;
    const int64_t seconds = seconds_in(value, &is_clock_time);
    if (is_clock_time) {
        return error_set(
            cause,
            "`%.60s` may be what a spreadsheet made of minutes and seconds; give `%s` in seconds",
            value, key);
    }
    if (seconds < 0 || seconds > MAX_SECONDS) {
        return error_set(
            cause, "`%s` must be a time such as `90` or `1:30`, up to %d seconds, not `%.60s`", key,
            MAX_SECONDS, value);
    }
    *field = (int32_t)seconds;
    return true;
}

bool value_read_flag(const char *key, const char *value, int32_t *field, Error *cause) {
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

bool value_read_line(char *out, size_t size, const char *value) {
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

bool value_read_name(const Content *content, Subset subset, const char *word, int32_t *id,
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

void value_write_number(int32_t number, Buffer *out) {
    if (number != 0) {
        buffer_printf(out, "%d", number);
    }
}
