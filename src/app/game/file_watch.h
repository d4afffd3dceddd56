/* Notices when a level file or a pack is saved. It asks the file system four times a second, which
 * also works for editors that replace the file, and on network drives. */
#pragma once

#include "base/file.h"
#include "content/content.h"

/* Starts as {0}, watching nothing. */
typedef struct FileWatch {
    Path path;
    Buffer linked;         /* more paths, each ending in a 0 */
    uint64_t loaded, seen; /* as pack_files_stamp, which serves for a single file too */
    int32_t ticks;
} FileWatch;

/* An empty path is nothing. */
void file_watch_start(FileWatch *watch, const char *path);

/* The same for a level, with the tilesets, images and other files that it names. */
void file_watch_start_level(FileWatch *watch, const Content *content, const char *path);

/* Also frees what it holds. */
void file_watch_stop(FileWatch *watch);

/* Call once a tick. True once for each change, when the writer seems to have finished. */
bool file_watch_tick(FileWatch *watch);
