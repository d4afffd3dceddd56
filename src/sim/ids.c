#include "sim/ids.h"

#include "sim/offer.h"

const char *const rules_names[RULES_COUNT] = {"raid", "dungeon", "invasion", "forage"};
const char *const difficulty_names[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
const char *const outcome_names[OUTCOME_COUNT] = {"running", "won", "lost"};
const char *const shape_names[SHAPE_COUNT + 1] = {"ring",  "line",  "cross",
                                                  "trail", "chain", "vortex"};
const char *const element_names[ELEMENT_COUNT + 1] = {"plain", "fire", "frost", "shock"};
const char *const challenge_names[CHALLENGE_COUNT + 1] = {
    "none",         "best_call", "few_calls", "few_punches", "kills",
    "spread_kills", "bowled",    "burrows",   "wreck_kills"};

const char *const offer_topic_names[OFFER_TOPIC_COUNT] = {"perk", "release", "prize", "hangar",
                                                          "shop", "shrine",  "rest",  "route"};
