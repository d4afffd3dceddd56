/* The system's regular expressions. */
#pragma once

#include <stdbool.h>

/* Whether a POSIX extended expression matches anywhere in the text. */
bool pattern_matches(const char *pattern, const char *text);
