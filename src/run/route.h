/* Laying out an Expedition's map. */
#pragma once

#include "base/error.h"
#include "content/content.h"
#include "sim/route_map.h"

/* The same for the same seed and hero, whose own family of perks is among the prizes. Fails if no
 * world has a boss. */
bool route_lay(RouteMap *route, const Content *content, uint64_t seed, Kind hero, Error *error);
