/* Where things are: the player's files, as the XDG Base Directory specification has it, and the
 * game. */
#pragma once

#include "base/platform/folder.h"

/* `name` is a file such as "settings.ini", or a folder such as "levels". Nothing is created.
 * With no HOME, the home folder is the one in the user's account. */
bool config_path(Path *path, const char *name, Error *error);
bool data_path(Path *path, const char *name, Error *error);

/* The folder of the program or shared library that this code is part of. */
bool own_folder(Path *folder);

/* Null if the variable is unset or empty. */
const char *environment_value(const char *name);
