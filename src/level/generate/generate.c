#include "level/generate/generate.h"

#include "level/generate/stages.h"
#include "level/placing.h"
#include "sim/goals/goal.h"

enum {
    RAIDS_A_THEME = 2,
    BOSS_EVERY = 6,
    BOSSES_A_ROUND = 5, /* after each round they come back stronger */
    BOSS_ROUND_PERCENT = 50,
    MOST_BOSS_ROUNDS = 20,
    FIRST_ELITE_DEPTH = 10,
    ENDLESS_QUOTA_PERCENT = 80,
    DEEPEST = 100000, /* far past any run; it keeps the sums small */
};

/* One who runs from place to place leaves the crowd behind, and one who hunts does not. */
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

static Goal goal_that_needs(GoalNeed need) {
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

/* Those that have ground, or those of them that have a boss. Returns how many. */
static int32_t list_themes(const Content *content, bool needs_boss, Theme themes[MAX_NAMED]) {
    int32_t count = 0;
    for (Theme theme = 0; theme < content->theme_count; theme++) {
        const ThemeInfo *info = &content->themes[theme];
        if (!info->is_sky && (!needs_boss || info->placing.boss != KIND_NONE)) {
            themes[count++] = theme;
        }
    }
    return count;
}

/* Each world is first looted, which adds to the wing. The other goals take turns in its second
 * raid, from one that the seed chooses. */
RaidPlan raid_plan_endless(const Content *content, uint64_t seed, int32_t depth) {
    static const GoalNeed turns[] = {NEEDS_PRIZE, NEEDS_BURROW, NEEDS_CHAMPION};
    depth = int_clamp(depth, 1, DEEPEST);
    RaidPlan plan = {.seed = scramble(seed) + (uint64_t)depth,
                     .depth = depth,
                     .quota_percent = ENDLESS_QUOTA_PERCENT};
    Theme themes[MAX_NAMED] = {0};
    const int32_t lairs = list_themes(content, true, themes);
    if (lairs > 0 && depth % BOSS_EVERY == 0) {
        plan.theme = themes[(depth / BOSS_EVERY - 1) % lairs];
        plan.is_lair = true;
        return plan;
    }
    const int32_t raids_before = depth - 1 - (lairs > 0 ? depth / BOSS_EVERY : 0);
    const int32_t stay = raids_before / RAIDS_A_THEME;
    const int32_t worlds = list_themes(content, false, themes);
    plan.theme = themes[stay % int_max(worlds, 1)];
    if (raids_before % RAIDS_A_THEME > 0) {
        const GoalNeed need = turns[(scramble(seed) / 2 + (uint64_t)stay) % COUNT_OF(turns)];
        plan.goal = goal_that_needs(need);
        plan.is_elite = need == NEEDS_CHAMPION && depth >= FIRST_ELITE_DEPTH && stay % 2 == 0;
    }
    return plan;
}

int32_t world_hulls(const Content *content, Theme theme, Kind hulls[MAX_DEBUTS]) {
    const ThemePlacing world = placing_of_world(content, theme);
    int32_t count = 0;
    for (; count < MAX_DEBUTS && world.hulls[count].depth > 0; count++) {
        hulls[count] = world.hulls[count].what;
    }
    return count;
}

int32_t boss_rounds_done(int32_t depth) {
    return int_clamp((depth - 1) / (BOSS_EVERY * BOSSES_A_ROUND), 0, MOST_BOSS_ROUNDS);
}

int32_t level_boss_health_percent(int32_t depth) {
    return 100 + BOSS_ROUND_PERCENT * boss_rounds_done(depth);
}
