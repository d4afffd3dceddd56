/* Leaving a game and coming back to it, and what the player is asked when the disk lets them down.
 */
#include "app/screens/screens.h"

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
    game_store(app);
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

static void refuse(App *app, const Error *error) {
    dialog_open(app, (Dialog){
                         .title = "The saved game cannot be loaded",
                         .text = error->message,
                         .is_problem = true,
                         .choices = {"Back"},
                     });
}

static void answer_backup(App *app, int32_t choice, int32_t subject);

static void load(App *app, bool from_backup) {
    Run run;
    SaveSlot slot = {0};
    Error error;
    const SlotResult result = slot_load(&slot, &app->continuing, from_backup, &run, &error);
    if (result == SLOT_HAS_BACKUP) {
        dialog_open(app, (Dialog){.title = "The saved game cannot be loaded",
                                  .text = error.message,
                                  .is_problem = true,
                                  .choices = {"Use the save before it", "Back"},
                                  .answer = answer_backup});
    } else if (result == SLOT_REFUSED || !game_adopt(app, &run, &slot, &error)) {
        refuse(app, &error);
    }
}

static void answer_backup(App *app, int32_t choice, int32_t subject) {
    (void)subject;
    if (choice == 0) {
        load(app, true);
    }
}

void game_continue(App *app, const SavedGame *saved) {
    app->continuing = *saved;
    load(app, false);
}
