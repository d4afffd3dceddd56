#include "app/short_text.h"

#include <stdio.h>

#include "base/text.h"

ShortText short_text_from(const char *format, va_list arguments) {
    char draft[2 * sizeof(ShortText)];
    ShortText line;
    const int length = vsnprintf(draft, sizeof draft, format, arguments);
    text_copy(line.text, sizeof line.text, length < 0 ? format : draft);
    return line;
}

ShortText short_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const ShortText line = short_text_from(format, arguments);
    va_end(arguments);
    return line;
}
