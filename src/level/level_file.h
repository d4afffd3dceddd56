/* Level files, for tools that want more than load.h gives: every problem, and a way back out. */
#pragma once

#include "level/draft.h"

/* Each reads a text or Tiled level, telling which by its content, and neither checks nor populates
 * it. They return false if no whole level came of it; one that is whole may still have errors. The
 * draft borrows the path or the files, and is to be freed either way. */
bool level_file_read(Draft *draft, const Content *content, const char *path);
bool level_file_parse(Draft *draft, const Content *content, const void *bytes, size_t size,
                      const char *path);

/* `name` is within the pack, such as "levels/landing.txt". No file outside the pack is read, but
 * for the tileset of the game's own starter kit. */
bool level_file_read_packed(Draft *draft, const Content *content, const PackFiles *files,
                            const char *name);

/* Whether the file is a level in any format, though it may be half made. */
bool level_file_is_recognised(const Content *content, const char *path);

typedef enum LevelFormat {
    LEVEL_FORMAT_TEXT,
    LEVEL_FORMAT_TMX,
    LEVEL_FORMAT_TMJ,
    LEVEL_FORMAT_UNKNOWN,
} LevelFormat;

/* By its extension. */
LevelFormat level_file_format(const char *path);

/* Whether its extension is one that levels have, or that a spreadsheet gives them. */
bool level_file_is_named(const char *path);

/* Writes the format that the extension names. A file that it changes stays, as PATH.bak. */
bool level_file_write(const Level *level, const char *path, Error *error);
