#include "store/saved_games.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform/lock.h"
#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "base/text.h"
#include "base/translatable.h"
#include "store/origin.h"
#include "store/save.h"
#include "store/snapshot/snapshot.h"
#include "store/store_state.h"

static const char extension[] = ".save";
static const char not_saved[] = M_("The game was not saved");

static bool path_of(Path *path, const char *file, const char *ending, Error *error) {
    Path folder;
    return data_path(&folder, "saves", error) &&
           path_format(path, error, "%s/%s%s", folder.text, file, ending);
}

static bool look_at(const char *file, SavedGame *game) {
    const char *dot = strrchr(file, '.');
    Path path;
    FileStatus status;
    if (dot == NULL || strcmp(dot, extension) != 0 ||
        !text_copy(game->file, sizeof game->file, file) || !path_of(&path, file, "", NULL) ||
        !file_status(path.text, &status)) {
        return false;
    }
    game->written = status.written;
    game->is_held = lock_is_held(path.text);
    return true;
}

static bool find_games(Buffer *games, bool wants_held, Error *error) {
    Path path;
    Buffer names = {0};
    const bool ok = data_path(&path, "saves", error) && folder_list(path.text, &names, error);
    for (int32_t i = 0; i < ROW_COUNT(FileName, names); i++) {
        SavedGame game = {0};
        if (look_at(ROWS(FileName, names)[i].text, &game) && (wants_held || !game.is_held)) {
            buffer_append(games, &game, sizeof game);
        }
    }
    buffer_free(&names);
    return ok && (!games->failed || error_set(error, "out of memory"));
}

static int newest_first(const void *left, const void *right) {
    const SavedGame *a = left;
    const SavedGame *b = right;
    return a->written != b->written ? (a->written > b->written ? -1 : 1) : strcmp(b->file, a->file);
}

bool saved_games_list(Store *store, Buffer *games, Error *error) {
    worker_wait(store->worker);
    const bool ok = find_games(games, false, error);
    if (games->size > 0) {
        qsort(games->bytes, games->size / sizeof(SavedGame), sizeof(SavedGame), newest_first);
    }
    return ok;
}

static bool read_run(Source *source, Run *run) {
    *run = (Run){.world = snapshot_read_file(source)};
    run->content = source->content;
    return run->world != NULL;
}

bool saved_game_read(Store *store, const SavedGame *game, Run *run, Error *error) {
    Path path;
    Source source = {.name = path.text, .error = error, .catalogue = store->catalogue};
    *run = (Run){0};
    return path_of(&path, game->file, "", error) && read_run(&source, run);
}

void saved_games_name_runs(const Content *base, Buffer *runs) {
    Buffer games = {0};
    runs->failed |= !find_games(&games, true, NULL);
    for (int32_t i = 0; i < ROW_COUNT(SavedGame, games); i++) {
        Path path;
        Digest run;
        if (path_of(&path, ROWS(SavedGame, games)[i].file, "", NULL) &&
            snapshot_read_run(path.text, base, &run)) {
            buffer_append(runs, &run, sizeof run);
        }
    }
    buffer_free(&games);
}

/* Where no lock can be made, as in a folder that cannot be written, the game is still played. */
static bool hold(SaveSlot *slot, const Path *path, Error *error) {
    const int lock = lock_take(path->text, false, NULL);
    if (lock == LOCK_BUSY) {
        return error_at(error, path->text, 0, "another copy of the game is playing it");
    }
    *slot = (SaveSlot){*path, lock >= 0, lock};
    return true;
}

static void let_go(SaveSlot *slot) {
    if (slot->is_locked) {
        lock_release(slot->lock);
    }
    *slot = (SaveSlot){0};
}

static bool read_backup(Store *store, const Path *path, Run *run, Error *error) {
    Path backup;
    Source source = {.name = backup.text, .error = error, .catalogue = store->catalogue};
    *run = (Run){0};
    return backup_path(&backup, path->text, error) && read_run(&source, run);
}

/* The lock comes first, or another copy could save a later moment after this one had been read. */
SlotResult slot_load(Store *store, SaveSlot *slot, const SavedGame *game, bool from_backup,
                     Run *run, Error *error) {
    Path path;
    if (!path_of(&path, game->file, "", error) || !hold(slot, &path, error)) {
        return SLOT_REFUSED;
    }
    Source source = {.name = path.text, .error = error, .catalogue = store->catalogue};
    if (from_backup ? read_backup(store, &path, run, error) : read_run(&source, run)) {
        return SLOT_LOADED;
    }
    let_go(slot);
    Run backup = {0};
    const bool has_backup = !source.is_intact && read_backup(store, &path, &backup, NULL);
    run_close(&backup);
    return has_backup ? SLOT_HAS_BACKUP : SLOT_REFUSED;
}

bool slot_take(SaveSlot *slot, const World *world, Error *error) {
    Path path;
    return path_of(&path, origin_file_stem(world).text, extension, error) &&
           hold(slot, &path, error);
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
    let_go(slot);
}

void slot_release(Store *store, SaveSlot *slot) {
    worker_wait(store->worker);
    let_go(slot);
}

bool saved_game_delete(Store *store, const SavedGame *game, Error *error) {
    Path path;
    SaveSlot slot = {0};
    worker_wait(store->worker);
    const bool ok = path_of(&path, game->file, "", error) && hold(&slot, &path, error) &&
                    remove_files(&path, error);
    let_go(&slot);
    return ok;
}
