#include "store/format/peek.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

void file_peek(const char *path, size_t most, Buffer *start) {
    struct stat status;
    const bool is_regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const int file = is_regular ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    if (file < 0) {
        return;
    }
    uint8_t *room = buffer_extend(start, most);
    const ssize_t count = room != NULL ? read(file, room, most) : 0;
    buffer_truncate(start, count > 0 ? (size_t)count : 0);
    close(file);
}
