/* `saucerfall`, `play WHAT` and `watch REPLAY`: the game in a window. */
#include "cli/online.h"

static AppLaunch launch_of(const Options *options, const char *what) {
    return (AppLaunch){
        .what = what,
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
}

static ExitStatus run_app(const AppLaunch *launch) {
    Error error;
    return app_run(launch, &error) ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}

ExitStatus cli_open_window(const Options *options, const char *what, const OnlineLaunch *online) {
    AppLaunch launch = launch_of(options, what);
    launch.online = *online;
    return run_app(&launch);
}

ExitStatus cli_watch(const Options *options) {
    AppLaunch launch = launch_of(options, options->operands[0]);
    launch.is_replay = true;
    return run_app(&launch);
}

ExitStatus cli_play(const Options *options) {
    const char *what = options->operand_count > 0 ? options->operands[0] : NULL;
    return cli_open_window(options, what, &(OnlineLaunch){0});
}
