/* Lines of squares, and whether one square can be seen from another. */
#pragma once

#include "sim/map/map.h"

/* The square so many steps along the line, from 0 (`from`) to point_steps(from, to) (`to`).
 * The line back passes through the same squares. */
Point line_square(Point from, Point to, int32_t step);

/* Whether no wall lies between the two; the ends themselves do not count. It is symmetric. */
bool map_has_sight(const Map *map, Point from, Point to);

/* Whether a walker could follow the line, step by step. */
bool map_has_walk(const Map *map, Point from, Point to);
