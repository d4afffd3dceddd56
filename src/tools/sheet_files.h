/* The game's own grids, from the disk. */
#pragma once

#include "content/sprite_sheet.h"

/* The first path is the palette. Prints every mistake, and returns false if there was one. */
bool sheet_read_files(SpriteSheet *sheet, char *const *paths, int count);
