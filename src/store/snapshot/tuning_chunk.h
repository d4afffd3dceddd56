/* A World's tuning, as it is stored. */
#pragma once

#include "sim/tuning.h"
#include "store/format/bytes.h"
#include "store/format/source.h"

void tuning_chunk_write(Buffer *out, const Tuning *tuning);

/* The kinds and fields that a file is too old to have are taken from the shipped tuning. */
bool tuning_chunk_read(Source *source, Reader *reader, Tuning *tuning);
