#include "app/next.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/language.h"

Next next_dialog(Dialog dialog, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(dialog.text, sizeof dialog.text, format, arguments);
    va_end(arguments);
    return (Next){.opens = {SCREEN_DIALOG}, .dialog = dialog};
}

Next next_problem(const char *title, const Error *error) {
    return next_dialog((Dialog){.title = title, .is_problem = true, .choices = {_("Back")}}, "%s",
                       error->message);
}
