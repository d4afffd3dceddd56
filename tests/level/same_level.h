/* Comparing levels. The fuzz targets use this too, so it knows nothing of cmocka. */
#pragma once

#include "level/level_file.h"

/* Everything but the id, the art and the lines; `difference` gets the first that differs. */
bool same_level(const Level *a, const Level *b, Error *difference);

/* Whether it is the same when written in that format and read back. */
bool survives_format(const Level *level, LevelFormat format, Error *difference);
