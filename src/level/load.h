/* Levels from files, ready to play. */
#pragma once

#include "level/level.h"

/* Reads a text or Tiled level, telling which by its content, and fails on its first error.
 * A level with no hero or no treasure is populated from the seed. */
bool level_load(Level *level, const Content *content, const char *path, uint64_t seed,
                Error *error);

/* The same for a file of a pack, such as "levels/landing.txt". It reaches no file outside it. */
bool level_load_packed(Level *level, const Content *content, const PackFiles *files,
                       const char *name, uint64_t seed, Error *error);

/* Reads a text level from memory, exactly as written: it is not checked or populated.
 * `name` stands for the file in errors. */
bool level_from_text(Level *level, const Content *content, const char *text, const char *name,
                     Error *error);
