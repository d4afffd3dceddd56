#include "sim/ids.h"

const char *const rules_names[RULES_COUNT] = {"raid", "dungeon", "invasion", "forage"};
const char *const difficulty_names[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
const char *const outcome_names[OUTCOME_COUNT] = {"running", "won", "lost"};
