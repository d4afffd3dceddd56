/* `sim WHAT`: a bot plays with no display, as fast as it goes. */
#include <stdio.h>

#include "cli/capture.h"
#include "cli/cli.h"
#include "cli/json.h"
#include "sim/rules.h"
#include "store/save.h"

/* An idle bot in a quiet corner would never finish. A route has this long for each of its raids. */
enum {
    DEFAULT_TICKS = 30 * 60 * TICKS_PER_SECOND
};

static bool play(Capture *game, Bot *bot, int32_t ticks, Error *error) {
    const Run *run = &game->run;
    ticks = ticks >= 0 ? ticks : DEFAULT_TICKS * int_max(1, run->world->run.route.depth);
    for (int32_t tick = 0; tick < ticks && run->world->level.phase != PHASE_OVER; tick++) {
        const Input input = bot_play(bot, run->world);
        if (!capture_step(game, &input, error)) {
            return false;
        }
    }
    return true;
}

/* A bot wins a puzzle by its stored solution, and the report says so. */
static bool report(const Run *run, const Options *options, Error *error) {
    const World *world = run->world;
    const bool is_stored = rules_are_a_puzzle(world) && options->bot != BOT_IDLE &&
                           world->settings.solution[0].verb != DO_NONE;
    if (options_have(options, OPTION_JSON)) {
        return cli_report_json_with(
            run, is_stored ? json_pack("{sb}", "stored_solution", true) : json_object(), error);
    }
    return cli_report_text(run, error) &&
           (!is_stored ||
            puts("This was the level's stored solution, not the bot's own play.") >= 0 ||
            error_set(error, "cannot print the result"));
}

ExitStatus cli_sim(const Options *options) {
    Capture game = {.outputs = options_outputs(options)};
    Bot *bot = bot_create(options->bot, options->run.seed);
    Run run = {0};
    Error error = {"out of memory"};
    const bool ok =
        bot != NULL && save_open_what(&run, options->operands[0], &options->run, &error) &&
        capture_begin(&game, run, &error) && trace_open(&game.trace, options->trace_path, &error) &&
        play(&game, bot, options->ticks, &error) && capture_write(&game, &error) &&
        report(&game.run, options, &error);
    capture_close(&game);
    bot_free(bot);
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}
