#include "app/game/game.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/screens/screens.h"
#include "base/text.h"
#include "store/save.h"
#include "store/shelf.h"
#include "store/slots.h"

static void free_game(Game *game) {
    if (game != NULL) {
        ghost_free(game->ghost);
        recorder_free(game->recorder);
        run_close(&game->run);
        bot_free(game->bot);
        presenter_free(game->presenter);
        free(game);
    }
}

bool game_is_kept(const Game *game) {
    return game->bot == NULL;
}

bool game_is_marathon(const Game *game) {
    const int32_t mode = game->scene->hud.mode;
    return mode == MODE_ENDLESS || mode == MODE_DAILY || mode == MODE_INVASION;
}

int32_t game_rank(const App *app) {
    const Game *game = app->game;
    const bool counts = game_is_marathon(game) || game->scene->hud.outcome == OUTCOME_WON;
    return counts && game_is_kept(game) ? profile_rank(app->store, game->scene) : -1;
}

static void keep(App *app, Game *game) {
    if (game_is_over(game)) {
        /* Not until now, as the player might have rewound, or changed the name. */
        if (game_rank(app) >= 0) {
            profile_add_score(app->store, game->scene, app->player_name);
        }
        slot_clear(app->store, (Mode)game->scene->hud.mode);
    } else if (!game->is_saved) {
        slot_save(app->store, &game->run);
    }
    if (game->has_begun) {
        shelf_keep(app->store, game->recorder);
    }
}

void game_close(App *app) {
    if (app->game != NULL && app->is_open && game_is_kept(app->game)) {
        keep(app, app->game);
    }
    free_game(app->game);
    app->game = NULL;
    app->seats = (Seats){0};
}

static bool equip(App *app, Game *game, const Plan *plan, Error *error) {
    game->recorder = recorder_create(&game->run, error);
    if (game->recorder == NULL) {
        return false;
    }
    game->scene = recorder_scene(game->recorder);
    game->plan = plan != NULL ? *plan : plan_of_scene(game->scene);
    if (app->launch.has_bot) {
        game->bot = bot_create(app->launch.bot, game->plan.options.seed);
        if (game->bot == NULL) {
            return error_set(error, "out of memory");
        }
    }
    game->presenter = presenter_create(app->atlas, app->font, error);
    return game->presenter != NULL;
}

/* Takes the run, even on failure. A null plan means one that is already under way. */
static bool begin(App *app, Run *run, const Plan *plan, Error *error) {
    Game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        run_close(run);
        return error_set(error, "out of memory");
    }
    game->run = *run;
    *run = (Run){0};
    if (!equip(app, game, plan, error)) {
        free_game(game);
        return false;
    }
    const Seats seats = app->seats;
    game_close(app);
    app->game = game;
    app->seats = seats;
    seats_arrange(&app->seats, game->plan.options.heroes, &app->devices, app->last_device);
    presenter_feed(game->presenter, game->scene, (Events){0});

    game->ready_ticks = plan == NULL && game->bot == NULL ? READY_TICKS : 0;
    file_watch_stop(&app->watch);
    if (game->scene->hud.mode == MODE_CUSTOM) {
        file_watch_start(&app->watch, game->plan.what.text);
    }
    app_trace(app, "game %s; tick %d", game_describe(game).message, game->scene->tick);
    play_open(app);
    return true;
}

bool game_start(App *app, const Plan *plan, Error *error) {
    Plan seeded = *plan;
    plan_draw_seed(&seeded);
    Run run = {0};
    if (save_is_named(plan->what.text)) {
        return save_read(&run, plan->what.text, error) && game_adopt(app, &run, error);
    }
    return run_open(&run, seeded.what.text, &seeded.options, error) &&
           begin(app, &run, &seeded, error);
}

bool game_adopt(App *app, Run *run, Error *error) {
    return begin(app, run, NULL, error);
}

