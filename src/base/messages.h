/* Errors and notices in the player's language.
 *
 * They are written in English, since they also go to the trace, to JSON and to standard error, and
 * are translated only as they are shown: by finding the format that could have made them. The
 * template takes the formats from the calls of error_set, app_notify and their like, and gives them
 * the context "message". A format that xgettext cannot see, as in `a ? b : c` or after a compound
 * literal, is marked with M_. */
#pragma once

#include "base/buffer.h"

/* The C library's causes that a player is likeliest to meet, listed here for the template. */
#define SYSTEM_MESSAGES                                                                            \
    M_("No such file or directory")                                                                \
    M_("Permission denied") M_("No space left on device") M_("Read-only file system")

/* Appends the translation. What fills its blanks is translated in turn, since it may be a cause,
 * and so is what follows a `FILE: `. Whatever has no translation stays as it is. */
void message_translate(const char *english, Buffer *out);
