/* The player's replays. Over the budget the oldest go, but never a best run or an unfinished one.
 */
#pragma once

#include "base/file.h"
#include "store/recorder.h"
#include "store/replay.h"
#include "store/saved_games.h"

enum {
    REPLAY_BUDGET_BYTES = 64 << 20,
};

typedef struct ListedReplay {
    char file[FILE_NAME_BYTES];
    ReplayInfo info;
    int64_t size;
    bool is_readable; /* if not, `info` is empty, and opening it gives the cause */
    bool is_best;     /* the highest score or quickest win of its level or mode and difficulty */
} ListedReplay;

typedef struct ReplayList {
    ListedReplay *entries; /* the newest first */
    int32_t count;
    int64_t size;
} ReplayList;

/* Writes the run's replay so far, over any earlier state of it. */
void replay_list_add(Store *store, Recorder *recorder);

/* The replay that replay_list_add last wrote for this run, or null. */
Replay *replay_list_open_own(Store *store, const World *world);

/* Whether two runs were played on one level under the same terms, so that they can be compared. */
bool replays_compete(const ReplayInfo *a, const ReplayInfo *b);

bool replay_list_read(Store *store, ReplayList *list, Error *error);
void replay_list_free(ReplayList *list);

/* Drops the oldest replays until the rest fit, as replay_list_add does with the budget above. It
 * spares the best, the newest, those of saved games, and any that this release cannot read. */
bool replay_list_trim(const Content *base, int64_t budget_bytes, Error *error);

bool replay_list_path(const ListedReplay *entry, Path *path, Error *error);
