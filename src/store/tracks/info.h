/* The summary at the head of a replay. */
#pragma once

#include "sim/world.h"
#include "store/format/bytes.h"
#include "store/format/source.h"
#include "store/replay.h"

/* Fills in what is known at the start, and what is known at the end. */
void info_begin(ReplayInfo *info, const World *world);
void info_end(ReplayInfo *info, const World *world);

/* Needs only the start of the file. */
bool info_read(Source *source, Reader file, ReplayInfo *info);
