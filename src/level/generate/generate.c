#include "level/generate/generate.h"

#include "level/generate/stages.h"
#include "level/placing.h"

enum {
    LEVELS_A_THEME = 2,
    FIRST_SCROLLING_DEPTH = 5,
    SCROLLING_PERCENT = 30,
    BOSS_ROUND_PERCENT = 50,
    MOST_BOSS_ROUNDS = 20,
    DEEPEST = 100000, /* far past any run; it keeps the sums small */
};

static const Style *const styles[] = {&rooms_style, &courts_style, &isles_style, &caves_style};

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

RaidPlan raid_plan_endless(const Content *content, uint64_t seed, int32_t depth) {
    depth = int_clamp(depth, 1, DEEPEST);
    RaidPlan plan = {.seed = scramble(scramble(seed) + (uint64_t)depth), .depth = depth};
    Theme themes[MAX_NAMED] = {0};
    const int32_t lairs = list_themes(content, true, themes);
    if (lairs > 0 && depth % BOSS_EVERY == 0) {
        plan.theme = themes[(depth / BOSS_EVERY - 1) % lairs];
        plan.is_lair = true;
        return plan;
    }
    const int32_t raids_before = depth - 1 - (lairs > 0 ? depth / BOSS_EVERY : 0);
    const int32_t round = LEVELS_A_THEME * int_max(list_themes(content, false, themes), 1);
    plan.theme = themes[raids_before % round / LEVELS_A_THEME];
    return plan;
}

int32_t world_hulls(const Content *content, Theme theme, Kind hulls[MAX_DEBUTS]) {
    const Debut *listed = content->themes[theme].placing.hulls;
    int32_t count = 0;
    for (; count < MAX_DEBUTS && listed[count].depth > 0; count++) {
        hulls[count] = listed[count].what;
    }
    return count;
}

static Point choose_size(Site *site) {
    Point size = {SCREEN_COLUMNS, SCREEN_ROWS};
    if (site->boss == KIND_NONE && site->depth >= FIRST_SCROLLING_DEPTH &&
        site_chance(site, SCROLLING_PERCENT)) {
        size.x = site_roll(site, SITE_MAX_WIDTH - 10, SITE_MAX_WIDTH);
        if (site_chance(site, 60)) {
            size.y = site_roll(site, SITE_MAX_HEIGHT - 5, SITE_MAX_HEIGHT);
        }
    }
    return size;
}

static void grow_wilderness(Site *site) {
    const Rect all = {0, 0, site->map->width, site->map->height};
    for (int32_t i = 0; i < rect_area(all); i++) {
        map_set_cell(site->map, rect_square(all, i), (Cell){TILE_GRASS, TILE_TREE, 0});
    }
    site->land = (Rect){1, SKY_ROWS, all.width - 2, all.height - SKY_ROWS - 1};
}

static bool build(Site *site, const Style *style, Error *error) {
    grow_wilderness(site);
    style->lay_out(site);
    shrine_add(site);
    ways_connect(site);
    if (!landing_place(site, error)) {
        return false;
    }
    treasure_place(site);
    camps_choose(site);
    dressing_add(site);
    if (!guards_place(site, error) || !flocks_place(site, error)) {
        return false;
    }
    if (!aim_place(site, error)) {
        return false;
    }
    fields_sow(site);
    waves_plan(site);
    names_give(site, style);
    return true;
}

bool level_generate(Level *level, const Content *content, const RaidPlan *plan, Error *error) {
    Site site = {.content = content, .level = level, .plan = plan};
    site.depth = int_clamp(plan->depth, 1, DEEPEST);
    site.rng = rng_seeded(plan->seed);
    const Theme theme = plan->theme;
    site.boss = plan->is_lair ? content->themes[theme].placing.boss : KIND_NONE;
    site.is_new = site.boss == KIND_NONE;
    const Style *style = site.boss != KIND_NONE ? &arena_style : SITE_PICK(&site, styles);
    const ThemePlacing world = placing_of_world(content, theme);
    site.world = &world;
    site.liquid = site.world->liquid != TILE_NONE ? site.world->liquid : TILE_WATER;
    const Point size = choose_size(&site);
    if (!level_init(level, content, size.x, size.y, error)) {
        return false;
    }
    site.map = level->map;
    level->settings.theme = theme;
    level->settings.goal = plan->is_lair ? content_find(content, SORT_GOAL, "hunt") : plan->goal;
    level->settings.quota_percent = level->settings.goal == 0 ? plan->quota_percent : 0;
    if (!build(&site, style, error)) {
        level_free(level);
        return false;
    }
    return true;
}

int32_t level_boss_health_percent(int32_t depth) {
    const int32_t rounds_done = (depth - 1) / (BOSS_EVERY * BOSSES_A_ROUND);
    return 100 + BOSS_ROUND_PERCENT * int_clamp(rounds_done, 0, MOST_BOSS_ROUNDS);
}
