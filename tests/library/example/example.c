/* The example of docs/library.md: walks right, punching, for ten seconds. */
#include <saucerfall/game.h>
#include <stdio.h>

int main(void) {
    SaucerfallError error = {"out of memory"};
    SaucerfallGame *game = saucerfall_game_open("1-1", NULL, &error);
    SaucerfallInput *input = saucerfall_input_create();
    bool ok = game != NULL && input != NULL;
    for (int tick = 0; ok && tick < 600; tick++) {
        saucerfall_input_hold(input, 0, SAUCERFALL_RIGHT | SAUCERFALL_ATTACK);
        ok = saucerfall_game_step(game, input, &error);
    }
    if (ok) {
        printf("score %d\n", (int)saucerfall_game_stat(game, SAUCERFALL_SCORE));
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    saucerfall_input_destroy(input);
    saucerfall_game_close(game);
    return ok ? 0 : 1;
}
