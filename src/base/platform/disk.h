/* Looking at, reading, renaming and removing one file. Writing is in safe_file.h. */
#pragma once

#include "base/buffer.h"
#include "base/path.h"

typedef struct FileStatus {
    bool is_regular, is_folder;
    int64_t size;
    int64_t written; /* as clock_wall_nanos */
} FileStatus;

/* Follows links. False if there is nothing to be seen there. */
bool file_status(const char *path, FileStatus *status);
bool file_exists(const char *path);

/* Not the opposite of file_exists: a file in a folder that may not be read is not missing. */
bool file_is_missing(const char *path);

/* Appends up to `most` bytes of a regular file. A pipe or a device is refused unopened. */
bool file_read_start(const char *path, size_t most, Buffer *contents, Error *error);

/* A file that is already gone counts as removed. */
bool file_remove(const char *path, Error *error);
bool file_rename(const char *from, const char *to, Error *error);
