/* Folders, and which file a path leads to. */
#pragma once

#include "base/file.h"

/* Makes a folder and any that are missing above it. */
bool folder_create(const char *path, Error *error);

typedef struct FileName {
    char text[256];
} FileName;

/* Appends a FileName for each thing in a folder, in the order of strcmp. A missing folder is
 * empty. */
bool folder_list(const char *path, Buffer *names, Error *error);

/* The absolute path of something that exists, with no link, `.` or `..` left in it. */
bool path_resolve(Path *real, const char *path);

/* The name at the end of a chain of symbolic links, whether or not a file has that name yet. */
bool path_follow_links(Path *target, const char *path, Error *error);

/* Whether two paths lead to one file, or would once it was made. */
bool paths_are_one_file(const char *first, const char *second);
