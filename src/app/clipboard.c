#include "app/clipboard.h"

#include <inttypes.h>

#include "app/game/game.h"

void clipboard_copy(App *app, const char *text) {
    if (SDL_SetClipboardText(text) == 0) {
        sound_play_ui(app->sound, UI_SOUND_CONFIRM);
        app_notify(app, "Copied %s", text);
    } else {
        app_warn(app, "Nothing was copied: %s", SDL_GetError());
    }
}

void clipboard_copy_seed(App *app) {
    if (app->game != NULL) {
        char seed[sizeof "18446744073709551615"];
        snprintf(seed, sizeof seed, "%" PRIu64, hud_seed(game_hud(app)));
        clipboard_copy(app, seed);
    }
}
