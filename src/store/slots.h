/* The saved game of each mode. A copy of the game holds the slot that it is playing; a second copy
 * in the same mode gets one beside it, and Continue later offers each in turn, the newest first. */
#pragma once

#include "level/run.h"
#include "store/store.h"

typedef enum SlotResult {
    SLOT_LOADED,
    SLOT_HAS_BACKUP, /* refused, for the cause in the error; slot_load_backup will work */
    SLOT_REFUSED,
} SlotResult;

/* These two look at the disk, but are cheap enough to lay out a menu with. */
bool slot_exists(Store *store, Mode mode);
int32_t slot_newest(Store *store); /* a Mode, or -1 */

SlotResult slot_load(Store *store, Mode mode, Run *run, Error *error);
bool slot_load_backup(Store *store, Mode mode, Run *run, Error *error);

/* Has the game in progress saved beside the mode's saved game instead of over it. False if there is
 * no such game, or no room. */
bool slot_take_another(Store *store, Mode mode);

/* Into the slot of the run's mode. To know that it is on the disk, call store_flush. */
void slot_save(Store *store, const Run *run);

/* Call at the start of a game and after each tick: it saves when a level begins and every half
 * minute, but never a run that is over. */
void slot_autosave(Store *store, const Run *run);

/* For a run that has ended for good. */
void slot_clear(Store *store, Mode mode);
