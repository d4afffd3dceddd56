/* `saucerfall` and `play WHAT`: the game in a window. */
#include "cli/cli.h"

ExitStatus cli_play(const Options *options) {
    Error error;
    (void)options;
    error_set(&error, "this build has no window");
    return cli_fail(EXIT_BAD_FILE, &error);
}
