/* `watch REPLAY`: a replay in a window. */
#include "app/app.h"
#include "cli/cli.h"

ExitStatus cli_watch(const Options *options) {
    const AppLaunch launch = {
        .what = options->operands[0],
        .options = options->run,
        .language = options->language,
        .ticks = options->ticks,
        .trace_path = options->trace_path,
        .screenshot_path = options->screenshot_path,
        .is_replay = true,
    };
    Error error;
    return app_run(&launch, &error) ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}
