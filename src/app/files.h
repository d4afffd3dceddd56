/* The player's files, apart from the game in progress. Each failure is shown, and play goes on. */
#pragma once

#include "app/context.h"

bool files_open(App *app, Error *error);

/* Call once a frame, to hear of writes that failed in the background. */
void files_poll(App *app);

/* Both wait until everything is on the disk. Closing twice does nothing. */
void files_flush(App *app);
void files_close(App *app);

void files_save_preferences(App *app);
void files_save_screenshot(App *app);
