/* Writing so that, whatever happens and whenever, a file is the old one or the new one, whole. */
#pragma once

#include "base/file.h"

typedef enum WriteFlag {
    WRITE_BACKUP = 1 << 0,  /* the previous file stays, as PATH.bak */
    WRITE_FOLDERS = 1 << 1, /* missing folders are made */
} WriteFlag;

/* Returns once the bytes are on the disk. A symbolic link is written through. */
bool safe_write(const char *path, const Buffer *contents, int flags, Error *error);

bool backup_path(Path *backup, const char *path, Error *error);
