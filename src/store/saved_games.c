#include "store/saved_games.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform/lock.h"
#include "base/text.h"
#include "base/translatable.h"
#include "store/data_folder.h"
#include "store/origin.h"
#include "store/save.h"
#include "store/snapshot/snapshot.h"
#include "store/store_state.h"

static const DataFolder saves = {"saves", ".save"};
static const char not_saved[] = M_("The game was not saved");

static int newest_first(const void *left, const void *right) {
    const SavedGame *a = left;
    const SavedGame *b = right;
    return a->written != b->written ? (a->written > b->written ? -1 : 1) : strcmp(b->file, a->file);
}

bool saved_games_list(Store *store, Buffer *games, Error *error) {
    worker_wait(store->worker);
    Buffer files = {0};
    const bool ok = data_folder_list(saves, &files, error);
    for (int32_t i = 0; i < ROW_COUNT(DataFile, files); i++) {
        const DataFile *file = &ROWS(DataFile, files)[i];
        SavedGame game = {.written = file->status.written};
        Path path;
        text_copy(game.file, sizeof game.file, file->name.text);
        if (data_folder_path(saves, game.file, &path, NULL) && !lock_is_held(path.text)) {
            buffer_append(games, &game, sizeof game);
        }
    }
    buffer_free(&files);
    if (games->size > 0) {
        qsort(games->bytes, (size_t)ROW_COUNT(SavedGame, *games), sizeof(SavedGame), newest_first);
    }
    return ok && (!games->failed || error_set(error, "out of memory"));
}

bool saved_game_read(Store *store, const SavedGame *game, Run *run, Error *error) {
    Path path;
    Source source = {.name = path.text, .error = error, .catalogue = store->catalogue};
    *run = (Run){0};
    return data_folder_path(saves, game->file, &path, error) && snapshot_read_file(&source, run);
}

void saved_games_name_runs(const Content *base, Buffer *runs) {
    Buffer files = {0};
    runs->failed |= !data_folder_list(saves, &files, NULL);
    for (int32_t i = 0; i < ROW_COUNT(DataFile, files); i++) {
        Path path;
        Digest run;
        if (data_folder_path(saves, ROWS(DataFile, files)[i].name.text, &path, NULL) &&
            snapshot_read_run(path.text, base, &run)) {
            buffer_append(runs, &run, sizeof run);
        }
    }
    buffer_free(&files);
}

/* Where no lock can be made, as in a folder that cannot be written, the game is still played. */
static bool lock_slot(SaveSlot *slot, const Path *path, Error *error) {
    const int lock = lock_take(path->text, false, NULL);
    if (lock == LOCK_BUSY) {
        return error_at(error, path->text, 0, "another copy of the game is playing it");
    }
    *slot = (SaveSlot){*path, lock >= 0, lock};
    return true;
}

static void unlock_slot(SaveSlot *slot) {
    if (slot->is_locked) {
        lock_release(slot->lock);
    }
    *slot = (SaveSlot){0};
}

/* The lock comes first, or another copy could save a later moment after this one had been read. */
SlotResult slot_load(Store *store, SaveSlot *slot, const SavedGame *game, bool from_backup,
                     Run *run, Error *error) {
    Path path;
    if (!data_folder_path(saves, game->file, &path, error) || !lock_slot(slot, &path, error)) {
        return SLOT_REFUSED;
    }
    Source source = {.name = path.text, .error = error, .catalogue = store->catalogue};
    *run = (Run){0};
    if (from_backup ? save_read_backup(run, store->catalogue, path.text, error)
                    : snapshot_read_file(&source, run)) {
        return SLOT_LOADED;
    }
    unlock_slot(slot);
    return !source.is_intact && save_has_sound_backup(store->catalogue, path.text) ? SLOT_HAS_BACKUP
                                                                                   : SLOT_REFUSED;
}

bool slot_take(SaveSlot *slot, const World *world, Error *error) {
    Path path;
    return data_folder_path_of_stem(saves, origin_file_stem(world).text, &path, error) &&
           lock_slot(slot, &path, error);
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
void slot_save(Store *store, SaveSlot *slot, const Content *content, const World *world) {
    Error error;
    if (slot->path.text[0] == '\0' && !slot_take(slot, world, &error)) {
        worker_fail(store->worker, not_saved, error.message);
        return;
    }
    SaveJob *save = malloc(sizeof *save);
    World *copy = save != NULL ? world_snapshot(world) : NULL;
    if (copy == NULL) {
        free(save);
        worker_fail(store->worker, not_saved, "out of memory");
        return;
    }
    *save = (SaveJob){
        {.run = run_save, .failure = not_saved}, slot->path, {.content = content, .world = copy}};
    worker_add(store->worker, &save->job);
}

static bool remove_files(const Path *save, Error *error) {
    static const char *const endings[] = {".bak", "", ".lock"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        Path path;
        if (!path_format(&path, error, "%s%s", save->text, endings[i]) ||
            !file_remove(path.text, error)) {
            return false;
        }
    }
    return true;
}

void slot_clear(Store *store, SaveSlot *slot) {
    Error error;
    worker_wait(store->worker);
    if (slot->path.text[0] != '\0' && !remove_files(&slot->path, &error)) {
        worker_fail(store->worker, "The finished game's save was not removed", error.message);
    }
    unlock_slot(slot);
}

void slot_release(Store *store, SaveSlot *slot) {
    worker_wait(store->worker);
    unlock_slot(slot);
}

bool saved_game_delete(Store *store, const SavedGame *game, Error *error) {
    Path path;
    SaveSlot slot = {0};
    worker_wait(store->worker);
    const bool ok = data_folder_path(saves, game->file, &path, error) &&
                    lock_slot(&slot, &path, error) && remove_files(&path, error);
    unlock_slot(&slot);
    return ok;
}
