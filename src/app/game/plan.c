#include "app/game/plan.h"

#include <string.h>

#include "app/game/game.h"
#include "base/rng.h"
#include "base/text.h"
#include "store/past_runs.h"

enum {
    DRAWN_SEEDS = 1000000 /* short enough to read out to a friend */
};

GamePlan plan_for(const App *app, const char *what) {
    GamePlan plan = {.options = app->launch.what == NULL ? app->launch.options
                                                         : run_default_options(app_catalogue(app))};
    text_copy(plan.what.text, sizeof plan.what.text, what);
    plan.options.heroes[0] = app_hero(app);
    plan.options.difficulty = (Difficulty)app_setting(app, SETTING_DIFFICULTY);
    plan.options.seed = app->launch.options.seed;
    plan.keeps_seed = app->launch.has_seed;
    if (run_mode_of(app_catalogue(app), what)->begin == NULL) {
        plan.options.heat = 0;
        plan.options.wing[0] = '\0';
    }
    return plan;
}

GamePlan plan_for_file(const App *app, const char *path) {
    if (app->game == NULL) {
        GamePlan plan = plan_for(app, path);
        plan.options = *app->launch_fault.message != '\0' ? app->launch.options : plan.options;
        return plan;
    }
    GamePlan plan = app->game->plan;
    plan.keeps_seed |= strcmp(plan.what.text, path) == 0;
    text_copy(plan.what.text, sizeof plan.what.text, path);
    return plan;
}

GamePlan plan_of_scene(const App *app, const Scene *scene) {
    const Hud *hud = &scene->hud;
    GamePlan plan = {.options = {.catalogue = app_catalogue(app),
                                 .seed = hud_seed(hud),
                                 .difficulty = (Difficulty)hud->difficulty}};
    plan.options.dungeon_rules = hud->rules == RULES_DUNGEON;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        plan.options.heroes[seat] = (Kind)hud->players[seat].kind;
    }
    plan.options.heat = hud->heat;
    for (int32_t held = 0; held < MOST_PERKS_HELD; held++) {
        const PerkTuning *perk = &scene->content->tuning.perks[hud->perks[held]];
        if (perk->wing[0] != KIND_NONE && perk->hero == hud->players[hud_first_seat(hud)].kind) {
            text_copy(plan.options.wing, sizeof plan.options.wing,
                      content_name(scene->content, SORT_PERK, hud->perks[held]));
        }
    }
    const ModeClass *mode = mode_classes[hud->mode];
    const Content *chosen = catalogue_chosen(app_catalogue(app));
    /* The id may be a stranger's, from a save or a host, and must never be opened as a path. */
    if ((mode->flags & (MODE_IN_ORDER | MODE_ANY_ORDER)) != 0 &&
        run_mode_of(app_catalogue(app), scene->label.id) == mode) {
        text_copy(plan.what.text, sizeof plan.what.text, scene->label.id);
    } else if (mode->is_named && strcmp(scene->label.pack, chosen->pack_name) == 0) {
        text_copy(plan.what.text, sizeof plan.what.text, mode->name);
    }
    return plan;
}

void plan_draw_seed(GamePlan *plan) {
    if (!plan->keeps_seed) {
        plan->options.seed = scramble(SDL_GetPerformanceCounter()) % DRAWN_SEEDS;
    }
}

void plan_lock_perks(GamePlan *plan, const App *app) {
    const Content *content = catalogue_chosen(app_catalogue(app));
    const Standing standing = standing_of(app->store, content, (Digest){0});
    if (!plan->keeps_seed && !app->launch.has_bot) {
        standing_list_locked(&standing, content, plan->options.locked);
    }
}
