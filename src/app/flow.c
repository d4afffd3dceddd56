#include "app/flow.h"

#include "app/screen.h"
#include "base/language.h"
#include "store/save.h"

static Next refuse(App *app, const Error *error, const char *format) {
    if (app->is_open) {
        fprintf(stderr, "%s\n", error->message);
    }
    const Screen *top = app->screens.top;
    const bool is_alone = top == NULL || (top->id == SCREEN_DIALOG && top->below == NULL);
    Next next = next_dialog((Dialog){.title = _("That cannot be played"),
                                     .is_problem = true,
                                     .choices = {is_alone ? _("Quit") : _("Back")}},
                            format, error->message);
    /* A file that is saved again and still broken replaces its dialog, so they do not pile up. */
    next.closes = top != NULL && top->id == SCREEN_DIALOG;
    return next;
}

static const char mend_it[] = M_("%s\n\nMend the file and save it, and it will load by itself.");

bool flow_can_be_mended(const char *path) {
    FileStatus status;
    return file_status(path, &status) && status.is_regular && file_kind(path) == FILE_OTHER;
}

Next flow_refuse_plan(App *app, const GamePlan *plan, const Error *error) {
    const char *path = plan->what.text;
    file_watch_start_level(&app->level_watch, catalogue_chosen(app_catalogue(app)), path);
    return refuse(app, error, flow_can_be_mended(path) ? mend_it : "%s");
}

Next flow_play(App *app, const GamePlan *plan) {
    Error error;
    return game_start(app, plan, &error) ? next_screen(SCREEN_PLAY)
                                         : flow_refuse_plan(app, plan, &error);
}

Next flow_retry(App *app) {
    Error error;
    return game_restart(app, app->game->plan, true, &error)
               ? next_screen(SCREEN_PLAY)
               : flow_refuse_plan(app, &app->game->plan, &error);
}

static Next answer_backup(App *app, int32_t choice);

static Next load_chosen_save(App *app, bool from_backup) {
    const char *title = _("The saved game cannot be loaded");
    Run run;
    SaveSlot slot = {0};
    Error error;
    const SlotResult result =
        slot_load(app->store, &slot, &app->chosen_save, from_backup, &run, &error);
    if (result == SLOT_HAS_BACKUP) {
        return next_dialog((Dialog){.title = title,
                                    .is_problem = true,
                                    .choices = {_("Use the save before it"), _("Back")},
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
    return next_dialog((Dialog){.title = _("The game could not be saved"),
                                .is_problem = true,
                                .choices = {_("Stay"), _("Leave without saving")},
                                .answer = answer},
                       "%s", error.message);
}

Next flow_leave_to_title(App *app) {
    return save_and_leave(app, answer_to_title);
}

Next flow_quit(App *app) {
    return save_and_leave(app, answer_quit);
}

Next flow_open_pack(App *app, const char *name) {
    Error error;
    const Content *content = packs_find(app, name, &error);
    return content != NULL ? next_pack(content) : refuse(app, &error, "%s");
}

Next flow_reload_pack(App *app) {
    Error error;
    char name[PACK_NAME_BYTES];
    const Content *content = pack_name_of(app->pack_watch.path.text, name, &error)
                                 ? packs_find(app, name, &error)
                                 : NULL;
    const Game *game = app->game;
    if (content == NULL) {
        return refuse(app, &error, mend_it);
    }
    if (game == NULL) {
        return next_pack(content);
    }
    if (!game_can_retry(game)) {
        app_notify(app, "The pack has changed. This game goes on as it was.");
        return NEXT_STAY;
    }
    /* With the same seed it differs only by the edit. A run that has got deep is left as a save. */
    GamePlan plan = game->plan;
    plan.keeps_seed = true;
    return game_restart(app, plan, game->scene->hud.depth <= 1, &error)
               ? next_screen(SCREEN_PLAY)
               : refuse(app, &error, mend_it);
}

Replay *flow_open_replay(App *app, const char *path, Error *error) {
    Replay *replay = replay_open(app_catalogue(app), path, error);
    if (replay != NULL && !replay_seek(replay, 0, error)) {
        replay_free(replay);
        return NULL;
    }
    return replay;
}

Next flow_watch(App *app, const char *path) {
    Error error;
    Replay *replay = flow_open_replay(app, path, &error);
    return replay != NULL ? (Next){.opens = {SCREEN_WATCH}, .replay = replay}
                          : next_problem(_("That replay cannot be watched"), &error);
}
