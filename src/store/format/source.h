/* The file that is being read, and why it was refused. */
#pragma once

#include "base/error.h"

typedef struct Source {
    const char *name;
    Error *error;
    bool is_newer; /* nothing is wrong with it, so it must be left as it is */
} Source;

/* All return false. */
bool source_damaged(Source *source, const char *format, ...) PRINTF_LIKE(2, 3);
bool source_impossible(Source *source, const char *format, ...) PRINTF_LIKE(2, 3);
bool source_newer(Source *source);
bool source_out_of_memory(Source *source);
