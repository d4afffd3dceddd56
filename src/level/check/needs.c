#include "level/check/needs.h"

#include "sim/goals/goal.h"
#include "sim/monsters/monster.h"
#include "sim/sky/call.h"

typedef bool ThingTest(const Content *content, const Thing *thing);

static bool is_monster(const Content *content, const Thing *thing) {
    return content->kinds[thing->kind].family == FAMILY_MONSTER;
}

static bool has_saucers_to_call(const Level *level) {
    const Wave *list = &level->settings.alarm;
    for (int32_t i = 0; i < list->count; i++) {
        if (!kind_can_be_called(&level->content->tuning, list->kinds[i])) {
            return false;
        }
    }
    return list->count > 0;
}

static bool is_defender(const Content *content, const Thing *thing) {
    (void)content;
    return thing->kind == KIND_DEFENDER;
}

static bool is_boss(const Content *content, const Thing *thing) {
    return kind_class(&content->tuning, thing->kind)->is_boss;
}

static bool is_burrow(const Content *content, const Thing *thing) {
    return is_monster(content, thing) &&
           ((const MonsterClass *)kind_class(&content->tuning, thing->kind))->is_rooted;
}

static bool is_plated(const Content *content, const Thing *thing) {
    return is_monster(content, thing) && !kind_passes_walls(content, thing->kind) &&
           (thing->traits.plates > 0 || content->tuning.kinds[thing->kind].plates > 0);
}

static int32_t count_things(const Level *level, ThingTest *is_wanted) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const Thing *thing = &level->things[i];
        count += is_wanted(level->content, thing) ? thing_heads(level->content, thing) : 0;
    }
    return count;
}

bool level_has_boss(const Level *level) {
    return count_things(level, is_boss) > 0;
}

bool level_must_reach(const Level *level, const Thing *thing, bool has_boss) {
    const Content *content = level->content;
    if (is_burrow(content, thing)) {
        return level_goal_needs(level, NEEDS_BURROW) && level->settings.outlast_seconds == 0;
    }
    const bool is_champion = has_boss ? is_boss(content, thing) : is_plated(content, thing);
    return is_defender(content, thing) || (level_goal_needs(level, NEEDS_CHAMPION) && is_champion &&
                                           !kind_passes_walls(content, thing->kind));
}

void level_check_needs(const Level *level, Problems *problems) {
    const GoalClass *goal = goal_classes[level->settings.goal];
    const struct {
        GoalNeed need;
        bool is_met;
        const char *words;
    } needs[] = {
        {NEEDS_PRIZE, level_has_top(level, TRAIT_PRIZE), "a prize"},
        {NEEDS_PRIZE, count_things(level, is_defender) > 0, "a defender to get away in"},
        {NEEDS_CHAMPION, level_has_boss(level) || count_things(level, is_plated) > 0,
         "a boss, or a monster with plates"},
        {NEEDS_BURROW, count_things(level, is_burrow) > 0, "a burrow"},
        {NEEDS_CALLS, level->settings.calls > 0, "`calls`"},
        {NEEDS_CALLS, has_saucers_to_call(level), "an `alarm` of saucers that can be called"},
        {NEEDS_CALLS, count_things(level, is_monster) > 0, "a monster"},
    };
    for (int32_t i = 0; i < COUNT_OF(needs); i++) {
        if ((goal->needs & (int32_t)needs[i].need) != 0 && !needs[i].is_met) {
            problems_error(problems, 0, "the goal `%s` needs %s", goal->name, needs[i].words);
        }
    }
    if ((goal->needs & NEEDS_PRIZE) == 0 && level_has_top(level, TRAIT_PRIZE)) {
        problems_warn(problems, 0, "a prize does nothing for the goal `%s`", goal->name);
    }
}
