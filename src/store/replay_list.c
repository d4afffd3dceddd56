#include "store/replay_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform/safe_file.h"
#include "base/text.h"
#include "base/translatable.h"
#include "store/data_folder.h"
#include "store/origin.h"
#include "store/saved_games.h"
#include "store/store_state.h"
#include "store/tracks/info.h"

enum {
    INFO_MAX_BYTES = 4096
};

static const DataFolder replays = {"replays", ".replay"};
static const char not_saved[] = M_("The replay was not saved");

bool replay_list_path(const ListedReplay *entry, Path *path, Error *error) {
    return data_folder_path(replays, entry->file, path, error);
}

static ListedReplay read_entry(const DataFile *file) {
    ListedReplay entry = {.size = file->status.size};
    text_copy(entry.file, sizeof entry.file, file->name.text);
    Path path;
    Buffer start = {0};
    Source source = {.name = path.text};
    ReplayInfo info;
    entry.is_readable = replay_list_path(&entry, &path, NULL) &&
                        file_read_start(path.text, INFO_MAX_BYTES, &start, NULL) &&
                        info_read(&source, reader_of(&start), &info);
    if (entry.is_readable) {
        entry.info = info;
    }
    buffer_free(&start);
    return entry;
}

static int newest_first(const void *left, const void *right) {
    const ListedReplay *a = left;
    const ListedReplay *b = right;
    if (a->info.time != b->info.time) {
        return a->info.time > b->info.time ? -1 : 1;
    }
    return strcmp(b->file, a->file);
}

static int compare_terms(const ReplayInfo *a, const ReplayInfo *b) {
    const int32_t gaps[] = {a->mode - b->mode, a->rules - b->rules, a->difficulty - b->difficulty,
                            a->is_stock - b->is_stock, a->is_ranked - b->is_ranked};
    for (int32_t i = 0; i < COUNT_OF(gaps); i++) {
        if (gaps[i] != 0) {
            return gaps[i];
        }
    }
    const int packs = strcmp(a->pack, b->pack);
    return packs != 0 ? packs : memcmp(&a->level, &b->level, sizeof a->level);
}

bool replays_compete(const ReplayInfo *a, const ReplayInfo *b) {
    return compare_terms(a, b) == 0;
}

/* Assisted runs have bests of their own. */
static int compare_contests(const ReplayInfo *a, const ReplayInfo *b) {
    const int order = compare_terms(a, b);
    return order != 0 ? order : a->assisted - b->assisted;
}

/* Runs that compete come together, the oldest first. */
static int by_contest(const void *left, const void *right) {
    const int order =
        compare_contests(&((const ListedReplay *)left)->info, &((const ListedReplay *)right)->info);
    return order != 0 ? order : newest_first(right, left);
}

static bool scores_better(const ReplayInfo *a, const ReplayInfo *b) {
    const bool has_won = a->outcome == OUTCOME_WON;
    return has_won != (b->outcome == OUTCOME_WON) ? has_won : a->score > b->score;
}

static void mark_best_of(ListedReplay *first, const ListedReplay *end) {
    ListedReplay *highest = first;
    ListedReplay *quickest = NULL;
    for (ListedReplay *entry = first; entry < end; entry++) {
        const ReplayInfo *info = &entry->info;
        highest = scores_better(info, &highest->info) ? entry : highest;
        if (info->outcome == OUTCOME_WON &&
            (quickest == NULL || info->level_ticks < quickest->info.level_ticks)) {
            quickest = entry;
        }
    }
    /* Each edit of a player's level is another level, so only its wins are worth keeping for ever.
     */
    const bool is_worthy =
        mode_classes[highest->info.mode]->is_by_path ? quickest != NULL : highest->info.score > 0;
    highest->is_best = is_worthy && highest->info.is_ranked;
    if (quickest != NULL) {
        quickest->is_best = quickest->info.is_ranked;
    }
}

static void mark_bests_and_sort(ReplayList *list) {
    ListedReplay *entries = list->entries;
    qsort(entries, (size_t)list->count, sizeof *entries, by_contest);
    for (int32_t first = 0, end = 1; first < list->count; end++) {
        if (end == list->count || compare_contests(&entries[first].info, &entries[end].info) != 0) {
            mark_best_of(entries + first, entries + end);
            first = end;
        }
    }
    qsort(entries, (size_t)list->count, sizeof *entries, newest_first);
}

