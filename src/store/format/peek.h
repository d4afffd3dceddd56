/* The start of a file, without reading the rest. */
#pragma once

#include "base/buffer.h"

/* Fills an empty buffer with up to `most` bytes. A pipe or a device is left alone, and gives none.
 */
void file_peek(const char *path, size_t most, Buffer *start);
