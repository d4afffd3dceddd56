#include "app/context.h"

#include <stdarg.h>

#include "base/language.h"
#include "base/text.h"

void app_fail(App *app, const Error *error) {
    if (!app->failed) {
        app->failure = *error;
    }
    app->failed = true;
    app->quitting = true;
}

void app_notify(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const ShortText line = short_text_from(format, arguments);
    va_end(arguments);
    app_trace(app, "notice %s", line.text);
    painter_show_notice(&app->painter, line.text, false);
}

void app_warn(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const ShortText line = short_text_from(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", line.text);
    app_trace(app, "warning %s", line.text);
    painter_show_notice(&app->painter, line.text, true);
    sound_play_ui(app->sound, UI_SOUND_ERROR);
}

void app_trace(App *app, const char *format, ...) {
    if (app->trace.file == NULL) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    const ShortText line = short_text_from(format, arguments);
    va_end(arguments);
    if (fprintf(app->trace.file, "# %s\n", line.text) < 0 || fflush(app->trace.file) != 0) {
        Error error;
        error_at(&error, app->trace.path, 0, "cannot write the trace");
        app_fail(app, &error);
    }
}

WindowShape app_window_shape(const App *app) {
    return (WindowShape){
        .size = {app_setting(app, SETTING_WINDOW_WIDTH), app_setting(app, SETTING_WINDOW_HEIGHT)},
        .is_maximised = app_setting(app, SETTING_MAXIMISED) != 0,
        .is_fullscreen = app_setting(app, SETTING_FULLSCREEN) != 0};
}

static void set_within_range(App *app, Setting setting, int32_t value) {
    const SettingInfo *info = &setting_infos[setting];
    app->preferences.values[setting] = int_clamp(value, info->low, info->high);
}

void app_note_window_shape(App *app) {
    WindowShape shape = app_window_shape(app);
    display_note_shape(&app->display, &shape);
    set_within_range(app, SETTING_WINDOW_WIDTH, shape.size.x);
    set_within_range(app, SETTING_WINDOW_HEIGHT, shape.size.y);
    set_within_range(app, SETTING_MAXIMISED, shape.is_maximised);
}

void app_choose_language(App *app) {
    const char *code = app->launch.language;
    const int32_t asked =
        code != NULL ? language_find(code) : app_setting(app, SETTING_LANGUAGE) - 1;
    Error error;
    if (!language_choose(asked >= 0 ? asked : language_of_system(), &error)) {
        language_choose(LANGUAGE_ENGLISH, NULL);
        app_warn(app, "%s", error.message);
    }
}

void app_set_setting(App *app, Setting setting, int32_t value) {
    set_within_range(app, setting, value);
    if (setting == SETTING_LANGUAGE) {
        app->launch.language = NULL;
        app_choose_language(app);
    }
    app->devices.dead_zone_percent = app_setting(app, SETTING_DEAD_ZONE);
    sound_set_volumes(app->sound, app_setting(app, SETTING_MUSIC),
                      app_setting(app, SETTING_EFFECTS));
    if (setting == SETTING_FULLSCREEN) {
        app_note_window_shape(app);
        display_set_fullscreen(&app->display, value != 0);
    }
    app->painter.backdrop_is_stale = true;
}

CodeName app_action_label(const App *app, int32_t seat, Action action) {
    const Scheme scheme = seats_scheme(&app->seats, seat);
    return code_label(scheme, bindings_first(&app->preferences.bindings, scheme, action));
}

PresentOptions app_present_options(const App *app) {
    PresentOptions options = present_default_options();
    options.shake_percent = app_setting(app, SETTING_SHAKE);
    options.flashes = app_setting(app, SETTING_FLASHES) != 0;
    options.high_contrast = app_setting(app, SETTING_HIGH_CONTRAST) != 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        KeyLabels *keys = &options.keys[seat];
        text_copy(
            keys->move, KEY_LABEL_BYTES,
            movement_label(&app->preferences.bindings, seats_scheme(&app->seats, seat), 0).text);
        text_copy(keys->attack, KEY_LABEL_BYTES, app_action_label(app, seat, ACTION_ATTACK).text);
        text_copy(keys->special, KEY_LABEL_BYTES, app_action_label(app, seat, ACTION_SPECIAL).text);
        text_copy(keys->call, KEY_LABEL_BYTES, app_action_label(app, seat, ACTION_CALL).text);
        text_copy(keys->dash, KEY_LABEL_BYTES, app_action_label(app, seat, ACTION_DASH).text);
        text_copy(keys->use, KEY_LABEL_BYTES, app_action_label(app, seat, ACTION_USE).text);
        text_copy(keys->next, KEY_LABEL_BYTES, app_action_label(app, seat, ACTION_NEXT).text);
        text_copy(keys->drop, KEY_LABEL_BYTES, app_action_label(app, seat, ACTION_DROP).text);
    }
    return options;
}

float app_fraction(const App *app) {
    if (app->quitting) {
        return 1; /* for --screenshot */
    }
    return (float)pacer_fraction(&app->pacer) / PACER_WHOLE;
}
