#include "base/platform/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/platform/system_error.h"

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
            return error_from_errno(error, part.text);
        }
        *end = '/';
    }
    return true;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool folder_list(const char *path, Buffer *names, Error *error) {
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, by_name);
    if (count < 0) {
        return errno == ENOENT || error_from_errno(error, path);
    }
    for (int i = 0; i < count; i++) {
        FileName name = {""};
        snprintf(name.text, sizeof name.text, "%s", entries[i]->d_name);
        if (strcmp(name.text, ".") != 0 && strcmp(name.text, "..") != 0) {
            buffer_append(names, &name, sizeof name);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return !names->failed || error_at(error, path, 0, "out of memory");
}

bool path_resolve(Path *real, const char *path) {
    Path found;
    return realpath(path, found.text) != NULL && path_format(real, NULL, "%s", found.text);
}

bool path_follow_links(Path *target, const char *path, Error *error) {
    bool ok = path_format(target, error, "%s", path);
    for (int links = 0; ok && links <= MAX_LINKS; links++) {
        Path link = {""};
        if (readlink(target->text, link.text, sizeof link.text - 1) < 0) {
            return true;
        }
        ok = path_beside(target, target->text, link.text, error);
    }
    return ok && error_at(error, path, 0, "%s", strerror(ELOOP));
}

static bool exist_as_one(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool paths_are_one_file(const char *first, const char *second) {
    if (exist_as_one(first, second)) {
        return true;
    }
    Path one;
    Path other;
    if (!path_follow_links(&one, first, NULL) || !path_follow_links(&other, second, NULL) ||
        strcmp(path_name(one.text), path_name(other.text)) != 0) {
        return false;
    }
    one = folder_of(one.text);
    other = folder_of(other.text);
    return exist_as_one(one.text, other.text);
}
