#include "app/flow.h"

#include "app/screen.h"

static Next refuse_plan(App *app, const Plan *plan, const Error *error) {
    const char *path = plan->what.text;
    const bool is_file = file_exists(path) && file_kind(path) == FILE_OTHER;
    fprintf(stderr, "%s\n", error->message);
    file_watch_start(&app->watch, path);
    Next next = next_dialog(
        (Dialog){.title = "That cannot be played", .is_problem = true, .choices = {"Back"}}, "%s%s",
        error->message,
        is_file ? "\n\nMend the file and save it, and it will load by itself." : "");
    /* A file that is saved again and still broken replaces its dialog, so they do not pile up. */
    next.closes = app->screens.top->id == SCREEN_DIALOG;
    return next;
}

Next flow_play(App *app, const Plan *plan) {
    Error error;
    return game_start(app, plan, &error) ? next_screen(SCREEN_PLAY)
                                         : refuse_plan(app, plan, &error);
}

Next flow_retry(App *app) {
    Error error;
    return game_retry(app, &error) ? next_screen(SCREEN_PLAY)
                                   : refuse_plan(app, &app->game->plan, &error);
}

static Next answer_backup(App *app, int32_t choice);

static Next load_chosen_save(App *app, bool from_backup) {
    static const char title[] = "The saved game cannot be loaded";
    Run run;
    SaveSlot slot = {0};
    Error error;
    const SlotResult result = slot_load(&slot, &app->chosen_save, from_backup, &run, &error);
    if (result == SLOT_HAS_BACKUP) {
        return next_dialog((Dialog){.title = title,
                                    .is_problem = true,
                                    .choices = {"Use the save before it", "Back"},
                                    .answer = answer_backup},
                           "%s", error.message);
    }
    return result != SLOT_REFUSED && game_adopt(app, &run, &slot, &error)
               ? next_screen(SCREEN_PLAY)
               : next_problem(title, &error);
}

static Next answer_backup(App *app, int32_t choice) {
    return choice == 0 ? load_chosen_save(app, true) : NEXT_STAY;
}

Next flow_continue(App *app, const SavedGame *saved) {
    app->chosen_save = *saved;
    return load_chosen_save(app, false);
}

enum {
    CHOICE_STAY,
    CHOICE_LEAVE,
};

static Next answer_to_title(App *app, int32_t choice) {
    if (choice == CHOICE_STAY) {
        return NEXT_STAY;
    }
    game_skip_saving(app);
    return next_screen(SCREEN_TITLE);
}

static Next answer_quit(App *app, int32_t choice) {
    if (choice == CHOICE_LEAVE) {
        game_skip_saving(app);
        app->quitting = true;
    }
    return NEXT_STAY;
}

static Next save_and_leave(App *app, Next (*answer)(App *app, int32_t choice)) {
    Error error;
    if (game_save_now(app, &error)) {
        return answer(app, CHOICE_LEAVE);
    }
    fprintf(stderr, "%s\n", error.message);
    return next_dialog((Dialog){.title = "The game could not be saved",
                                .is_problem = true,
                                .choices = {"Stay", "Leave without saving"},
                                .answer = answer},
                       "%s", error.message);
}

Next flow_leave_to_title(App *app) {
    return save_and_leave(app, answer_to_title);
}

Next flow_quit(App *app) {
    return save_and_leave(app, answer_quit);
}

Replay *flow_open_replay(const char *path, Error *error) {
    Replay *replay = replay_open(path, error);
    if (replay != NULL && !replay_seek(replay, 0, error)) {
        replay_free(replay);
        return NULL;
    }
    return replay;
}

Next flow_watch(const char *path) {
    Error error;
    Replay *replay = flow_open_replay(path, &error);
    return replay != NULL ? (Next){.opens = {SCREEN_WATCH}, .replay = replay}
                          : next_problem("That replay cannot be watched", &error);
}
