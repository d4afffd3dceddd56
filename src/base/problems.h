/* All that is wrong with a level, so that its maker can mend it in one go. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Messages of the form `FILE:LINE: cause`, each ended by a newline. Past a few megabytes they are
 * only counted. */
typedef struct ProblemList {
    Buffer messages;
    int32_t count, listed;
} ProblemList;

/* Starts as {.file = NAME}. */
typedef struct Problems {
    const char *file; /* the one being read; borrowed */
    ProblemList errors, warnings;
} Problems;

/* Returns false, so that a caller can `return problems_error(...)`. A line of 0 is left out. */
bool problems_error(Problems *problems, int32_t line, const char *format, ...) PRINTF_LIKE(3, 4);
void problems_warn(Problems *problems, int32_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds a message that already names its file. */
void problems_add(ProblemList *list, const Error *error);

/* Whether further messages would only be counted: a reader may as well stop. */
bool problems_are_full(const ProblemList *list);

/* Steps through a list, from an `*at` of 0. Returns false after the last message. */
bool problems_next(const ProblemList *list, size_t *at, Error *message);

/* True if there is no error; otherwise false, with the first. */
bool problems_first(const Problems *problems, Error *error);

/* True if there is no error; otherwise false, with the first and how many follow. */
bool problems_are_harmless(const Problems *problems, Error *error);

void problems_free(Problems *problems);
