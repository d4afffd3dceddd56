#include "store/store.h"

#include <stdlib.h>

#include "store/profile_file.h"
#include "store/store_state.h"

Store *store_open(Catalogue *catalogue, Error *error) {
    Store *store = calloc(1, sizeof *store);
    if (store == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    store->catalogue = catalogue;
    store->worker = worker_start(error);
    if (store->worker == NULL) {
        free(store);
        return NULL;
    }
    Error cause;
    if (!profile_file_load(&store->profile, &cause)) {
        worker_fail(store->worker, "Your profile could not be read", cause.message);
    }
    return store;
}

bool store_take_failure(Store *store, Error *error) {
    return worker_take_failure(store->worker, error);
}

bool store_flush(Store *store, Error *error) {
    worker_wait(store->worker);
    return !store_take_failure(store, error);
}

void store_close(Store *store) {
    if (store == NULL) {
        return;
    }
    worker_stop(store->worker);
    /* Try a failed write again: the player was told of it, and may have freed some space. */
    if (store->profile_is_unwritten) {
        profile_file_merge(&store->profile, NULL);
    }
    profile_free(&store->profile);
    free(store);
}
