/* A World as the bytes of a save file, and back. */
#pragma once

#include "sim/world.h"
#include "store/format/bytes.h"
#include "store/format/source.h"

void snapshot_write(Buffer *out, const World *world);

/* Null unless the whole of it is sound. Release it with free(). */
World *snapshot_read(Source *source, Reader file);

/* The same from the file that the source names. */
World *snapshot_read_file(Source *source);
