#include "base/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

Path folder_of(const char *path) {
    Path folder = {"."};
    const int length = (int)(path_name(path) - path);
    if (length > 0) {
        path_format(&folder, NULL, "%.*s", length == 1 ? 1 : length - 1, path);
    }
    return folder;
}

bool path_beside(Path *path, const char *file, const char *name, Error *error) {
    const int folder_length = *name == '/' ? 0 : (int)(path_name(file) - file);
    return path_format(path, error, "%.*s%s", folder_length, file, name);
}
