/* One word from each row of a table, stored as its steps from row to row. What stands still, or
 * counts, or moves at a steady speed, takes a few bytes however many rows there are. */
#pragma once

#include "store/format/bytes.h"

/* The words are `stride` bytes apart. Returns whether any is not 0. */
bool column_write(Buffer *out, const char *first, size_t stride, size_t count);
void column_read(Reader *reader, char *first, size_t stride, size_t count);
