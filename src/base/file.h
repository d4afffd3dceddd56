/* Reading files, and finding the game's own. The simulation may not include this. */
#pragma once

#include "base/platform/disk.h"

/* Appends a whole regular file of at most `limit` bytes. A pipe or a device is refused at once. */
bool file_read(const char *path, size_t limit, Buffer *contents, Error *error);

/* Whether the file has exactly these contents. */
bool file_holds(const char *path, const Buffer *contents);

/* Says that the file is past the limit, and returns false. */
bool file_refuse_size(const char *path, size_t limit, Error *error);

/* Where a shipped file such as "tuning.ini" belongs: under $SAUCERFALL_ASSETS if that is set, or
 * else in the assets folder that came with this code, built or installed. */
bool asset_path(Path *path, const char *name, Error *error);
