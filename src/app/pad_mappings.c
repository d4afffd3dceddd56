#include "app/pad_mappings.h"

#include <string.h>

#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "base/text_file.h"

enum {
    MAX_FILE_BYTES = 16 << 20,
    GUID_DIGITS = 32,
    CHECKSUM_AT = 4, /* among those digits */
    CHECKSUM_DIGITS = 4,
};

static const char file_name[] = "gamecontrollerdb.txt";

/* The public list holds every system's mappings. A line that names no system is for this one. */
static bool is_for_this_system(const char *line) {
    static const char field[] = "platform:";
    const char *named = strstr(line, field);
    const char *system = SDL_GetPlatform();
    return named == NULL || SDL_strncasecmp(named + strlen(field), system, strlen(system)) == 0;
}

/* SDL takes any word for a GUID, and then the line would silently match no pad. */
static bool starts_with_guid(const char *line) {
    return strspn(line, "0123456789abcdefABCDEF") == GUID_DIGITS && line[GUID_DIGITS] == ',';
}

/* SDL 2.26 puts a checksum of a pad's name in its GUID, yet matches no mapping that has one there.
 */
static void clear_checksum(char *guid) {
    memset(guid + CHECKSUM_AT, '0', CHECKSUM_DIGITS);
}

static bool add_mapping(char *line) {
    if (!starts_with_guid(line)) {
        return false;
    }
    clear_checksum(line);
    return SDL_GameControllerAddMapping(line) >= 0;
}

static void add_lines(App *app, const char *path, char *rest) {
    char *line = NULL;
    for (int32_t number = 1; (line = text_next_line(&rest)) != NULL; number++) {
        if (*line != '\0' && *line != '#' && is_for_this_system(line) && !add_mapping(line)) {
            app_warn(app, "%s:%d: a mapping is GUID,NAME,a:b0,b:b1,... (that line is ignored)",
                     path, number);
        }
    }
}

void pad_mappings_load(App *app) {
    Path path;
    if (!config_path(&path, file_name, NULL) || !path_has_contents(path.text)) {
        return;
    }
    Buffer text = {0};
    Error error;
    if (text_read_file(path.text, MAX_FILE_BYTES, &text, &error)) {
        add_lines(app, path.text, (char *)text.bytes);
    } else {
        app_warn(app, "%s", error.message);
    }
    buffer_free(&text);
}

void pad_mappings_check(App *app, int joystick_index) {
    if (!SDL_IsGameController(joystick_index)) {
        pad_mappings_load(app); /* the player may just have added its line */
    }
    const char *name = SDL_JoystickNameForIndex(joystick_index);
    if (SDL_IsGameController(joystick_index) || joystick_index >= SDL_NumJoysticks()) {
        return;
    }
    Path path;
    char guid[GUID_DIGITS + 1];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(joystick_index), guid, sizeof guid);
    clear_checksum(guid);
    app_warn(app,
             "The pad \"%s\" has no mapping, so it does nothing. Add a line for %s to %s and plug "
             "it in again.",
             name != NULL ? name : "", guid,
             config_path(&path, file_name, NULL) ? path.text : file_name);
}
