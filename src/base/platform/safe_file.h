/* The one writer of files. Whatever happens and whenever, a file is the old one or the new one,
 * whole. A symbolic link is written through, even if its target does not exist yet. A file keeps
 * its mode, and a read-only one is refused, even to root. */
#pragma once

#include <stdio.h>

#include "base/file.h"

typedef enum WriteFlag {
    WRITE_BACKUP = 1 << 0,  /* the previous file stays, at backup_path */
    WRITE_FOLDERS = 1 << 1, /* missing folders are made */
} WriteFlag;

/* Returns once the bytes are on the disk. A stream is written to, not replaced. */
bool safe_write(const char *path, const Buffer *contents, int flags, Error *error);

/* Whether safe_write would be allowed. Nothing is written. */
bool safe_write_is_allowed(const char *path, int flags, Error *error);

/* Whether safe_write would make a backup. An empty file is not worth one. */
bool safe_write_backs_up(const char *path, int flags);

/* For a log that is read as it grows, and so is written in place: empties the file and opens it.
 * Both leave the cause of a failure in errno. */
FILE *log_open(const char *path);
bool log_is_allowed(const char *path);

/* PATH.bak, beside the file that the path leads to. */
bool backup_path(Path *backup, const char *path, Error *error);

/* A pipe, a device, or the file that standard output or error goes to: writing adds to it. */
bool path_is_stream(const char *path);

/* A regular file that is not empty. */
bool path_has_contents(const char *path);
