/* `saucerfall` and `play WHAT`: the game in a window. */
#include "cli/online.h"

ExitStatus cli_open_window(const Options *options, const char *what, const OnlineLaunch *online) {
    const AppLaunch launch = {
        .what = what,
        .online = *online,
        .options = options->run,
        .language = options->language,
        .has_seed = options_have(options, OPTION_SEED),
        .has_bot = options_have(options, OPTION_BOT),
        .bot = options->bot,
        .ticks = options->ticks,
        .record_path = options->record_path,
        .save_path = options->save_path,
        .trace_path = options->trace_path,
        .screenshot_path = options->screenshot_path,
        .report = options_have(options, OPTION_JSON) ? cli_report_played : NULL,
    };
    Error error;
    return app_run(&launch, &error) ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}

ExitStatus cli_play(const Options *options) {
    const char *what = options->operand_count > 0 ? options->operands[0] : NULL;
    return cli_open_window(options, what, &(OnlineLaunch){0});
}
