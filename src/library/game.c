/* Opening, stepping and closing a game. */
#include <stdlib.h>

#include "library/library.h"

SaucerfallGame *saucerfall_game_open(const char *what, const SaucerfallSetup *setup,
                                     SaucerfallError *error) {
    if (what == NULL || *what == '\0') {
        library_fail(error, &(Error){"no level or mode was named"});
        return NULL;
    }
    SaucerfallGame *game = library_allocate(sizeof *game, error);
    const RunOptions options = setup != NULL ? setup->options : run_default_options();
    Error cause;
    if (game != NULL && !run_open(&game->run, what, &options, &cause)) {
        library_fail(error, &cause);
        saucerfall_game_close(game);
        return NULL;
    }
    return game;
}

void saucerfall_game_close(SaucerfallGame *game) {
    if (game != NULL) {
        recorder_free(game->recorder);
        run_close(&game->run);
        free(game);
    }
}

bool saucerfall_game_step(SaucerfallGame *game, const SaucerfallInput *input,
                          SaucerfallError *error) {
    const Input given = input != NULL ? input->input : (Input){0};
    Error cause;
    const bool ok = game->recorder != NULL ? recorder_step(game->recorder, &given, &cause)
                                           : run_step(&game->run, &given, &cause);
    return ok || library_fail(error, &cause);
}
