/* The levels in a folder, for a menu. */
#pragma once

#include "base/platform/folder.h"
#include "level/level.h"

typedef struct ListedLevel {
    FileName file;
    char name[NAME_BYTES]; /* its own, or else its file's */
    bool is_folder;
} ListedLevel;

/* Appends a ListedLevel for each subfolder that holds levels, and then for each level, broken or
 * not. Both are in the natural order of their files' names. */
void levels_list(const Content *content, const char *folder, Buffer *rows);
