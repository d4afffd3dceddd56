/* What a Store holds, for the files of this layer alone. */
#pragma once

#include "store/background/worker.h"
#include "store/profile_file.h"

struct Store {
    Catalogue *catalogue; /* borrowed, and not for the worker */
    Worker *worker;
    Profile profile;
    bool profile_is_unwritten; /* the worker's, until it stops */
};

/* Has the worker merge the profile into its file. */
void profile_write_soon(Store *store);
