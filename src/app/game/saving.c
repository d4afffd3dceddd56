/* Leaving a game and coming back to it, and what the player is asked when the disk lets them down.
 */
#include "app/screens/screens.h"
#include "store/slots.h"

static void answer_unsaved(App *app, int32_t choice, int32_t exit) {
    if (choice == 0) {
        return;
    }
    if (app->game != NULL) {
        app->game->is_saved = true; /* or given up on */
    }
    if (exit == EXIT_TO_TITLE) {
        title_open(app);
    } else {
        app->quitting = true;
    }
}

static bool save_now(App *app, Error *error) {
    Game *game = app->game;
    if (game == NULL || !game_is_kept(game) || game_is_over(game)) {
        return true;
    }
    /* An earlier failure is not this one's. */
    while (!store_flush(app->store, error)) {
        app_warn(app, "%s", error->message);
    }
    slot_save(app->store, &game->run);
    return store_flush(app->store, error);
}

void game_leave(App *app, Exit exit) {
    Error error;
    if (save_now(app, &error)) {
        answer_unsaved(app, 1, (int32_t)exit);
        return;
    }
    fprintf(stderr, "%s\n", error.message);
    dialog_open(app, (Dialog){.title = "The game could not be saved",
                              .text = error.message,
                              .is_problem = true,
                              .choices = {"Stay", "Leave without saving"},
                              .answer = answer_unsaved,
                              .subject = (int32_t)exit});
}

/* A single level's save is worth a minute or two, and `play` would soon fill the slots with them.
 */
void game_spare_saved_run(App *app) {
    const Game *game = app->game;
    const Mode mode = (Mode)game->scene->hud.mode;
    if (game_is_kept(game) && game_is_marathon(game) && slot_take_another(app->store, mode)) {
        app_notify(app, "Your earlier %s game is kept. Continue offers it after this one.",
                   mode_titles[mode]);
    }
}

static void refuse(App *app, const Error *error) {
    dialog_open(app, (Dialog){
                         .title = "The saved game cannot be loaded",
                         .text = error->message,
                         .is_problem = true,
                         .choices = {"Back"},
                     });
}

static void answer_backup(App *app, int32_t choice, int32_t mode) {
    Run run = {0};
    Error error;
    if (choice == 0 && (!slot_load_backup(app->store, (Mode)mode, &run, &error) ||
                        !game_adopt(app, &run, &error))) {
        refuse(app, &error);
    }
}

void game_continue(App *app, Mode mode) {
    Run run = {0};
    Error error;
    const SlotResult result = slot_load(app->store, mode, &run, &error);
    if (result == SLOT_HAS_BACKUP) {
        dialog_open(app, (Dialog){.title = "The saved game cannot be loaded",
                                  .text = error.message,
                                  .is_problem = true,
                                  .choices = {"Use the save before it", "Back"},
                                  .answer = answer_backup,
                                  .subject = (int32_t)mode});
    } else if (result == SLOT_REFUSED || !game_adopt(app, &run, &error)) {
        refuse(app, &error);
    }
}