static bool read_list(ReplayList *list, Error *error) {
    *list = (ReplayList){0};
    Buffer files = {0};
    const bool is_listed = data_folder_list(replays, &files, error);
    const int32_t count = is_listed ? ROW_COUNT(DataFile, files) : 0;
    list->entries = count > 0 ? calloc((size_t)count, sizeof(ListedReplay)) : NULL;
    if (list->entries != NULL) {
        for (; list->count < count; list->count++) {
            list->entries[list->count] = read_entry(&ROWS(DataFile, files)[list->count]);
            list->size += list->entries[list->count].size;
        }
        mark_bests_and_sort(list);
    }
    buffer_free(&files);
    return is_listed && (list->count == count || error_set(error, "out of memory"));
}

bool replay_list_read(Store *store, ReplayList *list, Error *error) {
    worker_wait(store->worker);
    return read_list(list, error);
}

void replay_list_free(ReplayList *list) {
    free(list->entries);
    *list = (ReplayList){0};
}

/* A run that went on under newer rules has a replay for each part, and they stay or go together. */
static bool name_spared_runs(const Content *base, const ReplayList *list, Buffer *runs,
                             Error *error) {
    saved_games_name_runs(base, runs);
    for (const ListedReplay *entry = list->entries; entry < list->entries + list->count; entry++) {
        buffer_append(runs, &entry->info.run, entry->is_best ? sizeof(Digest) : 0);
    }
    return !runs->failed || error_set(error, "the saved games cannot be listed");
}

static bool is_among(const Buffer *runs, Digest run) {
    for (int32_t i = 0; i < ROW_COUNT(Digest, *runs); i++) {
        if (digest_equals(ROWS(Digest, *runs)[i], run)) {
            return true;
        }
    }
    return false;
}

bool replay_list_trim(const Content *base, int64_t budget_bytes, Error *error) {
    ReplayList list;
    Buffer spared = {0};
    bool ok = read_list(&list, error) &&
              (list.size <= budget_bytes || name_spared_runs(base, &list, &spared, error));
    for (int32_t i = list.count - 1; ok && i > 0 && list.size > budget_bytes; i--) {
        const ListedReplay *entry = &list.entries[i];
        Path path;
        if (entry->is_readable && !is_among(&spared, entry->info.run)) {
            ok = replay_list_path(entry, &path, error) && file_remove(path.text, error);
            list.size -= entry->size;
        }
    }
    buffer_free(&spared);
    replay_list_free(&list);
    return ok;
}

static bool own_path(Path *path, const World *world, Error *error) {
    return data_folder_path_of_stem(replays, origin_file_stem(world).text, path, error);
}

Replay *replay_list_open_own(Store *store, const World *world) {
    Path path;
    worker_wait(store->worker);
    return own_path(&path, world, NULL) ? replay_open(store->catalogue, path.text, NULL) : NULL;
}

typedef struct ReplayJob {
    Job job;
    const Content *base;
    Path path;
    Buffer file;
} ReplayJob;

static bool run_write(Job *job, Error *error) {
    ReplayJob *write = (ReplayJob *)job;
    const bool ok = safe_write(write->path.text, &write->file, WRITE_FOLDERS, error) &&
                    replay_list_trim(write->base, REPLAY_BUDGET_BYTES, error);
    buffer_free(&write->file);
    free(write);
    return ok;
}

void replay_list_add(Store *store, Recorder *recorder) {
    ReplayJob *write = calloc(1, sizeof *write);
    if (write == NULL) {
        worker_fail(store->worker, not_saved, "out of memory");
        return;
    }
    Error error;
    if (!own_path(&write->path, recorder_world(recorder), &error) ||
        !recorder_encode(recorder, &write->file, &error)) {
        buffer_free(&write->file);
        free(write);
        worker_fail(store->worker, not_saved, error.message);
        return;
    }
    write->base = catalogue_base(store->catalogue);
    write->job = (Job){.run = run_write, .failure = not_saved};
    worker_add(store->worker, &write->job);
}
