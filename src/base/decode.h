/* Text as people save it, made into the one form that the readers know. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Replaces UTF-8, UTF-16 or Windows-1252, with or without a byte order mark and with any kind of
 * line ending, by UTF-8 whose lines end in `\n`. Refuses what is not text, or comes to more than
 * `limit` bytes. `name` stands for the file in errors. */
bool decode_text(Buffer *text, size_t limit, const char *name, Error *error);

/* Reads a file into an empty buffer and decodes it. The caller frees the buffer either way. */
bool decode_file(const char *path, size_t limit, Buffer *text, Error *error);

/* Cuts the next line off decoded text, in place, and trims it. A no-break space, as left by a
 * copy from a web page, becomes a plain one. Returns null after the last line. */
char *decode_next_line(char **rest);
