/* What the screens at the end of a game share. */
#pragma once

#include "app/screen.h"

/* Waits until all that will be shown as achieved is on the disk, and sets the music. */
void ending_begin(App *app);

/* Takes a lost game back, and returns to it. */
Next ending_rewind(App *app);

/* For a ScreenClass's `handle`. It hears the rewind key, and for the first `deaf_ticks` ignores
 * keys that are still held from play. */
Next ending_handle(const Screen *screen, App *app, const Gesture *gesture, int32_t deaf_ticks);

/* For its `tick`: a bot starts again once the screen has been up for `shown_ticks`. */
Next ending_tick(const Screen *screen, App *app, int32_t shown_ticks);

/* Of the whole run, up to the moment when it ended. */
int32_t ending_run_ticks(const App *app);
