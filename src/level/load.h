/* Levels and tuning from files, ready to play. */
#pragma once

#include "level/level.h"
#include "sim/tuning.h"

/* Reads a text or Tiled level, telling which by its content, and fails on its first error.
 * A level with no hero or no treasure is stocked from the seed. */
bool level_load(Level *level, const char *path, uint64_t seed, Error *error);

/* Reads a text level from memory, exactly as written: it is not checked or stocked.
 * `name` stands for the file in errors. */
bool level_from_text(Level *level, const char *text, const char *name, Error *error);

/* Reads a tuning file; a null path is the shipped one. What a kind's section leaves out is 0. */
bool tuning_load(Tuning *tuning, const char *path, Error *error);
