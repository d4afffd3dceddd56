/* What the game keeps on disk for the player. Each failure is shown, and play goes on. */
#pragma once

#include "base/file.h"
#include "level/run.h"

typedef struct App App;

typedef struct Progress {
    bool won;
    int32_t medals, best_score;
} Progress;

typedef struct Keeper {
    Progress levels[CAMPAIGN_LEVELS];
} Keeper;

void keeper_open(App *app);
void keeper_close(App *app);
void keeper_save_preferences(App *app);
void keeper_save_screenshot(App *app);

bool keeper_saves_game(const App *app);
bool keeper_save_game(App *app, Error *error);
bool keeper_has_save(const App *app, Mode mode);
int32_t keeper_latest_save(const App *app);

Progress progress_of(const App *app, int32_t level);
bool progress_is_open(const App *app, int32_t level);
int32_t progress_next_level(const App *app);
int32_t progress_medal_count(const App *app);
bool progress_has_met(const App *app, Kind kind);
