/* The files that lie behind a command's input: a level, save or replay, by id or by path. The input
 * may be null, for a command that has none. */
#pragma once

#include "content/catalogue.h"

/* Whether the input is the file at this path. */
bool input_is_file(Catalogue *catalogue, const char *input, const char *path);

/* Whether the file is part of the input's art: a file of the game's or its pack's, or a map's
 * tileset or image. */
bool input_draws_from(Catalogue *catalogue, const char *input, const char *path);
