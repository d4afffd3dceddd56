/* The player's files, apart from the game in progress. Each failure is shown, and play goes on. */
#pragma once

#include "app/context.h"

bool keeper_open(App *app, Error *error);

/* Call once a frame, to hear of writes that failed in the background. */
void keeper_poll(App *app);

/* Waits until everything is on the disk. A second call does nothing. */
void keeper_close(App *app);

void keeper_save_preferences(App *app);
void keeper_save_screenshot(App *app);
