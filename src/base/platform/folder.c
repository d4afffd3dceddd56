#include "base/platform/folder.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40 /* as many as Linux follows */
};

bool folder_create(const char *path, Error *error) {
    Path part;
    if (!path_format(&part, error, "%s/", path)) {
        return false;
    }
    for (char *end = strchr(part.text + 1, '/'); end != NULL; end = strchr(end + 1, '/')) {
        *end = '\0';
        if (access(part.text, F_OK) != 0 && mkdir(part.text, S_IRWXU) != 0 && errno != EEXIST) {
            return error_at(error, part.text, 0, "%s", strerror(errno));
        }
        *end = '/';
    }
    return true;
}

Path folder_of(const char *path) {
    Path folder = {"."};
    const char *slash = strrchr(path, '/');
    if (slash != NULL) {
        path_format(&folder, NULL, "%.*s", slash == path ? 1 : (int)(slash - path), path);
    }
    return folder;
}

bool path_follow_links(Path *target, const char *path, Error *error) {
    bool ok = path_format(target, error, "%s", path);
    for (int links = 0; ok && links <= MAX_LINKS; links++) {
        Path link = {""};
        if (readlink(target->text, link.text, sizeof link.text - 1) < 0) {
            return true;
        }
        const char *slash = link.text[0] == '/' ? NULL : strrchr(target->text, '/');
        const int folder_length = slash == NULL ? 0 : (int)(slash - target->text) + 1;
        ok = path_format(target, error, "%.*s%s", folder_length, target->text, link.text);
    }
    return ok && error_at(error, path, 0, "%s", strerror(ELOOP));
}

static bool exist_as_one(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static const char *last_name(const Path *path) {
    const char *slash = strrchr(path->text, '/');
    return slash == NULL ? path->text : slash + 1;
}

bool paths_are_one_file(const char *first, const char *second) {
    if (exist_as_one(first, second)) {
        return true;
    }
    Path one;
    Path other;
    if (!path_follow_links(&one, first, NULL) || !path_follow_links(&other, second, NULL) ||
        strcmp(last_name(&one), last_name(&other)) != 0) {
        return false;
    }
    one = folder_of(one.text);
    other = folder_of(other.text);
    return exist_as_one(one.text, other.text);
}
