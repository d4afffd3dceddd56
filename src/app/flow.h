/* Starting and leaving a game, which many screens do. Each call returns the screen to show: the
 * one that was wanted, or a dialog that says what went wrong. */
#pragma once

#include "app/game/game.h"
#include "app/next.h"

Next flow_play(App *app, const Plan *plan);

/* Gives up the game in progress for a new try at it. */
Next flow_retry(App *app);

/* From the save, or if that is damaged and the player agrees, from its backup. */
Next flow_continue(App *app, const SavedGame *saved);

/* Both save the game, if there is one. If it cannot be saved, the player is asked first. */
Next flow_leave_to_title(App *app);
Next flow_quit(App *app);

/* Opens a replay for SCREEN_WATCH, at its first frame. */
Replay *flow_open_replay(const char *path, Error *error);
Next flow_watch(const char *path);
