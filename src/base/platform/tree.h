/* What is on the disk at a path, and under a folder. */
#pragma once

#include "base/file.h"

typedef enum DiskType {
    DISK_FILE,
    DISK_FOLDER,
    DISK_LINK,
    DISK_OTHER, /* a pipe, a socket or a device */
} DiskType;

typedef struct DiskItem {
    DiskType type;
    uint64_t size;
    uint64_t stamp; /* changes when the file is saved, even by replacing it; never 0 */
} DiskItem;

/* What the path leads to, through any links. */
bool disk_item_at(DiskItem *item, const char *path, Error *error);

typedef enum TreeStep {
    TREE_ENTER, /* go on, and into this item if it is a folder */
    TREE_SKIP,  /* go on, but not into it */
    TREE_STOP,
} TreeStep;

/* `name` is relative to the root, with `/` between folders. */
typedef TreeStep TreeVisitor(void *context, const char *name, const DiskItem *item);

/* Shows the visitor all that is under a folder, in no set order, and follows no link below it.
 * False if the visitor stopped it, or with an error if a folder cannot be read. */
bool tree_walk(const char *root, TreeVisitor *visit, void *context, Error *error);

/* As file_read of ROOT/NAME, but fails if any part of the name is a link. */
bool tree_read(const char *root, const char *name, size_t limit, Buffer *contents, Error *error);

/* Removes a folder with all that is in it, and follows no link. */
bool tree_remove(const char *root);
