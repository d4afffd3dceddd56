/* The player's replays. Over the budget the oldest go, but never a best run. */
#pragma once

#include "base/file.h"
#include "store/recorder.h"
#include "store/replay.h"
#include "store/store.h"

enum {
    SHELF_BUDGET_BYTES = 64 << 20,
    SHELF_NAME_BYTES = 256,
};

typedef struct ShelfEntry {
    char file[SHELF_NAME_BYTES];
    ReplayInfo info;
    int64_t size;
    bool is_readable; /* if not, `info` is empty, and opening it gives the cause */
    bool is_best;     /* the highest score or quickest win of its level or mode and difficulty */
} ShelfEntry;

typedef struct Shelf {
    ShelfEntry *entries; /* the newest first */
    int32_t count;
    int64_t size;
} Shelf;

/* Call when a game is left, for whatever reason. To call it again with the same recorder replaces
 * that replay, so it also serves to keep a long run safe. */
void shelf_keep(Store *store, Recorder *recorder);

bool shelf_list(Store *store, Shelf *shelf, Error *error);
void shelf_free(Shelf *shelf);

/* Drops the oldest replays until the rest fit, as shelf_keep does with the budget above. It spares
 * the best, the newest, and any that this release cannot read. */
bool shelf_trim(int64_t budget_bytes, Error *error);

bool shelf_path(const ShelfEntry *entry, Path *path, Error *error);
