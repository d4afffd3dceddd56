/* Starting and leaving a game, which many screens do. Each call returns the screen to show: the
 * one that was wanted, or a dialog that says what went wrong. */
#pragma once

#include "app/game/game.h"
#include "app/next.h"

Next flow_play(App *app, const GamePlan *plan);

/* Whether the path is a file that is neither a save nor a replay. */
bool flow_can_be_mended(const char *path);

/* Shows why the plan's level cannot be played, and watches its files for the next save. */
Next flow_refuse_plan(App *app, const GamePlan *plan, const Error *error);

/* Gives up the game in progress for a new try at it. */
Next flow_retry(App *app);

/* From the save, or if that is damaged and the player agrees, from its backup. */
Next flow_continue(App *app, const SavedGame *saved);

/* Both save the game, if there is one. If it cannot be saved, the player is asked first. */
Next flow_leave_to_title(App *app);
Next flow_quit(App *app);

/* To a pack's own page, by its name. */
Next flow_open_pack(App *app, const char *name);

/* The watched pack has been saved: starts its level again, or shows its page anew. */
Next flow_reload_pack(App *app);

/* Opens a replay for SCREEN_WATCH, at its first frame. */
Replay *flow_open_replay(App *app, const char *path, Error *error);
Next flow_watch(App *app, const char *path);
