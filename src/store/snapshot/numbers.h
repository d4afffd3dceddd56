/* A World's tuning, as it is stored. */
#pragma once

#include "sim/tuning.h"
#include "store/format/bytes.h"
#include "store/format/source.h"

void numbers_write(Buffer *out, const Tuning *tuning);

/* The kinds and fields that a file is too old to have are taken from the shipped tuning. */
bool numbers_read(Source *source, Reader *reader, Tuning *tuning);
