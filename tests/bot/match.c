#include "bot/match.h"

#include "sim/world.h"

static Match result_of(const World *world) {
    const bool is_over = world->level.phase == PHASE_OVER;
    return (Match){
        .won = is_over && world->level.outcome == OUTCOME_WON,
        .lost = is_over && world->level.outcome == OUTCOME_LOST,
        .ticks = world->run.tick,
        .depth = world->run.depth,
        .kills = world->run.kills,
        .crossfire_kills = world->run.crossfire_kills,
        .damage_percent = world->run.damage_taken,
        .killer = (Kind)world->level.killer,
    };
}

bool match_play(Match *match, const char *what, const RunOptions *options, BotSkill skill,
                int32_t most_ticks, Error *error) {
    Run run;
    if (!run_open(&run, what, options, error)) {
        return false;
    }
    Bot *bot = bot_create(skill, options->seed);
    bool ok = bot != NULL || error_set(error, "out of memory");
    while (ok && run.world->level.phase != PHASE_OVER && run.world->run.tick < most_ticks) {
        const Input input = bot_play(bot, run.world);
        ok = run_step(&run, &input, error);
    }
    *match = result_of(run.world);
    bot_free(bot);
    run_close(&run);
    return ok;
}
