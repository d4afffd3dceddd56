#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

/* Longer than a message, so that text_copy shortens it and not vsnprintf, which would split a
 * character. */
enum {
    DRAFT_BYTES = sizeof(Error) + UTF8_MAX_BYTES
};

bool error_set(Error *error, const char *format, ...) {
    if (error == NULL) {
        return false;
    }
    char draft[DRAFT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(draft, sizeof draft, format, arguments);
    va_end(arguments);
    text_copy(error->message, sizeof error->message, length < 0 ? format : draft);
    return false;
}

bool error_at(Error *error, const char *file, int line, const char *format, ...) {
    char draft[DRAFT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(draft, sizeof draft, format, arguments);
    va_end(arguments);

    /* However long the path is, there is room for the cause. */
    char place[sizeof(Error) / 2];
    text_copy(place, sizeof place, file);
    const char *cause = length < 0 ? format : draft;
    return line > 0 ? error_set(error, "%s:%d: %s", place, line, cause)
                    : error_set(error, "%s: %s", place, cause);
}
