/* Paths as text. Nothing here looks at the disk. */
#pragma once

#include "base/error.h"

enum {
    PATH_BYTES = 4096
};

typedef struct Path {
    char text[PATH_BYTES];
} Path;

/* Fails if the result would not fit. */
bool path_format(Path *path, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);

/* The folder that holds a file: "." for a bare name. */
Path folder_of(const char *path);

/* What follows the folder. */
const char *path_name(const char *path);

/* Where `name` leads from the folder that holds `file`. An absolute name stays as it is. */
bool path_beside(Path *path, const char *file, const char *name, Error *error);
