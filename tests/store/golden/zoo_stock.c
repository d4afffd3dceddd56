#include <stdlib.h>
#include <string.h>

#include "named.h"
#include "run/mode.h"
#include "run/route.h"
#include "sim/goals/goal.h"
#include "store/golden/zoo.h"

static const struct {
    const char *mode, *goal, *boss;
    Difficulty difficulty;
    bool has_perks, is_looted;
} games[ZOO_GAMES] = {
    {"custom", "loot", "none", DIFFICULTY_NORMAL, false, false},
    {"endless", "loot", "none", DIFFICULTY_EASY, true, false},
    {"campaign", "loot", "none", DIFFICULTY_NORMAL, false, true},
    {"daily", "horde", "none", DIFFICULTY_HARD, false, false},
    {"campaign", "loot", "ogre_king", DIFFICULTY_EASY, false, false},
    {"campaign", "loot", "harvester", DIFFICULTY_EASY, false, false},
    {"campaign", "hunt", "frost_colossus", DIFFICULTY_EASY, false, false},
    {"campaign", "loot", "mothership", DIFFICULTY_EASY, false, false},
    {"dungeon", "loot", "none", DIFFICULTY_EASY, false, false},
    {"invasion", "loot", "none", DIFFICULTY_EASY, false, false},
    {"forage", "loot", "none", DIFFICULTY_EASY, false, false},
    {"campaign", "loot", "hive_queen", DIFFICULTY_EASY, false, false},
    {"expedition", "heist", "none", DIFFICULTY_NORMAL, false, false},
    {"trick", "trick", "none", DIFFICULTY_NORMAL, false, false},
};

static Goal goal_named(const char *name) {
    Goal goal = 0;
    while (strcmp(goal_classes[goal]->name, name) != 0) {
        goal++;
    }
    return goal;
}

const ZooStock *zoo_stock(void) {
    static ZooStock stock;
    stock.tuning = testing_content()->tuning;
    if (!route_lay(&stock.route, testing_content(), 1, KIND_PLAIN, NULL)) {
        abort();
    }
    for (int32_t i = 0; i < ZOO_GAMES; i++) {
        const Mode mode = mode_find(games[i].mode);
        const Rules rules = mode_classes[mode]->rules;
        stock.games[i] = (ZooGame){
            .mode = mode,
            .mode_flags = mode_classes[mode]->flags,
            .rules = (int32_t)rules,
            .difficulty = (int32_t)games[i].difficulty,
            .theme = rules == RULES_INVASION ? THEME(space) : THEME(abbey),
            .boss = testing_find(SORT_KIND, games[i].boss),
            .goal = goal_named(games[i].goal),
            .has_perks = games[i].has_perks,
            .is_looted = games[i].is_looted,
        };
    }
    return &stock;
}
