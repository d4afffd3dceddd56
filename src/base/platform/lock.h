/* Locks between copies of the game. The system releases one when its holder ends, in any way. */
#pragma once

#include "base/error.h"

enum {
    LOCK_FAILED = -1,
    LOCK_BUSY = -2,
};

/* Locks PATH.lock, which is made with its folder if need be. Returns the lock, or one of the above.
 */
int lock_take(const char *path, bool waits, Error *error);
void lock_release(int lock);

/* Makes nothing. */
bool lock_is_held(const char *path);
