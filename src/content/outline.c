#include "content/outline.h"

#include <string.h>

#include "base/text.h"
#include "base/text_file.h"
#include "content/ini.h"
#include "content/keys.h"

typedef struct OutlineReader {
    DataOutline *outline;
    Content *content;
    const char *file;
} OutlineReader;

static void add_section(OutlineReader *reader, const IniEntry *entry) {
    char word[ID_BYTES];
    const size_t length = strcspn(entry->section, " \t");
    text_copy(word, length < sizeof word ? length + 1 : sizeof word, entry->section);
    const char *name = entry->section + length + strspn(entry->section + length, " \t");
    const DataSection section = {content_keep_text(reader->content, word),
                                 content_keep_text(reader->content, name),
                                 reader->file,
                                 entry->line,
                                 ROW_COUNT(DataEntry, reader->outline->entries),
                                 0};
    buffer_append(&reader->outline->sections, &section, sizeof section);
}

static bool take_entry(void *context, const IniEntry *entry, Error *cause) {
    OutlineReader *reader = context;
    DataOutline *outline = reader->outline;
    if (entry->key == NULL) {
        add_section(reader, entry);
        return true;
    }
    if (entry->section_line == 0) {
        return error_set(cause, "`%s` needs a section above it, such as [pack]", entry->key);
    }
    const DataEntry kept = {content_keep_text(reader->content, entry->key),
                            content_keep_text(reader->content, entry->value), entry->line};
    buffer_append(&outline->entries, &kept, sizeof kept);
    if (outline->entries.failed || outline->sections.failed) {
        return error_set(cause, "out of memory");
    }
    ROWS(DataSection, outline->sections)
    [ROW_COUNT(DataSection, outline->sections) - 1].entry_count++;
    return true;
}

static bool is_data_file(const char *name) {
    return strchr(name, '/') == NULL && pack_name_ends(name, ".ini");
}

static bool read_text(const Content *content, const char *name, const char *file, size_t *room,
                      Buffer *text, Error *error) {
    if (!pack_files_read(content->files, name, PACK_MAX_DATA_BYTES, text, error)) {
        return false;
    }
    if (text->size > *room) {
        return error_at(error, file, 0,
                        "the pack's .ini files are past the limit of %d bytes together",
                        PACK_MAX_DATA_BYTES);
    }
    *room -= text->size;
    return text_from_bytes(text, file, error);
}

void outline_read(DataOutline *outline, Content *content, Problems *problems) {
    size_t room = PACK_MAX_DATA_BYTES;
    for (int32_t i = 0; i < pack_files_count(content->files); i++) {
        const char *name = pack_files_name(content->files, i);
        Path path;
        Error error;
        Buffer text = {0};
        if (!is_data_file(name)) {
            continue;
        }
        if (path_format(&path, &error, "%s/%s", pack_files_path(content->files), name) &&
            read_text(content, name, path.text, &room, &text, &error)) {
            problems->file = content_keep_text(content, path.text);
            ini_parse(buffer_text(&text), take_entry,
                      &(OutlineReader){outline, content, problems->file}, problems);
        } else {
            problems_add(&problems->errors, &error);
        }
        buffer_free(&text);
    }
}

void outline_free(DataOutline *outline) {
    buffer_free(&outline->sections);
    buffer_free(&outline->entries);
}
