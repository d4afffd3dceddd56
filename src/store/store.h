/* The player's files, as one running copy of the game has them open: saved_games.h, profile.h and
 * replay_list.h work through it. Their writes are done in order on a thread of its own, so play
 * never waits for the disk. */
#pragma once

#include "content/catalogue.h"

typedef struct Store Store;

/* Creates nothing on the disk. Null only for want of memory or a thread: trouble with files is
 * reported as a failure, below. */
Store *store_open(Catalogue *catalogue, Error *error);

/* Call once a frame. True, once each time, if something could not be read or written. */
bool store_take_failure(Store *store, Error *error);

/* Waits for the writes in hand. False if there is a failure to take, which this takes. */
bool store_flush(Store *store, Error *error);

/* Waits too, but reports no failure, so flush first. Accepts null. */
void store_close(Store *store);
