#include "app/files.h"

#include <string.h>

#include "app/context.h"
#include "base/language.h"
#include "base/platform/clock.h"
#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "base/text.h"
#include "base/text_file.h"
#include "content/ini.h"

static const char settings_name[] = "settings.ini";

static void load_preferences(App *app) {
    Path path;
    Error error;
    Buffer warnings = {0};
    bool is_read = true;
    if (config_path(&path, settings_name, &error)) {
        is_read = preferences_load(&app->preferences, path.text, &warnings);
    } else {
        preferences_reset(&app->preferences);
        app_warn(app, "%s", error.message);
    }
    app->stored = app->preferences;
    app_choose_language(app);
    char *rest = (char *)warnings.bytes;
    for (const char *line;
         rest != NULL && (line = text_next_line(&rest)) != NULL && *line != '\0';) {
        app_warn(app,
                 is_read ? M_("%s (that line is ignored)") : M_("%s (the defaults are in use)"),
                 line);
    }
    buffer_free(&warnings);
}

/* The file is read anew, since a person or another copy of the game may have changed it. One that
 * cannot be read is never replaced. */
static bool compose_settings(const App *app, const char *path, Buffer *text, Error *error) {
    if (file_is_missing(path)) {
        preferences_write(&app->preferences, text);
        return true;
    }
    if (!ini_load_text(path, text, error)) {
        return false;
    }
    preferences_edit(&app->stored, &app->preferences, text);
    return true;
}

void files_save_preferences(App *app) {
    Path path;
    Error error;
    const bool has_path = config_path(&path, settings_name, &error);
    const bool is_changed = memcmp(&app->preferences, &app->stored, sizeof app->stored) != 0;
    /* One that is missing is written too, so that there is something to edit. */
    if (!is_changed && (!has_path || app->launch.has_bot || file_exists(path.text))) {
        return;
    }
    Buffer text = {0};
    if (has_path && compose_settings(app, path.text, &text, &error) &&
        safe_write(path.text, &text, WRITE_BACKUP | WRITE_FOLDERS, &error)) {
        app->stored = app->preferences;
    } else if (is_changed) {
        app_warn(app, "The settings were not saved. %s", error.message);
    }
    buffer_free(&text);
}

bool files_open(App *app, Error *error) {
    load_preferences(app);
    app->store = store_open(app_catalogue(app), error);
    if (app->store == NULL) {
        return false;
    }
    const char *name = profile_last_name(app->store);
    text_copy(app->player_name, sizeof app->player_name, *name != '\0' ? name : _("Hero"));
    return true;
}

void files_poll(App *app) {
    Error error;
    if (store_take_failure(app->store, &error)) {
        app_warn(app, "%s", error.message);
    }
}

void files_flush(App *app) {
    Error error;
    while (!store_flush(app->store, &error)) {
        app_warn(app, "%s", error.message);
    }
}

void files_close(App *app) {
    if (app->store == NULL) {
        return;
    }
    if (app->is_open) {
        app_note_window_shape(app);
        files_save_preferences(app);
    }
    files_flush(app);
    store_close(app->store);
    app->store = NULL;
}

static bool new_screenshot_path(Path *path, Error *error) {
    Path folder;
    const DateText stamp = date_local(clock_wall_seconds(), "%Y%m%d-%H%M%S");
    bool ok = data_path(&folder, "screenshots", error) && folder_create(folder.text, error) &&
              path_format(path, error, "%s/%s.png", folder.text, stamp.text);
    for (int32_t copy = 2; ok && file_exists(path->text); copy++) {
        ok = path_format(path, error, "%s/%s-%d.png", folder.text, stamp.text, copy);
    }
    return ok;
}

void files_save_screenshot(App *app) {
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
