/* Whether a World whose numbers are each in range also makes sense as a whole. */
#pragma once

#include "sim/world.h"
#include "store/format/source.h"

bool world_validate(Source *source, const World *world);
