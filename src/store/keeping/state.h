/* What a Store holds, for the files of this layer alone. */
#pragma once

#include "base/file.h"
#include "store/keeping/worker.h"
#include "store/profile.h"

/* The slot that this copy of the game is playing. */
typedef struct HeldSlot {
    int lock; /* negative for none */
    Mode mode;
    Path path;
} HeldSlot;

struct Store {
    Worker *worker;
    HeldSlot slot;
    Profile profile;
    bool profile_is_unwritten; /* the worker's, until it stops */
};
