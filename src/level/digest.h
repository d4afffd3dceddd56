/* Telling levels apart by what is in them. */
#pragma once

#include "level/level.h"

Digest level_digest(const Level *level);

/* Parts of it. */
void digest_add_settings(Digest *digest, const Content *content, const LevelSettings *settings,
                         const Map *map);
void digest_add_points(Digest *digest, const Point *points, int32_t count);
