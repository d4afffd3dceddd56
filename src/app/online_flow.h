/* An online game goes on under every screen, and some of what happens in it changes the screen. */
#pragma once

#include "app/next.h"

/* Call each tick, before the top screen's. */
Next online_flow_tick(App *app);

/* For `host` and `join`, once the host's game has been started. */
bool online_flow_launch(App *app, Next *first, Error *error);
