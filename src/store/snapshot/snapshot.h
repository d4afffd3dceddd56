/* A World as the bytes of a save file, and back. */
#pragma once

#include "sim/world.h"
#include "store/format/bytes.h"
#include "store/format/source.h"

void snapshot_write(Buffer *out, const Content *content, const World *world);

/* Null unless the whole of it is sound. Release it with free(). It sets the source's `content`. */
World *snapshot_read(Source *source, Reader file);

/* The same from the file that the source names. */
World *snapshot_read_file(Source *source);

/* The name of a save's run, which can be read without its pack, and on any thread. */
bool snapshot_read_run(const char *path, const Content *base, Digest *run);
