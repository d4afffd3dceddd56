#include "base/platform/tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/platform/system_error.h"
#include "base/rng.h"

typedef struct TreeWalk {
    Path path;
    size_t root_length;
    TreeVisitor *visit;
    void *context;
    Error *error;
} TreeWalk;

static DiskItem item_from(const struct stat *status) {
    uint64_t stamp = scramble((uint64_t)status->st_ino);
    stamp = scramble(stamp ^ (uint64_t)status->st_size);
    stamp = scramble(stamp ^ (uint64_t)status->st_mtim.tv_sec);
    stamp = scramble(stamp ^ (uint64_t)status->st_mtim.tv_nsec);
    const DiskType type = S_ISREG(status->st_mode)   ? DISK_FILE
                          : S_ISDIR(status->st_mode) ? DISK_FOLDER
                          : S_ISLNK(status->st_mode) ? DISK_LINK
                                                     : DISK_OTHER;
    return (DiskItem){type, (uint64_t)status->st_size, stamp | 1};
}

bool disk_item_at(DiskItem *item, const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return error_from_errno(error, path);
    }
    *item = item_from(&status);
    return true;
}

static bool walk_folder(TreeWalk *walk);

static bool walk_item(TreeWalk *walk, DIR *folder, const char *name) {
    struct stat status;
    if (fstatat(dirfd(folder), name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        /* An editor's temporary file may be gone by now. */
        return errno == ENOENT || error_from_errno(walk->error, walk->path.text);
    }
    const DiskItem item = item_from(&status);
    const TreeStep step =
        walk->visit(walk->context, walk->path.text + walk->root_length + 1, &item);
    return step == TREE_ENTER && item.type == DISK_FOLDER ? walk_folder(walk) : step != TREE_STOP;
}

static bool walk_folder(TreeWalk *walk) {
    DIR *folder = opendir(walk->path.text);
    if (folder == NULL) {
        return error_from_errno(walk->error, walk->path.text);
    }
    const size_t length = strlen(walk->path.text);
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            ok = path_format(&walk->path, walk->error, "%s/%s", walk->path.text, entry->d_name) &&
                 walk_item(walk, folder, entry->d_name);
            walk->path.text[length] = '\0';
        }
    }
    closedir(folder);
    return ok;
}

bool tree_walk(const char *root, TreeVisitor *visit, void *context, Error *error) {
    TreeWalk walk = {
        .root_length = strlen(root), .visit = visit, .context = context, .error = error};
    return path_format(&walk.path, error, "%s", root) && walk_folder(&walk);
}

bool tree_read(const char *root, const char *name, size_t limit, Buffer *contents, Error *error) {
    Path path;
    if (!path_format(&path, error, "%s/%s/", root, name)) {
        return false;
    }
    char *end = path.text + strlen(root);
    for (char *next; (next = strchr(end + 1, '/')) != NULL; end = next) {
        *end = '/';
        *next = '\0';
        struct stat status;
        if (lstat(path.text, &status) == 0 && S_ISLNK(status.st_mode)) {
            return error_at(error, path.text, 0, "a link, which is not followed");
        }
    }
    return file_read(path.text, limit, contents, error);
}

static int remove_item(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

bool tree_remove(const char *root) {
    enum {
        OPEN_FOLDERS = 16
    };
    return nftw(root, remove_item, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}
