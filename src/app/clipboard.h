/* Copying to the desktop's clipboard. The player is told what was copied, or why it was not. */
#pragma once

#include "app/context.h"

void clipboard_copy(App *app, const char *text);

/* Of the game in progress, if there is one. */
void clipboard_copy_seed(App *app);
