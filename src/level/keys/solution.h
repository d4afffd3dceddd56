/* A trick shot's `solution`, as it is typed: `call 12 7 right, punch up, dash left`. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "sim/settings.h"

/* `origin` is the Level's. A bad value leaves the solution as it was. */
bool solution_read(const char *text, Point origin, TrickMove solution[MOST_MOVES], Error *cause);
void solution_write(const TrickMove solution[MOST_MOVES], Buffer *out);
