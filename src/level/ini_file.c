#include "level/ini_file.h"

#include <ini.h>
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
static void cut_comment(char *line) {
    char last = ' ';
    for (char *at = line; *at != '\0'; at++) {
        const bool follows_space = at == line || at[-1] == ' ' || at[-1] == '\t';
        if (follows_space && (*at == ';' || (*at == '#' && strchr("=:,", last) == NULL))) {
            *at = '\0';
            return;
        }
        last = (char)(*at == ' ' || *at == '\t' ? last : *at);
    }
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
    cut_comment(line);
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

bool ini_file_read_all(const char *path, IniHandler *handler, void *context, Buffer *faults,
                       Error *error) {
    Buffer text = {0};
    if (!decode_file(path, INI_MAX_BYTES, &text, error)) {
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
