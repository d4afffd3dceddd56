#include "level/generate/generate.h"

#include "level/generate/stages.h"

enum {
    LEVELS_A_THEME = 2,
    LAND_THEMES = THEME_FOUNDRY + 1,
    FIRST_SCROLLING_DEPTH = 5,
    SCROLLING_PERCENT = 30,
    BOSS_ROUND_PERCENT = 50,
    MOST_BOSS_ROUNDS = 20,
    DEEPEST = 100000, /* far past any run; it keeps the sums small */
};

/* Each fights in its own theme. */
static const Kind bosses[LAND_THEMES] = {
    [THEME_ABBEY] = KIND_OGRE_KING,
    [THEME_TEMPLE] = KIND_HARVESTER,
    [THEME_OBSERVATORY] = KIND_FROST_COLOSSUS,
    [THEME_FOUNDRY] = KIND_MOTHERSHIP,
};

static const TileId liquids[LAND_THEMES] = {
    [THEME_ABBEY] = TILE_WATER,
    [THEME_TEMPLE] = TILE_WATER,
    [THEME_OBSERVATORY] = TILE_ICE,
    [THEME_FOUNDRY] = TILE_PIT,
};

static const Style *const styles[] = {&rooms_style, &courts_style, &isles_style, &caves_style};

/* Themes and styles take turns, so that no level is like the one before. */
static const Style *choose_setting(Site *site, uint64_t seed) {
    if (site->depth % BOSS_EVERY == 0) {
        site->theme = (Theme)((site->depth / BOSS_EVERY - 1) % LAND_THEMES);
        site->boss = bosses[site->theme];
        return &arena_style;
    }
    const int32_t raids_before = site->depth - 1 - site->depth / BOSS_EVERY;
    site->theme = (Theme)(raids_before / LEVELS_A_THEME % LAND_THEMES);
    /* One is skipped after each round of the themes, so that they pair up anew. */
    const int32_t turn = raids_before + raids_before / (LEVELS_A_THEME * LAND_THEMES);
    return styles[(scramble(seed) / 2 + (uint64_t)turn) % COUNT_OF(styles)];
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
    mend_ways(site);
    if (!landing_place(site, error)) {
        return false;
    }
    hoards_place(site);
    dressing_add(site);
    if (!packs_place(site, error)) {
        return false;
    }
    waves_plan(site);
    names_give(site, style);
    return true;
}

bool level_generate(Level *level, uint64_t seed, int32_t depth, Error *error) {
    Site site = {.level = level, .depth = int_clamp(depth, 1, DEEPEST)};
    site.rng = rng_seeded(scramble(scramble(seed) + (uint64_t)site.depth));
    const Style *style = choose_setting(&site, seed);
    const Point size = choose_size(&site);
    if (!level_init(level, size.x, size.y, error)) {
        return false;
    }
    site.map = level->map;
    site.liquid = liquids[site.theme];
    level->settings.theme = (int32_t)site.theme;
    if (!build(&site, style, error)) {
        level_free(level);
        return false;
    }
    return true;
}

int32_t level_boss_health_percent(int32_t depth) {
    const int32_t rounds_done = (depth - 1) / (BOSS_EVERY * LAND_THEMES);
    return 100 + BOSS_ROUND_PERCENT * int_clamp(rounds_done, 0, MOST_BOSS_ROUNDS);
}
