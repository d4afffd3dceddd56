#include "store/slots.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/platform/safe_file.h"
#include "store/keeping/lock.h"
#include "store/keeping/state.h"
#include "store/paths.h"
#include "store/save.h"
#include "store/snapshot/snapshot.h"

enum {
    SLOTS_A_MODE = 8,
    AUTOSAVE_TICKS = 30 * TICKS_PER_SECOND,
};

static const char not_saved[] = "The game was not saved";

/* "endless.save", then "endless-2.save". */
static bool slot_path(Path *path, Mode mode, int32_t number, Error *error) {
    Path folder;
    const char *name = mode_names[mode];
    return data_path(&folder, "saves", error) &&
           (number == 0 ? path_format(path, error, "%s/%s.save", folder.text, name)
                        : path_format(path, error, "%s/%s-%d.save", folder.text, name, number + 1));
}

static bool holds(const Store *store, const Path *path) {
    return store->slot.lock >= 0 && strcmp(store->slot.path.text, path->text) == 0;
}

/* Of the mode's saves that no other copy is playing. Returns when it was written, or -1. */
static int64_t find_newest(Store *store, Mode mode, Path *newest) {
    worker_wait(store->worker);
    int64_t latest = -1;
    for (int32_t number = 0; number < SLOTS_A_MODE; number++) {
        Path path;
        struct stat status;
        if (!slot_path(&path, mode, number, NULL) || stat(path.text, &status) != 0) {
            continue;
        }
        const int64_t micros = (int64_t)status.st_mtime * 1000000 + status.st_mtim.tv_nsec / 1000;
        if (micros > latest && (holds(store, &path) || !lock_is_held(path.text))) {
            latest = micros;
            *newest = path;
        }
    }
    return latest;
}

bool slot_exists(Store *store, Mode mode) {
    Path path;
    return find_newest(store, mode, &path) >= 0;
}

int32_t slot_newest(Store *store) {
    int32_t newest = -1;
    int64_t latest = -1;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Path path;
        const int64_t written = find_newest(store, mode, &path);
        if (written > latest) {
            latest = written;
            newest = (int32_t)mode;
        }
    }
    return newest;
}

/* Returns as lock_take does. The slot that was held before is let go. */
static int hold(Store *store, Mode mode, const Path *path, Error *error) {
    if (holds(store, path)) {
        return store->slot.lock;
    }
    const int lock = lock_take(path->text, false, error);
    if (lock >= 0) {
        if (store->slot.lock >= 0) {
            close(store->slot.lock);
        }
        store->slot = (HeldSlot){lock, mode, *path};
    }
    return lock;
}

/* A save in a folder that cannot be written can still be played. */
static bool resume(Store *store, Mode mode, const Path *path, World *world, Run *run,
                   Error *error) {
    if (hold(store, mode, path, NULL) == LOCK_BUSY) {
        free(world);
        return error_at(error, path->text, 0, "another copy of the game is playing it");
    }
    run->world = world;
    return true;
}

static bool find_save(Store *store, Mode mode, Path *path, Error *error) {
    return find_newest(store, mode, path) >= 0 || error_set(error, "there is no saved game");
}

static World *read_backup(const Path *path, Error *error) {
    Path backup;
    Source source = {.name = backup.text, .error = error};
    return backup_path(&backup, path->text, error) ? snapshot_read_file(&source) : NULL;
}

SlotResult slot_load(Store *store, Mode mode, Run *run, Error *error) {
    Path path;
    if (!find_save(store, mode, &path, error)) {
        return SLOT_REFUSED;
    }
    Source source = {.name = path.text, .error = error};
    World *world = snapshot_read_file(&source);
    if (world != NULL) {
        return resume(store, mode, &path, world, run, error) ? SLOT_LOADED : SLOT_REFUSED;
    }
    World *backup = source.is_newer ? NULL : read_backup(&path, NULL);
    const SlotResult result = backup != NULL ? SLOT_HAS_BACKUP : SLOT_REFUSED;
    free(backup);
    return result;
}

bool slot_load_backup(Store *store, Mode mode, Run *run, Error *error) {
    Path path;
    World *world = find_save(store, mode, &path, error) ? read_backup(&path, error) : NULL;
    return world != NULL && resume(store, mode, &path, world, run, error);
}

static bool is_from_newer_release(const Path *path) {
    Source source = {.name = path->text};
    free(snapshot_read_file(&source));
    return source.is_newer;
}

static bool hold_empty_slot(Store *store, Mode mode, Error *error) {
    for (int32_t number = 0; number < SLOTS_A_MODE; number++) {
        Path path;
        if (!slot_path(&path, mode, number, error)) {
            return false;
        }
        const int lock = access(path.text, F_OK) == 0 ? LOCK_BUSY : hold(store, mode, &path, error);
        if (lock != LOCK_BUSY) {
            return lock >= 0;
        }
    }
    return error_set(error, "all %d slots of this mode are in use", SLOTS_A_MODE);
}

bool slot_take_another(Store *store, Mode mode) {
    return slot_exists(store, mode) && hold_empty_slot(store, mode, NULL);
}

/* A new game takes the place of the one that Continue would have offered. */
static bool hold_for_saving(Store *store, Mode mode, Error *error) {
    Path path;
    return (store->slot.lock >= 0 && store->slot.mode == mode) ||
           (find_newest(store, mode, &path) >= 0 && !is_from_newer_release(&path) &&
            hold(store, mode, &path, NULL) >= 0) ||
           hold_empty_slot(store, mode, error);
}

typedef struct SaveJob {
    Job job;
    Path path;
    Run run;
} SaveJob;

static bool run_save(Job *job, Error *error) {
    SaveJob *save = (SaveJob *)job;
    const Path folder = folder_of(save->path.text);
    const bool ok =
        folder_create(folder.text, error) && save_write(&save->run, save->path.text, error);
    run_close(&save->run);
    free(save);
    return ok;
}

/* Play waits only for a copy of the World to be made. */
void slot_save(Store *store, const Run *run) {
    Error error;
    if (!hold_for_saving(store, (Mode)run->world->run.mode, &error)) {
        worker_fail(store->worker, not_saved, error.message);
        return;
    }
    SaveJob *save = malloc(sizeof *save);
    World *copy = save != NULL ? world_copy(run->world) : NULL;
    if (copy == NULL) {
        free(save);
        worker_fail(store->worker, not_saved, "out of memory");
        return;
    }
    *save = (SaveJob){{.run = run_save, .failure = not_saved}, store->slot.path, {copy}};
    worker_add(store->worker, &save->job);
}

void slot_autosave(Store *store, const Run *run) {
    const World *world = run->world;
    const bool is_due = world->level.ticks == 0 || world->run.tick % AUTOSAVE_TICKS == 0;
    if (is_due && world->level.phase != PHASE_OVER) {
        slot_save(store, run);
    }
}

static bool remove_file(const Path *path, Error *error) {
    return unlink(path->text) == 0 || errno == ENOENT ||
           error_at(error, path->text, 0, "%s", strerror(errno));
}

void slot_clear(Store *store, Mode mode) {
    HeldSlot *slot = &store->slot;
    if (slot->lock < 0 || slot->mode != mode) {
        return;
    }
    worker_wait(store->worker);
    Path backup;
    Error error;
    if (!backup_path(&backup, slot->path.text, &error) || !remove_file(&backup, &error) ||
        !remove_file(&slot->path, &error)) {
        worker_fail(store->worker, "The finished game's save was not removed", error.message);
    }
}
