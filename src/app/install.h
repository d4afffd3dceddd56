/* Installing a pack, a folder or a zip, as a folder in the player's `packs`. */
#pragma once

#include "app/next.h"

/* It is checked first. If a different pack has its name, the player is asked. */
Next install_pack(App *app, const char *path);
