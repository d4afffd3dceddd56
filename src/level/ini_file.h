/* INI files as people save them: in any encoding of base/decode.h, indented or not, with `=` or
 * `:`, with quoted values, with comments after `;` or `#`, and with a title above the first
 * section. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* All are trimmed. Compare names with text_same_name, so that letter case does not matter. */
typedef struct IniEntry {
    const char *section, *key, *value;
    int32_t line, section_line;
} IniEntry;

/* To refuse an entry, fill in the cause alone and return false: the file and line are added. */
typedef bool IniHandler(void *context, const IniEntry *entry, Error *cause);

/* Hands over every entry, even after a bad line, and then fails with the first fault. */
bool ini_file_read(const char *path, IniHandler *handler, void *context, Error *error);

/* The same, and appends a line to `faults` for each bad line of the file. */
bool ini_file_read_all(const char *path, IniHandler *handler, void *context, Buffer *faults,
                       Error *error);

/* Reads the file's text into an empty buffer, which the caller frees either way. */
bool ini_file_load(const char *path, Buffer *text, Error *error);

/* Gives a key a value in such text, adding the key and its section if need be. All other lines, and
 * the comment on this one, stay as they were typed. */
void ini_text_set(Buffer *text, const char *section, const char *key, const char *value);
