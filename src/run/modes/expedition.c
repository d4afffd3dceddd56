/* The main mode: one life, three acts, and a map to choose the way on. */
#include "base/translatable.h"
#include "level/generate/generate.h"
#include "run/mode.h"
#include "run/rewards.h"
#include "run/route.h"
#include "run/run.h"
#include "run/wings.h"

enum {
    DANGER_AN_ACT = 2 /* steps of danger that each later act adds, to keep up with the build */
};

static Kind first_hero(const RunOptions *options) {
    int32_t seat = 0;
    while (seat < MAX_PLAYERS - 1 && options->heroes[seat] == KIND_NONE) {
        seat++;
    }
    return options->heroes[seat];
}

/* Each step of heat is a hidden perk, and so is a starting wing. */
static bool begin(RunState *run, const Content *content, const RunOptions *options, Error *error) {
    Perk wing = PERK_NONE;
    if (!wings_choose(content, first_hero(options), options->wing, &wing, error)) {
        return false;
    }
    int32_t held = 0;
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        const int32_t heat = content->tuning.perks[perk].heat;
        if ((perk == wing || (heat > 0 && heat <= options->heat)) && held < MOST_PERKS_HELD) {
            run->perks[held++] = perk;
        }
    }
    for (int32_t place = 0; place < WING_PLACES; place++) {
        run->wing[place].hull = content->tuning.perks[wing].wing[place];
    }
    run->heat = options->heat;
    return route_lay(&run->route, content, options->seed, first_hero(options), error);
}

static int32_t threat_percent(const GameTuning *game, const RouteStop *stop, int32_t act) {
    const int32_t steps = (act - 1) * DANGER_AN_ACT + stop->danger - 1;
    return stop->boss != KIND_NONE
               ? game->lair_threat_percent
               : game->route_threat_percent + steps * game->danger_threat_percent;
}

static bool make_level(Level *level, const LevelOrder *order, Error *error) {
    const GameTuning *game = &order->content->tuning.game;
    const RouteStop *stop = route_stop_at(order->route, order->depth);
    const bool is_lair = stop->boss != KIND_NONE;
    const int32_t lane = order->route->columns[order->depth - 1].lane;
    const RaidPlan plan = {
        .seed = scramble(order->seed) + (uint64_t)(order->depth * ROUTE_LANES + lane),
        .theme = stop->theme,
        .goal = stop->goal,
        .depth = order->depth + (is_lair ? 0 : stop->danger),
        .is_lair = is_lair,
        .is_elite = stop->is_champion != 0,
        .sky = stop->sky,
        .quota_percent = game->quota_percent,
    };
    if (!level_generate(level, order->content, &plan, error)) {
        return false;
    }
    level->settings.quota_percent = game->quota_percent;
    level->settings.threat_percent = threat_percent(game, stop, route_act(order->depth));
    return true;
}

const ModeClass expedition_mode = {
    .name = "expedition",
    .title = N_("Expedition"),
    .about = N_("One life, three acts, twenty minutes. Choose your way, capture a wing of saucers, "
                "and build something that has never been seen."),
    .picture = "abbey, mite move -70 0, mite move -52 0, plain move -10 0, kite -30 -44, "
               "jelly 14 -48, chest 48 0",
    .depth_word = NC_("before a number", "raid"),
    .flags = MODE_GOES_ON | MODE_CAPTURES | MODE_HAS_PURSE | MODE_ONE_LIFE,
    .is_named = true,
    .is_marathon = true,
    .begin = begin,
    .make_level = make_level,
    .offer = rewards_next,
};
