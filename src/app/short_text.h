/* A line of text to show, passed by value. */
#pragma once

#include <stdarg.h>

#include "base/error.h"

typedef struct ShortText {
    char text[1024];
} ShortText;

/* What does not fit is cut, and a control character becomes `?`. */
ShortText short_text(const char *format, ...) PRINTF_LIKE(1, 2);
ShortText short_text_from(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* An error or a notice in the player's language. It keeps its line breaks. */
ShortText short_text_of_message(const char *english);
