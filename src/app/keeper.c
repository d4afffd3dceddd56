#include "app/keeper.h"
#include "app/context.h"
void keeper_open(App *app) {
    preferences_reset(&app->preferences);
}
void keeper_close(App *app) {
    (void)app;
}
void keeper_save_preferences(App *app) {
    (void)app;
}
void keeper_save_screenshot(App *app) {
    app_warn(app, "screenshots cannot be saved yet");
}
bool keeper_levels_folder(Path *folder, Error *error) {
    return path_format(folder, error, ".");
}
bool keeper_saves_game(const App *app) {
    (void)app;
    return false;
}
bool keeper_save_game(App *app, Error *error) {
    (void)app;
    (void)error;
    return true;
}
bool keeper_has_save(const App *app, Mode mode) {
    (void)app;
    (void)mode;
    return false;
}
int32_t keeper_latest_save(const App *app) {
    (void)app;
    return -1;
}
Progress progress_of(const App *app, int32_t level) {
    return app->keeper.levels[level];
}
bool progress_is_open(const App *app, int32_t level) {
    return level == 0 || progress_of(app, level - 1).won || progress_of(app, level).won;
}
int32_t progress_next_level(const App *app) {
    (void)app;
    return 0;
}
int32_t progress_medal_count(const App *app) {
    (void)app;
    return 0;
}
bool progress_has_met(const App *app, Kind kind) {
    (void)app;
    return kind != KIND_NONE;
}
