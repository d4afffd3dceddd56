/* SDL's events, passed on to the window, the devices and the top screen. */
#pragma once

#include "app/context.h"

void events_poll(App *app);

/* A file that was dropped on the window, or saved by an editor. */
void events_open_file(App *app, const char *path);
