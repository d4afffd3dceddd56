/* A World's tuning, as it is stored: the game's numbers, the kinds', the tiles' and the perks',
 * each as the names of its keys and then its rows. */
#pragma once

#include "store/format/bytes.h"
#include "store/format/source.h"

void tuning_chunk_write(Buffer *out, const Tuning *tuning);

/* Into a copy of the Content's tuning, so the things and keys that a file is too old to have keep
 * today's numbers. */
bool tuning_chunk_read(Source *source, Reader *reader, Tuning *tuning);

/* Holds a tuning that was read to the rules of a pack's. */
bool tuning_check(Source *source, const Tuning *tuning);
