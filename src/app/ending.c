#include "app/ending.h"

#include "app/files.h"
#include "app/flow.h"

void ending_begin(App *app) {
    files_flush(app);
    sound_set_paused(app->sound, false);
    if (game_is_won(app->game)) {
        sound_set_music(app->sound, "results");
    } else {
        sound_set_ducked(app->sound, true);
    }
}

Next ending_rewind(App *app) {
    game_undo_defeat(app);
    return NEXT_CLOSE;
}

Next ending_handle(const Screen *screen, App *app, const Gesture *gesture, int32_t deaf_ticks) {
    if (!gesture->repeated && gesture->command == COMMAND_NONE && game_can_rewind(app->game) &&
        seats_pressed(&app->seats, &app->preferences.bindings, gesture->device, gesture->code,
                      ACTION_REWIND) >= 0) {
        return ending_rewind(app);
    }
    return gesture->repeated && screen->ticks < deaf_ticks ? NEXT_STAY : NEXT_PASS;
}

Next ending_tick(const Screen *screen, App *app, int32_t shown_ticks) {
    return app->game->bot != NULL && screen->ticks == shown_ticks && game_can_retry(app->game)
               ? flow_retry(app)
               : NEXT_STAY;
}

/* Play keeps the two clocks in order, but a save need not. */
int32_t ending_run_ticks(const App *app) {
    return int_max(0, app->game->scene->tick - game_hud(app)->over_ticks);
}
