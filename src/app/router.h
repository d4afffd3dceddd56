/* The stack of screens. Only the router opens and closes them, as their Next says. */
#pragma once

#include "app/screen.h"

/* When the last screen closes, the app quits. */
void router_go(App *app, Next next);

/* These pass something to the top screen, and go where it says. */
void router_handle(App *app, const Gesture *gesture);
void router_interrupt(App *app);
void router_tick(App *app);

void router_close_all(App *app);
