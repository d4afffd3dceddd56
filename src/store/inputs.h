/* The files that lie behind a command's input: a level, save or replay, by id or by path. The input
 * may be null, for a command that has none. */
#pragma once

#include <stdbool.h>

/* Whether the input is the file at this path. */
bool input_is_file(const char *input, const char *path);

/* Whether the file is part of the input's art: the game's atlas, or a map's tileset or image. */
bool input_draws_from(const char *input, const char *path);
