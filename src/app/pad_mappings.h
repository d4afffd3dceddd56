/* Pads that SDL does not know, and the player's gamecontrollerdb.txt, which teaches it more. */
#pragma once

#include "app/context.h"

/* Each bad line gets a warning, and the rest is kept. No file is no fault. */
void pad_mappings_load(App *app);

/* For a device that has just been plugged in: if it has no mapping, tells how to give it one. */
void pad_mappings_check(App *app, int joystick_index);
