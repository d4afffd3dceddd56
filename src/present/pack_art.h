/* The sprites in a pack's art folder: text grids, and frames cut from PNG files. */
#pragma once

#include "content/pack_files.h"
#include "content/sprite_sheet.h"

/* Reads them into an empty sheet, and reports every mistake. The sheet borrows from the files. */
void pack_art_read(SpriteSheet *sheet, const PackFiles *files, Problems *problems);
