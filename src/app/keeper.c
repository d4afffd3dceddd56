#include "app/keeper.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "app/context.h"
#include "base/decode.h"
#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "base/text.h"
#include "content/ini.h"

static const char settings_name[] = "settings.ini";

static void load_preferences(App *app) {
    Path path;
    Error error;
    Buffer warnings = {0};
    if (config_path(&path, settings_name, &error)) {
        preferences_load(&app->preferences, path.text, &warnings);
    } else {
        preferences_reset(&app->preferences);
        app_warn(app, "%s", error.message);
    }
    app->stored = app->preferences;
    char *rest = (char *)warnings.bytes;
    for (const char *line;
         rest != NULL && (line = decode_next_line(&rest)) != NULL && *line != '\0';) {
        app_warn(app, "%s (that line is ignored)", line);
    }
    buffer_free(&warnings);
}

/* The file is read anew, since a person or another copy of the game may have changed it. */
static void compose_settings(const App *app, const char *path, Buffer *text) {
    if (ini_load_text(path, text, NULL)) {
        preferences_edit(&app->stored, &app->preferences, text);
    } else {
        buffer_free(text);
        preferences_write(&app->preferences, text);
    }
}

void keeper_save_preferences(App *app) {
    Path path;
    Error error;
    const bool has_path = config_path(&path, settings_name, &error);
    const bool is_changed = memcmp(&app->preferences, &app->stored, sizeof app->stored) != 0;
    /* One that is missing is written too, so that there is something to edit. */
    if (!is_changed && (!has_path || app->launch.has_bot || access(path.text, F_OK) == 0)) {
        return;
    }
    Buffer text = {0};
    if (has_path) {
        compose_settings(app, path.text, &text);
    }
    if (has_path && safe_write(path.text, &text, WRITE_BACKUP | WRITE_FOLDERS, &error)) {
        app->stored = app->preferences;
    } else if (is_changed) {
        app_warn(app, "The settings were not saved. %s", error.message);
    }
    buffer_free(&text);
}

bool keeper_open(App *app, Error *error) {
    load_preferences(app);
    app->store = store_open(error);
    if (app->store == NULL) {
        return false;
    }
    const char *name = profile_last_name(app->store);
    text_copy(app->player_name, sizeof app->player_name, *name != '\0' ? name : "Hero");
    return true;
}

void keeper_poll(App *app) {
    Error error;
    if (store_take_failure(app->store, &error)) {
        app_warn(app, "%s", error.message);
    }
}

void keeper_close(App *app) {
    if (app->store == NULL) {
        return;
    }
    if (app->is_open) {
        app_note_window_shape(app);
        keeper_save_preferences(app);
    }
    Error error;
    while (!store_flush(app->store, &error)) {
        app_warn(app, "%s", error.message);
    }
    store_close(app->store);
    app->store = NULL;
}

static bool new_screenshot_path(Path *path, Error *error) {
    Path folder;
    char stamp[32] = "";
    struct tm local;
    const time_t now = time(NULL);
    if (localtime_r(&now, &local) != NULL) {
        strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    }
    bool ok = data_path(&folder, "screenshots", error) && folder_create(folder.text, error) &&
              path_format(path, error, "%s/%s.png", folder.text, stamp);
    for (int32_t copy = 2; ok && access(path->text, F_OK) == 0; copy++) {
        ok = path_format(path, error, "%s/%s-%d.png", folder.text, stamp, copy);
    }
    return ok;
}

void keeper_save_screenshot(App *app) {
    Path path;
    Error error;
    app->painter.notice_ticks = 0; /* or the last one's notice would be in the picture */
    if (new_screenshot_path(&path, &error) && painter_draw(app, &error) &&
        canvas_save_png(&app->painter.canvas, path.text, &error)) {
        sound_play_ui(app->sound, UI_SOUND_SCREENSHOT);
        app_notify(app, "Saved %s", path.text);
    } else {
        app_warn(app, "The screenshot was not saved. %s", error.message);
    }
}
