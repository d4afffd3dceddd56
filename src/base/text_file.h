/* Text as people save it, made into the one form that the readers know. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Checks that the bytes are UTF-8, drops byte order marks and zero-width spaces, and makes each
 * line end in `\n`, in place. Any other encoding is refused, never guessed at. `file` stands for
 * the text in errors. */
bool text_from_bytes(Buffer *text, const char *file, Error *error);

/* The same for a file, read into an empty buffer. The caller frees the buffer either way. */
bool text_read_file(const char *path, size_t limit, Buffer *text, Error *error);

/* Cuts the next line off such text, in place. A no-break space, as left by a copy from a web page,
 * becomes a plain one. Returns null after the last line. */
char *text_cut_line(char **rest);

/* The same, trimmed. */
char *text_next_line(char **rest);
