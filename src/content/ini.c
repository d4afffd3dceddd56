/* inih has a fixed line buffer, takes every indented line for more of a value, and does not report
 * headers. So it is fed trimmed lines, cut to fit, and reads the names; values come from the whole
 * lines. */
#include "content/ini.h"

#define ini_parse inih_parse_path /* inih has a function of our name, which we do not call */
#include <ini.h>
#undef ini_parse
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/text_file.h"

enum {
    INI_MAX_BYTES = 1 << 20,
    MAX_SECTION_BYTES = 49, /* inih cuts a longer name short */
};

typedef struct IniReader {
    char *rest;
    int32_t lines_taken;
    IniHandler *handler;
    void *context;
    Problems *problems;
    int32_t line, section_line;
    Buffer value;
    bool is_after_header, awaits_entry;
} IniReader;

static const char blanks[] = " \t";

size_t ini_length_before_comment(const char *line) {
    const size_t length = strcspn(line, "\n");
    char last = '\0'; /* blanks aside */
    bool is_in_value = false;
    for (size_t at = 0; at < length; at++) {
        const char letter = line[at];
        /* Where a value or an item of a list starts, `#` is the name of a key or a colour. */
        const bool starts_item = last == '=' || last == ':' || last == ',';
        const bool is_hash =
            letter == '#' && !starts_item && strchr(" \t\n#", line[at + 1]) != NULL;
        if (last == '\0' ? letter == ';' || letter == '#'
                         : strchr(blanks, line[at - 1]) != NULL && (letter == ';' || is_hash)) {
            return at;
        }
        if (letter == '"' && starts_item && !is_in_value) {
            const char *closing = memchr(line + at + 1, '"', length - at - 1);
            at = closing != NULL ? (size_t)(closing - line) : at;
        }
        if (strchr(blanks, letter) == NULL) {
            is_in_value = is_in_value || starts_item;
            last = letter;
        }
    }
    return length;
}

/* Cuts the next line off the text, trimmed and without its comment. Null after the last. */
static char *take_line(IniReader *reader) {
    char *line = text_next_line(&reader->rest);
    if (line == NULL) {
        return NULL;
    }
    reader->lines_taken++;
    line[ini_length_before_comment(line)] = '\0';
    return text_trim(line);
}

static bool starts_as_key(const char *line, bool colon_is_key) {
    const char *after_word = line + strcspn(line, " \t\n=:");
    const char next = after_word[strspn(after_word, blanks)];
    return next == '=' || (next == ':' && colon_is_key);
}

/* The next line of the text that holds more than a comment, if it carries on a value. */
static const char *find_more_value(const char *text, size_t key_indent, bool colon_is_key) {
    for (; *text != '\0'; text += strcspn(text, "\n"), text += *text == '\n') {
        const char *start = text + strspn(text, blanks);
        if (strchr("\n;#", *start) == NULL) {
            const bool is_deeper = (size_t)(start - text) > key_indent;
            return is_deeper && *start != '[' && !starts_as_key(start, colon_is_key) ? text : NULL;
        }
    }
    return NULL;
}

/* Takes what follows the key, with the lines that carry it on. */
static void gather_value(IniReader *reader, const char *separator, size_t key_indent) {
    buffer_truncate(&reader->value, 0);
    buffer_printf(&reader->value, "%s", separator + 1 + strspn(separator + 1, blanks));
    /* Below one plain word, `name:` is another key; below prose or notes, it is more of them. */
    const bool is_word = reader->value.size > 0 && !strpbrk(buffer_text(&reader->value), " :");
    const bool colon_is_key = is_word || *separator == ':';
    for (const char *more; (more = find_more_value(reader->rest, key_indent, colon_is_key));) {
        while (reader->rest <= more) {
            buffer_printf(&reader->value, "\n%s", take_line(reader));
        }
    }
}

