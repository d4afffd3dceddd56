#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_format(Path *path, Error *error, const char *format, ...) {
    Path draft;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(draft.text, sizeof draft.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_BYTES) {
        return error_set(error, "a path is longer than %d bytes", PATH_BYTES - 1);
    }
    memcpy(path->text, draft.text, (size_t)length + 1);
    return true;
}

bool file_refuse_size(const char *path, size_t limit, Error *error) {
    const size_t mebibyte = (size_t)1 << 20;
    if (limit % mebibyte == 0) {
        return error_at(error, path, 0, "larger than the limit of %zu MiB", limit / mebibyte);
    }
    return error_at(error, path, 0, "larger than the limit of %zu bytes", limit);
}

static bool read_open_file(int file, const char *path, size_t limit, Buffer *contents,
                           Error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return error_at(error, path, 0, "%s", strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return error_at(error, path, 0, "not a regular file");
    }
    if ((uint64_t)status.st_size > limit) {
        return file_refuse_size(path, limit, error);
    }
    size_t left = (size_t)status.st_size;
    uint8_t *room = buffer_extend(contents, left);
    if (room == NULL) {
        return error_at(error, path, 0, "out of memory");
    }
    while (left > 0) {
        const ssize_t count = read(file, room, left);
        if (count == 0) {
            break;
        }
        if (count < 0 && errno != EINTR) {
            return error_at(error, path, 0, "%s", strerror(errno));
        }
        room += count > 0 ? count : 0;
        left -= count > 0 ? (size_t)count : 0;
    }
    buffer_truncate(contents, contents->size - left);
    return true;
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error) {
    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return error_at(error, path, 0, "%s", strerror(errno));
    }
    const bool ok = read_open_file(file, path, limit, contents, error);
    close(file);
    return ok;
}

bool file_holds(const char *path, const Buffer *contents) {
    Buffer found = {0};
    const bool same = file_read(path, contents->size, &found, NULL) &&
                      found.size == contents->size &&
                      memcmp(buffer_text(&found), buffer_text(contents), found.size) == 0;
    buffer_free(&found);
    return same;
}

/* The path in a line of /proc/self/maps, if the line's range holds the address. */
static char *file_mapped_at(char *line, uintptr_t address) {
    char *rest = NULL;
    const uintmax_t low = strtoumax(line, &rest, 16);
    const uintmax_t high = *rest == '-' ? strtoumax(rest + 1, NULL, 16) : 0;
    return address >= low && address < high ? strchr(line, '/') : NULL;
}

/* The folder of the program or shared library that this code is part of. Unlike dladdr, the
 * kernel gives a full path, which still holds after a change of working directory. */
static bool own_folder(Path *folder) {
    static const char maps_path[] = "/proc/self/maps";
    FILE *maps = fopen(maps_path, "re");
    if (maps == NULL) {
        return false;
    }
    char *line = NULL;
    size_t capacity = 0;
    const char *file = NULL;
    while (file == NULL && getline(&line, &capacity, maps) > 0) {
        file = file_mapped_at(line, (uintptr_t)maps_path);
    }
    const bool found =
        file != NULL && path_format(folder, NULL, "%.*s", (int)(strrchr(file, '/') - file), file);
    free(line);
    fclose(maps);
    return found;
}

bool asset_path(Path *path, const char *name, Error *error) {
    /* From the build folder; from bin or lib; from lib/ARCHITECTURE. */
    static const char *const places[] = {"assets", "../share/saucerfall", "../../share/saucerfall"};
    const char *chosen = getenv("SAUCERFALL_ASSETS");
    if (chosen != NULL && *chosen != '\0') {
        return path_format(path, error, "%s/%s", chosen, name);
    }
    Path home;
    if (!own_folder(&home)) {
        return error_set(error, "cannot find the game's folder; set SAUCERFALL_ASSETS");
    }
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        Path assets;
        if (path_format(&assets, NULL, "%s/%s", home.text, places[i]) &&
            access(assets.text, F_OK) == 0) {
            return path_format(path, error, "%s/%s", assets.text, name);
        }
    }
    return error_at(error, home.text, 0, "the game's assets are missing; set SAUCERFALL_ASSETS");
}
