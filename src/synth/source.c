#include "synth/source.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "base/decode.h"
#include "base/text.h"

enum {
    MAX_FILE_BYTES = 1 << 20
};

typedef struct Reader {
    const char *path, *next;
    int line;
    EntryHandler *handler;
    void *user;
    Error *error;
    bool failed;
} Reader;

/* Feeds inih a line at a time, which is how an entry comes to know its line. */
static char *read_line(char *out, int size, void *stream) {
    Reader *reader = stream;
    if (reader->failed || *reader->next == '\0') {
        return NULL;
    }
    reader->line++;
    const size_t length = strcspn(reader->next, "\n");
    if (length >= (size_t)size) {
        reader->failed = !error_at(reader->error, reader->path, reader->line, "line is too long");
        return NULL;
    }
    memcpy(out, reader->next, length);
    out[length] = '\0';
    reader->next += length + (reader->next[length] == '\n');
    return out;
}

static int take_entry(void *user, const char *section, const char *key, const char *value) {
    Reader *reader = user;
    char words[SOURCE_LINE_BYTES];
    snprintf(words, sizeof words, "%s", value);
    word_split(words, ';'); /* inih leaves the comment on an indented line */
    Entry entry = {reader->path, reader->line, section, key, words, reader->error};
    if (!reader->handler(reader->user, &entry)) {
        reader->failed = true;
        return 0;
    }
    const char *extra = entry_word(&entry);
    if (*extra != '\0') {
        reader->failed = !ENTRY_FAIL(&entry, "unexpected '%s'", extra);
    }
    return !reader->failed;
}

bool source_read(const char *path, EntryHandler *handler, void *user, Error *error) {
    Buffer text = {0};
    if (!decode_file(path, MAX_FILE_BYTES, &text, error)) {
        buffer_free(&text);
        return false;
    }
    Reader reader = {path, buffer_text(&text), 0, handler, user, error, false};
    const int bad_line = ini_parse_stream(read_line, &reader, take_entry, &reader);
    buffer_free(&text);
    if (bad_line != 0 && (!reader.failed || bad_line < reader.line)) {
        return error_at(error, path, bad_line, "expected '[name]' or 'key = value'");
    }
    return !reader.failed;
}

bool entry_is(const Entry *entry, const char *key) {
    return text_same_name(entry->key, key);
}

char *entry_word(Entry *entry) {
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

bool entry_parse(Entry *entry, const char *word, const char *what, float low, float high,
                 float *value) {
    if (parse_decimal(word, value) && *value >= low && *value <= high) {
        return true;
    }
    return ENTRY_FAIL(entry, "%s must be a number from %g to %g, not '%s'", what, low, high, word);
}

bool entry_number(Entry *entry, const char *what, float low, float high, float *value) {
    return entry_parse(entry, entry_word(entry), what, low, high, value);
}

bool entry_integer(Entry *entry, const char *what, int32_t low, int32_t high, int32_t *value) {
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
