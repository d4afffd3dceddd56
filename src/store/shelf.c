#include "store/shelf.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/platform/safe_file.h"
#include "base/text.h"
#include "store/format/peek.h"
#include "store/keeping/state.h"
#include "store/paths.h"
#include "store/tracks/info.h"

enum {
    INFO_MAX_BYTES = 4096
};

static const char extension[] = ".replay";
static const char not_saved[] = "The replay was not saved";

bool shelf_path(const ShelfEntry *entry, Path *path, Error *error) {
    Path folder;
    return data_path(&folder, "replays", error) &&
           path_format(path, error, "%s/%s", folder.text, entry->file);
}

static bool read_entry(const char *file, ShelfEntry *entry) {
    const char *dot = strrchr(file, '.');
    Path path;
    struct stat status;
    *entry = (ShelfEntry){0};
    if (dot == NULL || strcmp(dot, extension) != 0 ||
        !text_copy(entry->file, sizeof entry->file, file) || !shelf_path(entry, &path, NULL) ||
        stat(path.text, &status) != 0) {
        return false;
    }
    Buffer start = {0};
    Source source = {.name = path.text};
    ReplayInfo info;
    file_peek(path.text, INFO_MAX_BYTES, &start);
    entry->size = status.st_size;
    entry->is_readable = info_read(&source, reader_of(&start), &info);
    if (entry->is_readable) {
        entry->info = info;
    }
    buffer_free(&start);
    return true;
}

static int newest_first(const void *left, const void *right) {
    const ShelfEntry *a = left;
    const ShelfEntry *b = right;
    if (a->info.time != b->info.time) {
        return a->info.time > b->info.time ? -1 : 1;
    }
    return strcmp(b->file, a->file);
}

/* Runs that compete come together, the oldest first. Assisted ones compete among themselves. */
static int compare_contests(const ReplayInfo *a, const ReplayInfo *b) {
    const int32_t gaps[] = {a->mode - b->mode, a->rules - b->rules, a->difficulty - b->difficulty,
                            a->assisted - b->assisted};
    for (int32_t i = 0; i < COUNT_OF(gaps); i++) {
        if (gaps[i] != 0) {
            return gaps[i];
        }
    }
    return strcmp(a->level_id, b->level_id);
}

static int by_contest(const void *left, const void *right) {
    const int order =
        compare_contests(&((const ShelfEntry *)left)->info, &((const ShelfEntry *)right)->info);
    return order != 0 ? order : newest_first(right, left);
}

static bool scores_better(const ReplayInfo *a, const ReplayInfo *b) {
    const bool has_won = a->outcome == OUTCOME_WON;
    return has_won != (b->outcome == OUTCOME_WON) ? has_won : a->score > b->score;
}

static void mark_best_of(ShelfEntry *first, const ShelfEntry *end) {
    ShelfEntry *highest = first;
    ShelfEntry *quickest = NULL;
    for (ShelfEntry *entry = first; entry < end; entry++) {
        const ReplayInfo *info = &entry->info;
        highest = scores_better(info, &highest->info) ? entry : highest;
        if (info->outcome == OUTCOME_WON &&
            (quickest == NULL || info->level_ticks < quickest->info.level_ticks)) {
            quickest = entry;
        }
    }
    highest->is_best = highest->info.score > 0;
    if (quickest != NULL) {
        quickest->is_best = true;
    }
}

static void arrange(Shelf *shelf) {
    ShelfEntry *entries = shelf->entries;
    qsort(entries, (size_t)shelf->count, sizeof *entries, by_contest);
    for (int32_t first = 0, end = 1; first < shelf->count; end++) {
        if (end == shelf->count ||
            compare_contests(&entries[first].info, &entries[end].info) != 0) {
            mark_best_of(entries + first, entries + end);
            first = end;
        }
    }
    qsort(entries, (size_t)shelf->count, sizeof *entries, newest_first);
}

static bool read_shelf(Shelf *shelf, Error *error) {
    *shelf = (Shelf){0};
    Path path;
    if (!data_path(&path, "replays", error)) {
        return false;
    }
    DIR *folder = opendir(path.text);
    if (folder == NULL) {
        return errno == ENOENT || error_at(error, path.text, 0, "%s", strerror(errno));
    }
    Buffer entries = {0};
    for (const struct dirent *file = readdir(folder); file != NULL; file = readdir(folder)) {
        ShelfEntry entry;
        if (read_entry(file->d_name, &entry)) {
            buffer_append(&entries, &entry, sizeof entry);
            shelf->size += entry.size;
        }
    }
    closedir(folder);
    if (entries.failed) {
        buffer_free(&entries);
        return error_set(error, "out of memory");
    }
    shelf->entries = ROWS(ShelfEntry, entries);
    shelf->count = ROW_COUNT(ShelfEntry, entries);
    if (shelf->count > 0) {
        arrange(shelf);
    }
    return true;
}

bool shelf_list(Store *store, Shelf *shelf, Error *error) {
    worker_wait(store->worker);
    return read_shelf(shelf, error);
}

void shelf_free(Shelf *shelf) {
    free(shelf->entries);
    *shelf = (Shelf){0};
}

bool shelf_trim(int64_t budget_bytes, Error *error) {
    Shelf shelf;
    bool ok = read_shelf(&shelf, error);
    for (int32_t i = shelf.count - 1; ok && i > 0 && shelf.size > budget_bytes; i--) {
        const ShelfEntry *entry = &shelf.entries[i];
        Path path;
        if (entry->is_readable && !entry->is_best) {
            ok = shelf_path(entry, &path, error) &&
                 (unlink(path.text) == 0 || errno == ENOENT ||
                  error_at(error, path.text, 0, "%s", strerror(errno)));
            shelf.size -= entry->size;
        }
    }
    shelf_free(&shelf);
    return ok;
}

typedef struct KeepJob {
    Job job;
    Path path;
    Buffer file;
} KeepJob;

static bool run_keep(Job *job, Error *error) {
    KeepJob *keep = (KeepJob *)job;
    const bool ok = safe_write(keep->path.text, &keep->file, WRITE_FOLDERS, error) &&
                    shelf_trim(SHELF_BUDGET_BYTES, error);
    buffer_free(&keep->file);
    free(keep);
    return ok;
}

void shelf_keep(Store *store, Recorder *recorder) {
    KeepJob *keep = calloc(1, sizeof *keep);
    if (keep == NULL) {
        worker_fail(store->worker, not_saved, "out of memory");
        return;
    }
    Path folder;
    Error error;
    if (!data_path(&folder, "replays", &error) ||
        !path_format(&keep->path, &error, "%s/%s%s", folder.text, recorder_name(recorder),
                     extension) ||
        !recorder_encode(recorder, &keep->file, &error)) {
        buffer_free(&keep->file);
        free(keep);
        worker_fail(store->worker, not_saved, error.message);
        return;
    }
    keep->job = (Job){.run = run_keep, .failure = not_saved};
    worker_add(store->worker, &keep->job);
}
