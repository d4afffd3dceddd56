#include "level/ini_file.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/decode.h"
#include "base/text.h"

enum {
    INI_MAX_BYTES = 1 << 20
};

typedef struct IniReader {
    char *rest;
    int32_t line, section_line;
    IniHandler *handler;
    void *context;
    int32_t fault_line; /* of the first fault, or 0 */
    Error fault;
    const char *path;
    Buffer *faults;    /* every fault, a line each; or null */
    bool awaits_entry; /* inih has been handed a line that should be one */
} IniReader;

static const char not_an_entry[] = "expected `[section]` or `key = value`";

static void note_fault(IniReader *reader, int32_t line, const char *cause) {
    if (reader->faults != NULL) {
        Error fault;
        error_at(&fault, reader->path, line, "%s", cause);
        buffer_printf(reader->faults, "%s\n", fault.message);
    }
    if (reader->fault_line == 0 || line < reader->fault_line) {
        reader->fault_line = line;
        error_set(&reader->fault, "%s", cause);
    }
}

/* Above the first section, whatever does not start as `word =` does. */
static bool is_title(const IniReader *reader, const char *line) {
    const char *after_word = line + strcspn(line, " \t=");
    return reader->section_line == 0 && after_word[strspn(after_word, " \t")] != '=';
}

/* A comment follows a space, but `#` may itself be a value, such as the name of a key. */
static size_t length_before_comment(const char *line) {
    char last = ' ';
    const char *at = line;
    for (; *at != '\0' && *at != '\n'; at++) {
        const bool follows_space = at == line || at[-1] == ' ' || at[-1] == '\t';
        if (follows_space && (*at == ';' || (*at == '#' && strchr("=:,", last) == NULL))) {
            break;
        }
        last = (char)(*at == ' ' || *at == '\t' ? last : *at);
    }
    return (size_t)(at - line);
}

/* Copies it trimmed, and without the quotes that some put round a value. */
static const char *bare_copy(char out[INI_MAX_LINE], const char *text) {
    size_t length = strnlen(text, INI_MAX_LINE - 1);
    if (length >= 2 && text[0] == '"' && text[length - 1] == '"') {
        text++;
        length -= 2;
    }
    memcpy(out, text, length);
    out[length] = '\0';
    return text_trim(out);
}

/* inih would take an indented line for more of the last value, and a long comment for two lines,
 * so it is handed each line trimmed and bare. */
static char *next_line(char *out, int size, void *stream) {
    IniReader *reader = stream;
    if (reader->awaits_entry) {
        note_fault(reader, reader->line, not_an_entry); /* inih itself tells only of the first */
        reader->awaits_entry = false;
    }
    char *line = decode_next_line(&reader->rest);
    if (line == NULL) {
        return NULL;
    }
    reader->line++;
    line[length_before_comment(line)] = '\0';
    if (*line == '[') {
        reader->section_line = reader->line;
    }
    const size_t length = is_title(reader, line) ? 0 : strlen(line);
    const bool fits = length + 2 < (size_t)size;
    if (!fits) {
        note_fault(reader, reader->line, "the line is too long");
    }
    memcpy(out, line, fits ? length : 0);
    out[fits ? length : 0] = '\0';
    reader->awaits_entry = *out != '\0' && (*out != '[' || strchr(out, ']') == NULL);
    return out;
}

static int take_entry(void *stream, const char *section, const char *key, const char *value) {
    IniReader *reader = stream;
    reader->awaits_entry = false;
    char copies[2][INI_MAX_LINE];
    const IniEntry entry = {bare_copy(copies[0], section), key, bare_copy(copies[1], value),
                            reader->line, reader->section_line};
    Error cause = {{0}};
    if (!reader->handler(reader->context, &entry, &cause)) {
        note_fault(reader, reader->line, cause.message);
    }
    return 1;
}

bool ini_file_load(const char *path, Buffer *text, Error *error) {
    return decode_file(path, INI_MAX_BYTES, text, error);
}

bool ini_file_read_all(const char *path, IniHandler *handler, void *context, Buffer *faults,
                       Error *error) {
    Buffer text = {0};
    if (!ini_file_load(path, &text, error)) {
        buffer_free(&text);
        return false;
    }
    IniReader reader = {.rest = (char *)text.bytes,
                        .handler = handler,
                        .context = context,
                        .path = path,
                        .faults = faults};
    const int bad_line = ini_parse_stream(next_line, &reader, take_entry, &reader);
    buffer_free(&text);
    if (bad_line != 0 && reader.fault_line == 0) {
        note_fault(&reader, bad_line, bad_line < 0 ? "out of memory" : not_an_entry);
    }
    return reader.fault_line == 0 ||
           error_at(error, path, reader.fault_line, "%s", reader.fault.message);
}

bool ini_file_read(const char *path, IniHandler *handler, void *context, Error *error) {
    return ini_file_read_all(path, handler, context, NULL, error);
}

typedef struct KeySearch {
    const char *section, *key;
    int32_t key_line;     /* of its last entry, which is the one that counts; or 0 */
    int32_t section_line; /* of the section's last entry, or 0 */
} KeySearch;

static bool note_entry(void *context, const IniEntry *entry, Error *cause) {
    (void)cause;
    KeySearch *search = context;
    if (text_same_name(entry->section, search->section)) {
        search->section_line = entry->line;
        if (text_same_name(entry->key, search->key)) {
            search->key_line = entry->line;
        }
    }
    return true;
}

/* False if memory runs out. */
static bool find_key(const Buffer *text, KeySearch *search) {
    char *copy = strdup(buffer_text(text));
    IniReader reader = {.rest = copy, .handler = note_entry, .context = search};
    const bool ok = copy != NULL && ini_parse_stream(next_line, &reader, take_entry, &reader) >= 0;
    free(copy);
    return ok;
}

static const char *line_start(const char *text, int32_t line) {
    for (; line > 1; line--) {
        text += strcspn(text, "\n") + 1;
    }
    return text;
}

/* Each of these two writes the text up to and with the new entry, and returns what is to follow. */
static const char *replace_value(const char *text, const KeySearch *search, const char *value,
                                 Buffer *out) {
    const char *line = line_start(text, search->key_line);
    const char *after_key = line + strcspn(line, "=:") + 1;
    const char *comment = line + length_before_comment(line);
    buffer_append(out, text, (size_t)(after_key - text));
    buffer_printf(out, " %s%s", value, *comment == ';' || *comment == '#' ? " " : "");
    return comment;
}

static const char *add_entry(const char *text, const KeySearch *search, const char *value,
                             Buffer *out) {
    if (search->section_line == 0) {
        buffer_printf(out, "%s\n[%s]\n%s = %s", text, search->section, search->key, value);
        return "\n";
    }
    const char *line = line_start(text, search->section_line);
    const char *end = line + strcspn(line, "\n");
    buffer_append(out, text, (size_t)(end - text));
    buffer_printf(out, "\n%s = %s", search->key, value);
    return end;
}

void ini_text_set(Buffer *text, const char *section, const char *key, const char *value) {
    KeySearch search = {.section = section, .key = key};
    if (text->failed || !find_key(text, &search)) {
        text->failed = true;
        return;
    }
    Buffer edited = {0};
    const char *rest = search.key_line > 0
                           ? replace_value(buffer_text(text), &search, value, &edited)
                           : add_entry(buffer_text(text), &search, value, &edited);
    buffer_append(&edited, rest, strlen(rest));
    buffer_free(text);
    *text = edited;
}
