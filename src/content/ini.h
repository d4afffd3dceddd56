/* The one reader of INI files, as people type them: indented or not, with `=` or `:`, with quoted
 * values, and with a title above the first section.
 *
 * A comment is a line that starts with `;` or `#`, or follows ` ;` or ` # ` on a line. So `Room #3`
 * is all value, and so is anything in a quoted value.
 *
 * A value has any length, and goes on in the lines below that are indented further than its key,
 * unless they start as `[section]` or `key =` do. */
#pragma once

#include "base/problems.h"

/* All are trimmed. Compare names with text_same_name, so that letter case does not matter. A value
 * keeps its line breaks, so its Nth line is on `line` + N; ini_unwrap makes prose of it. */
typedef struct IniEntry {
    const char *section, *key, *value;
    int32_t line, section_line;
} IniEntry;

/* Called for each entry, and for each section header with `key` and `value` null. To refuse one,
 * fill in the cause alone and return false: the file and line are added. */
typedef bool IniHandler(void *context, const IniEntry *entry, Error *cause);

/* Hands over every entry, even after a bad line, and adds one error for each bad line. The text
 * has been through text_from_bytes. */
void ini_parse(const char *text, IniHandler *handler, void *context, Problems *problems);

/* The same for the file that `problems->file` names. Returns false if it cannot be read as text,
 * which is one more error. */
bool ini_read_file(IniHandler *handler, void *context, Problems *problems);

/* Reads a file's text into an empty buffer, which the caller frees either way. */
bool ini_load_text(const char *path, Buffer *text, Error *error);

/* Appends a value with its lines joined by spaces. An empty line becomes one line break. */
void ini_unwrap(const char *value, Buffer *prose);

/* The length of a line without its comment. */
size_t ini_length_before_comment(const char *line);
