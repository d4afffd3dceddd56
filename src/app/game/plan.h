/* What to play: enough to start a game, and to start it again. */
#pragma once

#include "base/file.h"
#include "run/run.h"

typedef struct App App;

typedef struct GamePlan {
    Path what; /* as for run_open */
    RunOptions options;
    bool keeps_seed; /* otherwise each try draws a new one */
} GamePlan;

/* With the hero and the difficulty that the player last chose. */
GamePlan plan_for(const App *app, const char *what);

/* With the options of the game in progress, if any. If that is the same file, the seed is kept too,
 * so that a reload differs only by the edit. */
GamePlan plan_for_file(const App *app, const char *path);

/* For playing a restored game again from its start. `what` is empty if it was a level file, since
 * a save does not say where that is, or if only --pack could start it. */
GamePlan plan_of_scene(const App *app, const Scene *scene);

void plan_draw_seed(GamePlan *plan);

/* Keeps back what the player's feats have not unlocked. A seed that was typed has all perks, so
 * that it is the same for everyone. */
void plan_lock_perks(GamePlan *plan, const App *app);

static inline uint64_t hud_seed(const Hud *hud) {
    return (uint64_t)hud->seed_high << 32 | hud->seed_low;
}
