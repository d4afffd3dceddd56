#include "base/platform/safe_file.h"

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

#include "base/platform/folder.h"
#include "base/platform/system_error.h"

#define DRAFT_PREFIX ".saucerfall-draft-"

bool backup_path(Path *backup, const char *path, Error *error) {
    return path_follow_links(backup, path, error) &&
           path_format(backup, error, "%s.bak", backup->text);
}

/* Standard output or error, if that goes to this file; or else -1. */
static int standard_stream_to(const char *path) {
    struct stat named;
    struct stat opened;
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        if (stat(path, &named) == 0 && fstat(stream, &opened) == 0 &&
            named.st_dev == opened.st_dev && named.st_ino == opened.st_ino) {
            return stream;
        }
    }
    return -1;
}

/* A file that is open but deleted, reached as /dev/fd/N, has no name to be replaced under. */
static bool has_a_name(const char *path) {
    Path target;
    return path_follow_links(&target, path, NULL) && access(target.text, F_OK) == 0;
}

bool path_is_stream(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode) &&
           (!S_ISREG(status.st_mode) || !has_a_name(path) || standard_stream_to(path) >= 0);
}

bool path_has_contents(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

static bool succeeded(int cause, const char *path, Error *error) {
    return cause == 0 || error_at(error, path, 0, "%s", strerror(cause));
}

/* A missing file passes. The mode is looked at as well, since access() lets root write anything.
 * This and has_writable_folder leave the cause of a refusal in errno. */
static bool is_writable(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT;
    }
    if (S_ISDIR(status.st_mode) || (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EACCES;
        return false;
    }
    return standard_stream_to(path) >= 0 || access(path, W_OK) == 0;
}

static bool has_writable_folder(const char *path) {
    Path target;
    if (!path_follow_links(&target, path, NULL)) {
        errno = ENAMETOOLONG;
        return false;
    }
    const Path folder = folder_of(target.text);
    return access(folder.text, W_OK | X_OK) == 0;
}

bool safe_write_backs_up(const char *path, int flags) {
    return (flags & WRITE_BACKUP) != 0 && path_has_contents(path) && !path_is_stream(path);
}

bool safe_write_is_allowed(const char *path, int flags, Error *error) {
    if (!is_writable(path) || !(path_is_stream(path) || has_writable_folder(path))) {
        return error_from_errno(error, path);
    }
    Path backup;
    return !safe_write_backs_up(path, flags) ||
           (backup_path(&backup, path, error) &&
            (is_writable(backup.text) || error_from_errno(error, backup.text)));
}

bool log_is_allowed(const char *path) {
    return is_writable(path) && (access(path, F_OK) == 0 || has_writable_folder(path));
}

/* Opening standard output again by name would empty its file, and write over what is printed. */
static FILE *open_in_place(const char *path) {
    const int stream = standard_stream_to(path);
    if (stream < 0) {
        return fopen(path, "we");
    }
    fflush(stdout);
    const int copy = fcntl(stream, F_DUPFD_CLOEXEC, 0);
    return copy < 0 ? NULL : fdopen(copy, "w");
}

FILE *log_open(const char *path) {
    return log_is_allowed(path) ? open_in_place(path) : NULL;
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
    return 0;
}

static int write_stream(const char *path, const Buffer *contents) {
    FILE *file = open_in_place(path);
    if (file == NULL) {
        return errno;
    }
    const int cause = write_all(fileno(file), contents);
    return fclose(file) != 0 && cause == 0 ? errno : cause;
}

/* Only root may give a file away, and some file systems have no modes: neither stops a write. */
static void inherit_access(int file, const struct stat *old) {
    const bool has_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    /* If the file changes group, the new group gets only the rights that everybody had. */
    const mode_t withheld = has_group ? 0 : S_IRWXG & ~(old->st_mode << 3);
    fchmod(file, old->st_mode & 0777 & ~withheld);
}

/* The draft takes the owner and mode of `model`, if that exists. */
static int write_draft(const char *path, const Buffer *contents, const char *model) {
    struct stat old;
    const bool has_model = stat(model, &old) == 0;
    unlink(path); /* a dead process may have had our id */
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (file < 0) {
        return errno;
    }
    int cause = write_all(file, contents);
    if (cause == 0 && !file_holds(path, contents)) {
        cause = EIO;
    }
    if (has_model) {
        inherit_access(file, &old);
    }
    if (cause == 0 && fsync(file) != 0) {
        cause = errno;
    }
    return close(file) != 0 && cause == 0 ? errno : cause;
}

static int copy_file(const char *from, const char *to) {
    Buffer contents = {0};
    const int cause =
        file_read(from, SIZE_MAX, &contents, NULL) ? write_draft(to, &contents, from) : EIO;
    buffer_free(&contents);
    return cause;
}

/* The backup is a hard link or a copy, never a rename, so that the file is never missing. */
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
    int cause = write_draft(draft.text, contents, path);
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
static int flush_folder(const Path *path) {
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
    Path target;
    if (!path_follow_links(&target, path, error)) {
        return false;
    }
    const Path folder = folder_of(target.text);
    if (((flags & WRITE_FOLDERS) != 0 && !folder_create(folder.text, error)) ||
        !safe_write_is_allowed(path, flags, error)) {
        return false;
    }
    if (path_is_stream(path)) {
        return succeeded(write_stream(path, contents), path, error);
    }
    const int cause = replace(target.text, &folder, contents, safe_write_backs_up(path, flags));
    return succeeded(cause == 0 ? flush_folder(&folder) : cause, path, error);
}
