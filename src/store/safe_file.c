#include "store/safe_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/paths.h"

#define DRAFT_PREFIX ".saucerfall-draft-"

bool backup_path(Path *backup, const char *path, Error *error) {
    return path_format(backup, error, "%s.bak", path);
}

/* Unique among processes and among threads. */
static bool draft_path(Path *draft, const Path *folder, Error *error) {
    static atomic_uint drafts;
    return path_format(draft, error, "%s/" DRAFT_PREFIX "%ld-%u", folder->text, (long)getpid(),
                       atomic_fetch_add(&drafts, 1));
}

/* A process that was killed in the middle of a write leaves its draft behind. */
static void sweep_drafts(DIR *folder) {
    const size_t prefix = strlen(DRAFT_PREFIX);
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (strncmp(entry->d_name, DRAFT_PREFIX, prefix) == 0) {
            const pid_t writer = (pid_t)strtol(entry->d_name + prefix, NULL, 10);
            if (writer > 0 && kill(writer, 0) != 0 && errno == ESRCH) {
                unlinkat(dirfd(folder), entry->d_name, 0);
            }
        }
    }
}

/* From here on, functions return 0 or an errno. */
static int write_all(int file, const Buffer *contents) {
    for (size_t done = 0; done < contents->size;) {
        const ssize_t count = write(file, contents->bytes + done, contents->size - done);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    return fsync(file) == 0 ? 0 : errno;
}

static int write_draft(const char *path, const Buffer *contents) {
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (file < 0) {
        return errno;
    }
    const int cause = write_all(file, contents);
    return close(file) != 0 && cause == 0 ? errno : cause;
}

static bool holds(const char *path, const Buffer *contents) {
    Buffer found = {0};
    const bool same = file_read(path, contents->size, &found, NULL) &&
                      found.size == contents->size &&
                      memcmp(buffer_text(&found), buffer_text(contents), found.size) == 0;
    buffer_free(&found);
    return same;
}

static int copy_file(const char *from, const char *to) {
    Buffer contents = {0};
    const int cause = file_read(from, SIZE_MAX, &contents, NULL) ? write_draft(to, &contents) : EIO;
    buffer_free(&contents);
    return cause;
}

/* A second name for the old file, so that there is no moment when the first is missing. */
static int keep_backup(const char *path, const Path *folder) {
    Path draft;
    Path backup;
    if (!draft_path(&draft, folder, NULL) || !backup_path(&backup, path, NULL)) {
        return ENAMETOOLONG;
    }
    int cause = link(path, draft.text) == 0 ? 0 : copy_file(path, draft.text);
    if (cause == 0 && rename(draft.text, backup.text) != 0) {
        cause = errno;
    }
    unlink(draft.text);
    return cause;
}

static int replace(const char *path, const Path *folder, const Buffer *contents, bool backs_up) {
    Path draft;
    if (!draft_path(&draft, folder, NULL)) {
        return ENAMETOOLONG;
    }
    int cause = write_draft(draft.text, contents);
    if (cause == 0 && !holds(draft.text, contents)) {
        cause = EIO;
    }
    if (cause == 0 && backs_up) {
        cause = keep_backup(path, folder);
    }
    if (cause == 0 && rename(draft.text, path) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        unlink(draft.text);
    }
    return cause;
}

/* A rename is only safe from a power cut once its folder is flushed. Some file systems cannot. */
static int settle_folder(const Path *path) {
    DIR *folder = opendir(path->text);
    if (folder == NULL) {
        return errno == EACCES ? 0 : errno;
    }
    sweep_drafts(folder);
    const int cause = fsync(dirfd(folder)) == 0 || errno == EINVAL ? 0 : errno;
    closedir(folder);
    return cause;
}

bool safe_write(const char *path, const Buffer *contents, int flags, Error *error) {
    if (contents->failed) {
        return error_at(error, path, 0, "out of memory");
    }
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return error_at(error, path, 0, "not a regular file");
    }
    Path resolved;
    const char *target = exists && realpath(path, resolved.text) != NULL ? resolved.text : path;
    const Path folder = folder_of(target);
    if ((flags & WRITE_FOLDERS) != 0 && !folder_create(folder.text, error)) {
        return false;
    }
    int cause = replace(target, &folder, contents, exists && (flags & WRITE_BACKUP) != 0);
    cause = cause == 0 ? settle_folder(&folder) : cause;
    return cause == 0 || error_at(error, path, 0, "%s", strerror(cause));
}
