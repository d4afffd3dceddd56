/* What the tests of each release's frozen files share. */
#pragma once

#include "run/run.h"
#include "testing.h"

extern Error error;

#define assert_done(call)                                                                          \
    if (!(call)) {                                                                                 \
        fail_msg("%s", error.message);                                                             \
    }

Path frozen_path(const char *release, const char *folder, const char *name, const char *extension);

/* It plays on, and can be saved again. What happens is for the rules of the day to say. */
void assert_goes_on(Run *run);
