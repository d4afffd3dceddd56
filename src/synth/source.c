#include "synth/source.h"

#include <string.h>

#include "base/text.h"
#include "content/ini.h"

typedef struct SourceReader {
    SourceHandler *handler;
    void *user;
    Problems *problems;
} SourceReader;

static bool take_line(SourceReader *reader, SourceEntry *entry) {
    word_split(entry->rest, ';'); /* here a comment needs no space before it */
    if (!reader->handler(reader->user, entry)) {
        return false;
    }
    const char *extra = entry_word(entry);
    return *extra == '\0' || ENTRY_FAIL(entry, "unexpected '%s'", extra);
}

static bool take_entry(void *context, const IniEntry *from, Error *cause) {
    SourceReader *reader = context;
    if (from->key == NULL) {
        return true;
    }
    Buffer value = {0};
    buffer_append(&value, from->value, strlen(from->value) + 1);
    char *rest = (char *)value.bytes;
    for (int line = from->line; rest != NULL; line++) {
        Error error;
        SourceEntry entry = {reader->problems->file,
                             line,
                             from->section_line,
                             from->section,
                             from->key,
                             rest,
                             &error};
        rest = word_split(rest, '\n');
        const bool is_gap = *entry.rest == '\0' && rest != NULL;
        if (!is_gap && !take_line(reader, &entry)) {
            problems_add(&reader->problems->errors, &error);
        }
    }
    const bool ok = !value.failed || error_set(cause, "out of memory");
    buffer_free(&value);
    return ok;
}

void source_read(const char *text, SourceHandler *handler, void *user, Problems *problems) {
    ini_parse(text, take_entry, &(SourceReader){handler, user, problems}, problems);
}

bool entry_is(const SourceEntry *entry, const char *key) {
    return text_same_name(entry->key, key);
}

char *entry_word(SourceEntry *entry) {
    char *word = entry->rest + strspn(entry->rest, " \t");
    entry->rest = word + strcspn(word, " \t");
    if (*entry->rest != '\0') {
        *entry->rest++ = '\0';
    }
    return word;
}

/* Not strtof, whose decimal point is the locale's. */
static bool parse_decimal(const char *word, float *value) {
    const float sign = *word == '-' ? -1.0F : 1.0F;
    float digits = 0;
    float scale = 1;
    bool any = false;
    bool fraction = false;
    for (const char *at = word + (*word == '-' || *word == '+'); *at != '\0'; at++) {
        if (*at == '.' && !fraction) {
            fraction = true;
        } else if (*at >= '0' && *at <= '9') {
            digits = digits * 10 + (float)(*at - '0');
            scale *= fraction ? 10.0F : 1.0F;
            any = true;
        } else {
            return false;
        }
    }
    *value = sign * digits / scale;
    return any;
}

bool entry_parse(SourceEntry *entry, const char *word, const char *what, float low, float high,
                 float *value) {
    if (parse_decimal(word, value) && *value >= low && *value <= high) {
        return true;
    }
    return ENTRY_FAIL(entry, "%s must be a number from %g to %g, not '%s'", what, low, high, word);
}

bool entry_number(SourceEntry *entry, const char *what, float low, float high, float *value) {
    return entry_parse(entry, entry_word(entry), what, low, high, value);
}

bool entry_integer(SourceEntry *entry, const char *what, int32_t low, int32_t high,
                   int32_t *value) {
    const char *word = entry_word(entry);
    return text_to_int(word, low, high, value) ||
           ENTRY_FAIL(entry, "%s must be a whole number from %d to %d, not '%s'", what, low, high,
                      word);
}

char *word_split(char *word, char separator) {
    char *at = strchr(word, separator);
    if (at == NULL) {
        return NULL;
    }
    *at = '\0';
    return at + 1;
}
