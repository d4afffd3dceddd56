/* The file that is being read, and why it was refused. */
#pragma once

#include "content/catalogue.h"

typedef struct Names Names;

typedef struct Source {
    const char *name;
    Error *error;
    /* Its things are those of `content`. Where that is null, it is sought in the catalogue. */
    const Content *content;
    Catalogue *catalogue;
    const Names *names; /* once they are read; without them, its numbers are today's */
    bool is_intact; /* it cannot be read here, but nothing is wrong with it: leave it as it is */
} Source;

/* All return false. */
bool source_damaged(Source *source, const char *format, ...) PRINTF_LIKE(2, 3);
bool source_impossible(Source *source, const char *format, ...) PRINTF_LIKE(2, 3);
bool source_needs(Source *source, const char *format, ...) PRINTF_LIKE(2, 3);
bool source_newer(Source *source);
bool source_out_of_memory(Source *source);
