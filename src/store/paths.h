/* Where the player's files go, as the XDG Base Directory specification has it. */
#pragma once

#include "base/file.h"

/* `name` is a file such as "settings.ini", or a folder such as "levels". Nothing is created.
 * With no HOME, the home folder is the one in the user's account. */
bool config_path(Path *path, const char *name, Error *error);
bool data_path(Path *path, const char *name, Error *error);

/* Makes a folder and any that are missing above it. */
bool folder_create(const char *path, Error *error);

/* The folder that holds a file: "." for a bare name. */
Path folder_of(const char *path);
