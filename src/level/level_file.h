/* Level files, for tools that want more than load.h gives: every problem, and a way back out. */
#pragma once

#include "level/draft.h"

/* Both read a text or Tiled level, telling which by its content, and neither checks nor stocks it.
 * They return false if no whole level came of it; one that is whole may still have errors. The
 * draft borrows the path, and is to be freed either way. */
bool level_file_read(Draft *draft, const char *path);
bool level_file_parse(Draft *draft, const void *bytes, size_t size, const char *path);

/* Whether the file is a level in any format, though it may be half made. */
bool level_file_is_recognised(const char *path);

typedef enum LevelFormat {
    LEVEL_FORMAT_TEXT,
    LEVEL_FORMAT_TMX,
    LEVEL_FORMAT_TMJ,
    LEVEL_FORMAT_UNKNOWN,
} LevelFormat;

/* By its extension. */
LevelFormat level_file_format(const char *path);

/* Writes the format that the extension names. A file that it changes stays, as PATH.bak. */
bool level_file_write(const Level *level, const char *path, Error *error);
