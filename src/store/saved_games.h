/* The player's unfinished games. Each has a file of its own, which goes only when that game ends or
 * the player deletes it. The copy of the program that is playing one holds a lock on it. */
#pragma once

#include "base/file.h"
#include "store/recorder.h"
#include "store/store.h"

enum {
    FILE_NAME_BYTES = 256
};

typedef struct SavedGame {
    char file[FILE_NAME_BYTES];
    int64_t written; /* nanoseconds since 1970 */
} SavedGame;

/* Fills an empty buffer with those that nobody is playing, the newest first. None is opened. */
bool saved_games_list(Store *store, Buffer *games, Error *error);

/* Only to look at. */
bool saved_game_read(Store *store, const SavedGame *game, Run *run, Error *error);

/* Adds the name of every saved game's run to a buffer of Digests. */
void saved_games_name_runs(const Content *base, Buffer *runs);

/* The file that a game in play is saved to. Starts as {0}, with none. */
typedef struct SaveSlot {
    Path path;
    bool is_locked;
    int lock;
} SaveSlot;

typedef enum SlotResult {
    SLOT_LOADED,
    SLOT_HAS_BACKUP, /* refused, for the cause in the error; its backup would load */
    SLOT_REFUSED,
} SlotResult;

/* Takes the slot only if the game loads. */
SlotResult slot_load(Store *store, SaveSlot *slot, const SavedGame *game, bool from_backup,
                     Run *run, Error *error);

/* Takes the slot that goes by this run's name. Fails if another copy is playing it. */
bool slot_take(SaveSlot *slot, const World *world, Error *error);

/* Takes a slot if it has none. To know that the save is on the disk, call store_flush. */
void slot_save(Store *store, SaveSlot *slot, const Content *content, const World *world);

/* Removes the save, for a game that has ended or that the player gives up. */
void slot_clear(Store *store, SaveSlot *slot);

/* Waits for its writes, and lets other copies have it. */
void slot_release(Store *store, SaveSlot *slot);

bool saved_game_delete(Store *store, const SavedGame *game, Error *error);
