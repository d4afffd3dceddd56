/* The player's replays. Over the budget the oldest go, but never a best run or an unfinished one.
 */
#pragma once

#include "base/file.h"
#include "store/recorder.h"
#include "store/replay.h"
#include "store/saved_games.h"

enum {
    SHELF_BUDGET_BYTES = 64 << 20,
};

typedef struct ShelfEntry {
    char file[FILE_NAME_BYTES];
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

/* Writes the run's replay so far, over any earlier state of it. */
void shelf_keep(Store *store, Recorder *recorder);

/* The replay that shelf_keep last wrote for this run, or null. */
Replay *shelf_open_own(Store *store, const World *world);

/* Whether two runs were played on one level under the same terms, so that they can be compared. */
bool replays_compete(const ReplayInfo *a, const ReplayInfo *b);

bool shelf_list(Store *store, Shelf *shelf, Error *error);
void shelf_free(Shelf *shelf);

/* Drops the oldest replays until the rest fit, as shelf_keep does with the budget above. It spares
 * the best, the newest, those of saved games, and any that this release cannot read. */
bool shelf_trim(int64_t budget_bytes, Error *error);

bool shelf_path(const ShelfEntry *entry, Path *path, Error *error);
