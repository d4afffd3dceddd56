/* A map's cells, for saves and replays: all the grounds, then all the tops, then all the wear. */
#pragma once

#include "sim/ids.h"
#include "store/format/bytes.h"
#include "store/format/source.h"

void cells_write(Buffer *out, const Cell *cells, int32_t count);
bool cells_read(Source *source, Reader *reader, Cell *cells, int32_t count);

/* Whether the ground is a ground, and the top is a top. */
bool cell_is_possible(const Content *content, Cell cell);
