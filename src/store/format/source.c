#include "store/format/source.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/translatable.h"

PRINTF_LIKE(3, 0)
static void refuse(Source *source, const char *verdict, const char *format, va_list arguments) {
    Error cause;
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    error_at(source->error, source->name, 0, "%s: %s", verdict, cause.message);
}

bool source_damaged(Source *source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    refuse(source, "damaged", format, arguments);
    va_end(arguments);
    return false;
}

bool source_impossible(Source *source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    refuse(source, "impossible contents", format, arguments);
    va_end(arguments);
    return false;
}

bool source_needs(Source *source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    refuse(source, M_("cannot be played, and has been left as it is"), format, arguments);
    va_end(arguments);
    source->is_intact = true;
    return false;
}

bool source_newer(Source *source) {
    source->is_intact = true;
    return error_at(source->error, source->name, 0,
                    "made by a newer release of Saucerfall; it has been left as it is");
}

bool source_out_of_memory(Source *source) {
    return error_at(source->error, source->name, 0, "out of memory");
}
