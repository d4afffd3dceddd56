/* From one level of a run to the next. */
#pragma once

#include "run/run.h"

/* The next level's World, with all that the heroes carry into it, but not yet started. */
World *deeper_build(const Run *run, Error *error);
