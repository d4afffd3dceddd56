#include "content/ini_edit.h"

#include <string.h>

#include "base/text.h"
#include "content/ini.h"

typedef struct KeySearch {
    const char *section, *key;
    int32_t key_line;     /* of its last entry, which is the one that counts; or 0 */
    int32_t section_line; /* of the section's last entry, or 0 */
} KeySearch;

static bool note_entry(void *context, const IniEntry *entry, Error *cause) {
    (void)cause;
    KeySearch *search = context;
    if (entry->key != NULL && text_same_name(entry->section, search->section)) {
        search->section_line = entry->line;
        if (text_same_name(entry->key, search->key)) {
            search->key_line = entry->line;
        }
    }
    return true;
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
    const char *comment = line + ini_length_before_comment(line);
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
    if (text->failed) {
        return;
    }
    Problems ignored = {.file = ""};
    ini_parse(buffer_text(text), note_entry, &search, &ignored);
    problems_free(&ignored);
    Buffer edited = {0};
    const char *rest = search.key_line > 0
                           ? replace_value(buffer_text(text), &search, value, &edited)
                           : add_entry(buffer_text(text), &search, value, &edited);
    buffer_append(&edited, rest, strlen(rest));
    buffer_free(text);
    *text = edited;
}
