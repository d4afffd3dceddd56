/* SDL's events, passed on to the window, the devices and the top screen. */
#pragma once

#include "app/context.h"

void events_poll(App *app);
