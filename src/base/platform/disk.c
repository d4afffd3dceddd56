#include "base/platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/platform/clock.h"
#include "base/platform/system_error.h"

bool file_status(const char *path, FileStatus *status) {
    struct stat found;
    if (stat(path, &found) != 0) {
        return false;
    }
    /* Unsigned, so that a date centuries away wraps round and does not overflow. */
    const uint64_t written =
        (uint64_t)found.st_mtim.tv_sec * NANOS_PER_SECOND + (uint64_t)found.st_mtim.tv_nsec;
    *status = (FileStatus){S_ISREG(found.st_mode), S_ISDIR(found.st_mode), found.st_size,
                           (int64_t)written};
    return true;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_missing(const char *path) {
    return !file_exists(path) && (errno == ENOENT || errno == ENOTDIR);
}

static bool read_open_file(int file, const char *path, size_t most, Buffer *contents,
                           Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return error_from_errno(error, path);
    }
    size_t left = (uint64_t)status.st_size < most ? (size_t)status.st_size : most;
    uint8_t *room = buffer_extend(contents, left);
    if (room == NULL) {
        return error_at(error, path, 0, "out of memory");
    }
    ssize_t count = 1;
    while (left > 0 && (count > 0 || (count < 0 && errno == EINTR))) {
        count = read(file, room, left);
        room += count > 0 ? count : 0;
        left -= count > 0 ? (size_t)count : 0;
    }
    buffer_truncate(contents, contents->size - left);
    return count >= 0 || error_from_errno(error, path);
}

bool file_read_start(const char *path, size_t most, Buffer *contents, Error *error) {
    FileStatus status;
    if (file_status(path, &status) && !status.is_regular) {
        return error_at(error, path, 0, "not a regular file");
    }
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return error_from_errno(error, path);
    }
    const bool ok = read_open_file(file, path, most, contents, error);
    close(file);
    return ok;
}

bool file_remove(const char *path, Error *error) {
    return unlink(path) == 0 || errno == ENOENT || error_from_errno(error, path);
}

bool file_rename(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || error_from_errno(error, from);
}
