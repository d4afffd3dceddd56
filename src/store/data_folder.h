/* A folder of the player's files of one kind, such as their saves. */
#pragma once

#include "base/platform/disk.h"
#include "base/platform/folder.h"

typedef struct DataFolder {
    const char *name;      /* under data_path */
    const char *extension; /* with its dot */
} DataFolder;

typedef struct DataFile {
    FileName name;
    FileStatus status;
} DataFile;

/* Appends a DataFile for each file that has the extension and a printable name. */
bool data_folder_list(DataFolder folder, Buffer *files, Error *error);

bool data_folder_path(DataFolder folder, const char *file, Path *path, Error *error);

/* The same for a file's name without its extension. */
bool data_folder_path_of_stem(DataFolder folder, const char *stem, Path *path, Error *error);
