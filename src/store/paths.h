/* Where the player's files go, as the XDG Base Directory specification has it. */
#pragma once

#include "base/platform/folder.h"

/* `name` is a file such as "settings.ini", or a folder such as "levels". Nothing is created.
 * With no HOME, the home folder is the one in the user's account. */
bool config_path(Path *path, const char *name, Error *error);
bool data_path(Path *path, const char *name, Error *error);
