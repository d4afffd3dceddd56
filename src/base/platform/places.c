#include "base/platform/places.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

const char *environment_value(const char *name) {
    const char *value = getenv(name);
    return value != NULL && *value != '\0' ? value : NULL;
}

/* The specification has a relative or empty value ignored. */
static const char *absolute_variable(const char *name) {
    const char *value = getenv(name);
    return value != NULL && value[0] == '/' ? value : NULL;
}

static bool home_folder(Path *home, Error *error) {
    const char *chosen = absolute_variable("HOME");
    if (chosen != NULL) {
        return path_format(home, error, "%s", chosen);
    }
    struct passwd account;
    struct passwd *found = NULL;
    char strings[PATH_BYTES];
    if (getpwuid_r(getuid(), &account, strings, sizeof strings, &found) != 0 || found == NULL ||
        found->pw_dir[0] != '/') {
        return error_set(error, "there is no home folder to keep files in; set HOME");
    }
    return path_format(home, error, "%s", found->pw_dir);
}

static bool user_path(Path *path, const char *variable, const char *under_home, const char *name,
                      Error *error) {
    const char *chosen = absolute_variable(variable);
    if (chosen != NULL) {
        return path_format(path, error, "%s/saucerfall/%s", chosen, name);
    }
    Path home;
    return home_folder(&home, error) &&
           path_format(path, error, "%s/%s/saucerfall/%s", home.text, under_home, name);
}

bool config_path(Path *path, const char *name, Error *error) {
    return user_path(path, "XDG_CONFIG_HOME", ".config", name, error);
}

bool data_path(Path *path, const char *name, Error *error) {
    return user_path(path, "XDG_DATA_HOME", ".local/share", name, error);
}
