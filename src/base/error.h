/* A function that can fail returns false or null and fills in the caller's Error. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/* One printable line of UTF-8, as `FILE:LINE: cause` where there is a file. */
typedef struct Error {
    char message[1024];
} Error;

/* Both accept a null error, and return false so that a caller can `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* A line of 0 is left out. */
bool error_at(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);
