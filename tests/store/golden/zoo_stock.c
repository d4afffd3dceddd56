#include "named.h"
#include "run/mode.h"
#include "store/golden/zoo.h"

static const struct {
    const char *mode, *boss;
    Difficulty difficulty;
    bool has_perks, is_looted;
} games[ZOO_GAMES] = {
    {"custom", "none", DIFFICULTY_NORMAL, false, false},
    {"endless", "none", DIFFICULTY_EASY, true, false},
    {"campaign", "none", DIFFICULTY_NORMAL, false, true},
    {"daily", "none", DIFFICULTY_HARD, false, false},
    {"campaign", "ogre_king", DIFFICULTY_EASY, false, false},
    {"campaign", "harvester", DIFFICULTY_EASY, false, false},
    {"campaign", "frost_colossus", DIFFICULTY_EASY, false, false},
    {"campaign", "mothership", DIFFICULTY_EASY, false, false},
    {"dungeon", "none", DIFFICULTY_EASY, false, false},
    {"invasion", "none", DIFFICULTY_EASY, false, false},
    {"forage", "none", DIFFICULTY_EASY, false, false},
};

const ZooStock *zoo_stock(void) {
    static ZooStock stock;
    stock.tuning = testing_content()->tuning;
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
            .has_perks = games[i].has_perks,
            .is_looted = games[i].is_looted,
        };
    }
    return &stock;
}
