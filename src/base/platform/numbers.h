/* strtod follows the locale, which a program that links the library may have set. */
#pragma once

#include <stdbool.h>

/* Does the work with `.` as this thread's decimal point. False if the work fails, or if memory runs
 * out before it. */
bool with_plain_numbers(bool (*work)(void *context), void *context);
