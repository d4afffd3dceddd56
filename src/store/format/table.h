/* Arrays of structs, stored by their schema a field at a time. A record is a table of one row. */
#pragma once

#include "store/format/bytes.h"
#include "store/format/schema.h"

void table_write(Buffer *out, const Schema *schema, const void *rows, int32_t count);

/* Exactly `count` rows, into memory that is all zero. Their ranges are checked. */
bool table_read(Source *source, Reader *reader, const Schema *schema, void *rows, int32_t count);

/* The same for any number up to `most`, which replace what the buffer held. */
bool table_read_rows(Source *source, Reader *reader, const Schema *schema, int32_t most,
                     Buffer *rows);