/* Returns what inih is to see of the next line, or null after the last. */
static const char *next_names(IniReader *reader) {
    const size_t indent = strspn(reader->rest, blanks);
    const char *line = take_line(reader);
    reader->line = reader->lines_taken;
    if (line == NULL || *line == '\0') {
        return line;
    }
    if (*line == '[' && strchr(line, ']') != NULL) {
        if (strcspn(line + 1, "]") > MAX_SECTION_BYTES) {
            problems_error(reader->problems, reader->line, "a section's name has at most %d bytes",
                           MAX_SECTION_BYTES);
        }
        reader->section_line = reader->line;
        reader->is_after_header = true;
        return line;
    }
    if (reader->section_line == 0 && *line != '[' && !starts_as_key(line, false)) {
        return ""; /* a title */
    }
    const char *separator = strpbrk(line, "=:");
    if (separator != NULL) {
        gather_value(reader, separator, indent);
    }
    reader->awaits_entry = true;
    return line;
}

static char *feed_inih(char *out, int size, void *stream) {
    IniReader *reader = stream;
    if (reader->awaits_entry) { /* inih itself tells only of the first bad line */
        problems_error(reader->problems, reader->line, "expected `[section]` or `key = value`");
        reader->awaits_entry = false;
    }
    /* An empty entry after each header makes inih tell the section's name. */
    const char *line = reader->is_after_header ? "=" : next_names(reader);
    if (line == NULL) {
        return NULL;
    }
    reader->is_after_header = reader->is_after_header && *line == '[';
    snprintf(out, (size_t)size - 2, "%s", line);
    return out;
}

/* Drops the one pair of quotes that some put round a value, in place. */
static char *unquote(char *text) {
    char *closing = *text == '"' ? strchr(text + 1, '"') : NULL;
    if (closing == NULL || closing[1] != '\0') {
        return text;
    }
    *closing = '\0';
    return text_trim(text + 1);
}

static int take_entry(void *stream, const char *section, const char *key, const char *cut_value) {
    (void)cut_value;
    IniReader *reader = stream;
    char name[MAX_SECTION_BYTES + 1];
    snprintf(name, sizeof name, "%s", section);
    IniEntry entry = {unquote(text_trim(name)), NULL, NULL, reader->line, reader->section_line};
    if (reader->awaits_entry) {
        entry.key = key;
        entry.value = reader->value.size > 0 ? unquote((char *)reader->value.bytes) : "";
    }
    reader->awaits_entry = false;
    Error cause = {{0}};
    if (!reader->handler(reader->context, &entry, &cause)) {
        problems_error(reader->problems, reader->line, "%s", cause.message);
    }
    return 1;
}

void ini_parse(const char *text, IniHandler *handler, void *context, Problems *problems) {
    Buffer copy = {0};
    buffer_printf(&copy, "%s\n", text);
    IniReader reader = {
        .rest = (char *)copy.bytes, .handler = handler, .context = context, .problems = problems};
    if (copy.failed || ini_parse_stream(feed_inih, &reader, take_entry, &reader) < 0 ||
        reader.value.failed) {
        problems_error(problems, 0, "out of memory");
    }
    buffer_free(&reader.value);
    buffer_free(&copy);
}

bool ini_load_text(const char *path, Buffer *text, Error *error) {
    return text_read_file(path, INI_MAX_BYTES, text, error);
}

bool ini_read_file(IniHandler *handler, void *context, Problems *problems) {
    Buffer text = {0};
    Error error;
    const bool is_text = ini_load_text(problems->file, &text, &error);
    if (is_text) {
        ini_parse(buffer_text(&text), handler, context, problems);
    } else {
        problems_add(&problems->errors, &error);
    }
    buffer_free(&text);
    return is_text;
}

void ini_unwrap(const char *value, Buffer *prose) {
    for (value += strspn(value, "\n"); *value != '\0';) {
        const size_t length = strcspn(value, "\n");
        const size_t breaks = strspn(value + length, "\n");
        buffer_append(prose, value, length);
        buffer_append(prose, breaks > 1 ? "\n" : " ", breaks > 0);
        value += length + breaks;
    }
}
