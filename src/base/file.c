#include "base/file.h"

#include <string.h>

#include "base/platform/places.h"

bool file_refuse_size(const char *path, size_t limit, Error *error) {
    const size_t mebibyte = (size_t)1 << 20;
    if (limit % mebibyte == 0) {
        return error_at(error, path, 0, "larger than the limit of %zu MiB", limit / mebibyte);
    }
    return error_at(error, path, 0, "larger than the limit of %zu bytes", limit);
}

bool file_read(const char *path, size_t limit, Buffer *contents, Error *error) {
    FileStatus status;
    if (file_status(path, &status) && status.is_regular && (uint64_t)status.size > limit) {
        return file_refuse_size(path, limit, error);
    }
    /* One byte more shows a file that has grown since. */
    const size_t before = contents->size;
    return file_read_start(path, limit + (limit < SIZE_MAX), contents, error) &&
           (contents->size - before <= limit || file_refuse_size(path, limit, error));
}

bool file_holds(const char *path, const Buffer *contents) {
    Buffer found = {0};
    const bool same = file_read(path, contents->size, &found, NULL) &&
                      found.size == contents->size &&
                      memcmp(buffer_text(&found), buffer_text(contents), found.size) == 0;
    buffer_free(&found);
    return same;
}

bool asset_path(Path *path, const char *name, Error *error) {
    /* From the build folder; from bin or lib; from lib/ARCHITECTURE. */
    static const char *const places[] = {"assets", "../share/saucerfall", "../../share/saucerfall"};
    const char *chosen = environment_value("SAUCERFALL_ASSETS");
    if (chosen != NULL) {
        return path_format(path, error, "%s/%s", chosen, name);
    }
    Path home;
    if (!own_folder(&home)) {
        return error_set(error, "cannot find the game's folder; set SAUCERFALL_ASSETS");
    }
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        Path assets;
        if (path_format(&assets, NULL, "%s/%s", home.text, places[i]) && file_exists(assets.text)) {
            return path_format(path, error, "%s/%s", assets.text, name);
        }
    }
    return error_at(error, home.text, 0, "the game's assets are missing; set SAUCERFALL_ASSETS");
}
