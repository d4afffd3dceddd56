#include "app/game/plan.h"

#include <string.h>

#include "app/game/game.h"
#include "base/rng.h"
#include "base/text.h"

enum {
    DRAWN_SEEDS = 1000000 /* short enough to read out to a friend */
};

const char *const mode_titles[MODE_COUNT] = {
    [MODE_CAMPAIGN] = "Campaign", [MODE_CUSTOM] = "Own level",  [MODE_ENDLESS] = "Endless",
    [MODE_DAILY] = "Daily",       [MODE_INVASION] = "Invasion", [MODE_DUNGEON] = "Dungeon",
    [MODE_FORAGE] = "Forage",
};

Plan plan_for(const App *app, const char *what) {
    Plan plan = {.options = app->launch.what == NULL ? app->launch.options : run_default_options()};
    text_copy(plan.what.text, sizeof plan.what.text, what);
    plan.options.heroes[0] = (Kind)(KIND_PLAIN + app_setting(app, SETTING_HERO));
    plan.options.difficulty = (Difficulty)app_setting(app, SETTING_DIFFICULTY);
    plan.options.seed = app->launch.options.seed;
    plan.keeps_seed = app->launch.has_seed;
    return plan;
}

Plan plan_for_file(const App *app, const char *path) {
    if (app->game == NULL) {
        return plan_for(app, path);
    }
    Plan plan = app->game->plan;
    plan.keeps_seed |= strcmp(plan.what.text, path) == 0;
    text_copy(plan.what.text, sizeof plan.what.text, path);
    return plan;
}

Plan plan_of_scene(const Scene *scene) {
    const Hud *hud = &scene->hud;
    Plan plan = {.options = {.seed = hud_seed(hud), .difficulty = (Difficulty)hud->difficulty}};
    plan.options.dungeon_rules = hud->rules == RULES_DUNGEON;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        plan.options.heroes[seat] = (Kind)hud->players[seat].kind;
    }
    if (hud->mode != MODE_CUSTOM) {
        text_copy(plan.what.text, sizeof plan.what.text,
                  hud->mode == MODE_CAMPAIGN ? scene->label.id : mode_names[hud->mode]);
    }
    return plan;
}

void plan_draw_seed(Plan *plan) {
    if (!plan->keeps_seed) {
        plan->options.seed = scramble(SDL_GetPerformanceCounter()) % DRAWN_SEEDS;
    }
}
