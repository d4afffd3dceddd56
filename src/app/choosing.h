/* What the screens that answer an Offer share. Unless it is online, the game stands still under
 * them, and takes a step only to hear a choice. */
#pragma once

#include "app/screen.h"

/* The screen for the offer that is waiting. */
Next choosing_screen(const App *app);

void choosing_answer(App *app, int32_t row);

/* These serve as a ScreenClass's own. `handle` keeps other players' pads from taking the turn, and
 * `tick` leads on once the choice has been heard. */
Next choosing_handle(Screen *screen, App *app, const Gesture *gesture);
Next choosing_back(Screen *screen, App *app);
Next choosing_tick(Screen *screen, App *app);

/* The footer, which with several players says whose turn it is. */
void choosing_footer(App *app, Canvas *canvas, const char *help, const char *verb);