bool game_launch(App *app, const Plan *plan) {
    Error error;
    if (game_start(app, plan, &error)) {
        return true;
    }
    fprintf(stderr, "%s\n", error.message);
    if (dialog_is_open(app)) {
        screen_pop(app);
    }
    file_watch_start(&app->watch, plan->what.text);
    char text[2 * sizeof error];
    const bool is_file =
        access(plan->what.text, F_OK) == 0 && file_kind(plan->what.text) == FILE_OTHER;
    snprintf(text, sizeof text, "%s%s", error.message,
             is_file ? "\n\nMend the file and save it, and it will load by itself." : "");
    dialog_open(app, (Dialog){.title = "That cannot be played",
                              .text = text,
                              .is_problem = true,
                              .choices = {"Back"}});
    return false;
}

void game_retry(App *app) {
    const Plan plan = app->game->plan;
    game_launch(app, &plan);
}

void game_open_file(App *app, const char *path) {
    if (file_kind(path) == FILE_REPLAY) {
        screens_interrupt(app);
        watch_open(app, path);
        return;
    }
    Plan plan = app->game != NULL ? app->game->plan : plan_for(app, path);
    plan.keeps_seed |=
        strcmp(plan.what.text, path) == 0 && app->game != NULL; /* so that only the edit differs */
    text_copy(plan.what.text, sizeof plan.what.text, path);
    if (game_launch(app, &plan)) {
        game_spare_saved_run(app);
    }
}

void game_notice_device(App *app, int32_t device) {
    if (app->game->is_unclaimed) {
        app->game->is_unclaimed = false;
        seats_hand_over(&app->seats, device);
    }
    seats_adopt(&app->seats, device);
}

bool game_has_room(const App *app) {
    const Game *game = app->game;
    return seats_first_free(&app->seats) >= 0 && game->scene->hud.rules != RULES_DUNGEON &&
           game->bot == NULL && !game_is_over(game);
}

void game_join(App *app, int32_t device, Kind hero) {
    const int32_t seat = seats_first_free(&app->seats);
    if (seat < 0 || !devices_is_present(&app->devices, device)) {
        return;
    }
    seats_take(&app->seats, seat, device);
    app->game->requests.players[seat].join = (int32_t)hero;
    if (seats_on(&app->seats, device) == 2) {
        const PresentOptions options = app_present_options(app);
        app_notify(app, "Player %d: %s to move, %s to attack, %s for the special.", seat + 1,
                   options.keys[seat].move, options.keys[seat].attack, options.keys[seat].special);
    }
}

bool game_is_over(const Game *game) {
    return game->scene->hud.phase == PHASE_OVER;
}

bool game_can_retry(const Game *game) {
    return game->plan.what.text[0] != '\0';
}

bool game_can_rewind(const Game *game) {
    return game->bot == NULL && recorder_can_rewind(game->recorder);
}

int32_t game_first_seat(const Game *game) {
    int32_t seat = 0;
    while (seat < MAX_PLAYERS - 1 && game->scene->hud.players[seat].kind == KIND_NONE) {
        seat++;
    }
    return seat;
}

Error game_describe(const Game *game) {
    const Hud *hud = &game->scene->hud;
    const Label *label = &game->scene->label;
    const char *difficulty = difficulty_names[hud->difficulty];
    Error line;
    if (hud->mode == MODE_ENDLESS || hud->mode == MODE_DAILY) {
        error_set(&line, "%s, depth %d, on %s, seed %" PRIu64, mode_titles[hud->mode], hud->depth,
                  difficulty, hud_seed(hud));
    } else if (hud->mode == MODE_INVASION) {
        error_set(&line, "Invasion, wave %d, on %s", hud->depth, difficulty);
    } else if (hud->mode == MODE_CAMPAIGN) {
        error_set(&line, "%s %s, on %s", label->id, label->name, difficulty);
    } else {
        error_set(&line, "%s, on %s", label->name[0] != '\0' ? label->name : label->id, difficulty);
    }
    return line;
}

bool game_deliver(App *app, Error *error) {
    const AppLaunch *launch = &app->launch;
    Game *game = app->game;
    return (launch->save_path == NULL || save_write(&game->run, launch->save_path, error)) &&
           (launch->record_path == NULL ||
            recorder_write(game->recorder, launch->record_path, error)) &&
           (launch->report == NULL || launch->report(&game->run, error));
}
