/* The system's failures as Errors, for the files of this folder. */
#pragma once

#include <errno.h>
#include <string.h>

#include "base/error.h"

/* Sets the error to `PATH: cause`, with the cause from errno, and returns false. */
static inline bool error_from_errno(Error *error, const char *path) {
    error_at(error, path, 0, "%s", strerror(errno));
    return false;
}
