/* A World as the bytes of a save file, and back. */
#pragma once

#include "run/run.h"
#include "sim/world.h"
#include "store/format/bytes.h"
#include "store/format/source.h"

void snapshot_write(Buffer *out, const Content *content, const World *world);

/* Fills in the Run only if the whole file is sound. It sets the source's `content`. */
bool snapshot_read(Source *source, Reader file, Run *run);

/* The same from the file that the source names. */
bool snapshot_read_file(Source *source, Run *run);

/* The name of a save's run, which can be read without its pack, and on any thread. */
bool snapshot_read_run(const char *path, const Content *base, Digest *run);
