/* A translation is typed by hand, and printf trusts its format. */
#pragma once

#include <stdbool.h>

/* Whether `format` is safe with the arguments that `original` takes. It may reorder them, as in
 * `%2$s`, and leave out the last ones. */
bool printf_arguments_suit(const char *format, const char *original);
