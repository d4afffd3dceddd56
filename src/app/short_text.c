#include "app/short_text.h"

#include <stdio.h>

#include "base/messages.h"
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

ShortText short_text_of_message(const char *english) {
    Buffer translation = {0};
    message_translate(english, &translation);
    ShortText shown;
    snprintf(shown.text, sizeof shown.text, "%s", buffer_text(&translation));
    buffer_free(&translation);
    return shown;
}
