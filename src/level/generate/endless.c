/* Which raid Endless has at each depth, and how strong its bosses are. */
#include "level/generate/generate.h"
#include "level/generate/stages.h"
#include "sim/goals/goal.h"

enum {
    RAIDS_A_THEME = 2,
    BOSS_EVERY = 6,
    BOSSES_A_ROUND = 5, /* after each round they come back stronger */
    BOSS_ROUND_PERCENT = 50,
    MOST_BOSS_ROUNDS = 20,
    FIRST_ELITE_DEPTH = 10,
    ENDLESS_QUOTA_PERCENT = 80,
};

/* Lists the worlds that have a map, or only those of them that have a boss. Returns how many. */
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

int32_t boss_rounds_done(int32_t depth) {
    return int_clamp((depth - 1) / (BOSS_EVERY * BOSSES_A_ROUND), 0, MOST_BOSS_ROUNDS);
}

int32_t level_boss_health_percent(int32_t depth) {
    return 100 + BOSS_ROUND_PERCENT * boss_rounds_done(depth);
}
