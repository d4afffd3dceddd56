#include "base/platform/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/platform/folder.h"
#include "base/platform/system_error.h"

int lock_take(const char *path, bool waits, Error *error) {
    Path name;
    const Path folder = folder_of(path);
    if (!path_format(&name, error, "%s.lock", path) || !folder_create(folder.text, error)) {
        return LOCK_FAILED;
    }
    const int file = open(name.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        error_from_errno(error, folder.text);
        return LOCK_FAILED;
    }
    int cause = EINTR;
    while (cause == EINTR) {
        cause = flock(file, waits ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    }
    /* On a file system with no locks at all, it is still better to save than not to. */
    if (cause != EWOULDBLOCK) {
        return file;
    }
    close(file);
    return LOCK_BUSY;
}

void lock_release(int lock) {
    close(lock);
}

bool lock_is_held(const char *path) {
    Path name;
    const int file =
        path_format(&name, NULL, "%s.lock", path) ? open(name.text, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) {
        return false;
    }
    const bool is_held = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return is_held;
}
