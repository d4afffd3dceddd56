#include "level/generate/generate.h"

#include "level/generate/stages.h"
#include "level/placing.h"
#include "sim/goals/goal.h"

/* A goal that keeps the hero moving gets more monsters, since most of them are left behind. A goal
 * that makes the hero stand and fight gets fewer. */
static const Pressure pressures[] = {
    {NEEDS_TREASURE, 100, 130, 125, 24},
    {NEEDS_PRIZE, 120, 150, 175, 28},
    {NEEDS_CHAMPION, 70, 40, 50, 12},
    {NEEDS_BURROW, 50, 20, 0, 0},
};

static Pressure pressure_of(const Site *site) {
    const Pressure *pressure = pressures;
    while (!site_needs(site, pressure->need) && pressure + 1 < pressures + COUNT_OF(pressures)) {
        pressure++;
    }
    return *pressure;
}

Goal goal_that_needs(GoalNeed need) {
    Goal goal = 0;
    while ((goal_classes[goal]->needs & (int32_t)need) == 0) {
        goal++;
    }
    return goal;
}

/* A world that has no champion or no burrow is looted instead. */
static Goal goal_of_plan(const Site *site) {
    const bool is_hunt = site->boss != KIND_NONE || site->plan.is_elite;
    const Goal goal = is_hunt ? goal_that_needs(NEEDS_CHAMPION) : site->plan.goal;
    const int32_t needs = goal_classes[goal]->needs;
    const bool lacks_champion = site->boss == KIND_NONE && site->world->champions[0] == KIND_NONE;
    const bool is_lacking = (needs & NEEDS_CALLS) != 0 ||
                            ((needs & NEEDS_CHAMPION) != 0 && lacks_champion) ||
                            ((needs & NEEDS_BURROW) != 0 && site->world->burrow == KIND_NONE);
    return is_lacking ? goal_that_needs(NEEDS_TREASURE) : goal;
}

static const Style *choose_style(Site *site) {
    const Style *chosen = styles;
    for (int32_t i = 0, seen = 0; i < STYLE_COUNT; i++) {
        const bool is_listed = site->world->styles == 0 || (site->world->styles >> i & 1) != 0;
        if (is_listed && rng_below(&site->rng, ++seen) == 0) {
            chosen = &styles[i];
        }
    }
    return chosen;
}

static bool build(Site *site, Error *error) {
    const Style *style = choose_style(site);
    sky_choose(site);
    grounds_build(site, style);
    motifs_add(site);
    dressing_add(site);
    if (!aims_place(site, error)) {
        return false;
    }
    treasure_place(site);
    waves_plan(site);
    names_give(site, style);
    return flocks_place(site, error) && guards_place(site, error);
}

bool level_generate(Level *level, const Content *content, const RaidPlan *plan, Error *error) {
    const ThemePlacing world = placing_of_world(content, plan->theme);
    Site site = {.content = content, .plan = *plan, .world = &world, .level = level};
    site.plan.depth = int_clamp(plan->depth, 1, DEEPEST);
    site.rng = rng_seeded(scramble(plan->seed));
    site.salt = rng_next(&site.rng);
    site.boss = plan->is_lair ? world.boss : KIND_NONE;
    const Goal goal = goal_of_plan(&site);
    site.needs = goal_classes[goal]->needs;
    site.pressure = pressure_of(&site);
    const Point size = diagram_lay_out(&site);
    if (!level_init(level, content, size.x, size.y, error)) {
        return false;
    }
    site.map = level->map;
    level->settings.theme = plan->theme;
    level->settings.goal = goal;
    if (!build(&site, error)) {
        level_free(level);
        return false;
    }
    return true;
}

int32_t world_hulls(const Content *content, Theme theme, Kind hulls[MAX_DEBUTS]) {
    const ThemePlacing world = placing_of_world(content, theme);
    int32_t count = 0;
    for (; count < MAX_DEBUTS && world.hulls[count].depth > 0; count++) {
        hulls[count] = world.hulls[count].what;
    }
    return count;
}
