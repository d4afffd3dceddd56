#include "app/game/game.h"

#include <inttypes.h>
#include <stdlib.h>

#include "app/screens/screens.h"
#include "base/text.h"

static void free_game(Game *game) {
    if (game != NULL) {
        run_close(&game->run);
        bot_free(game->bot);
        presenter_free(game->presenter);
        free(game);
    }
}

void game_close(App *app) {
    free_game(app->game);
    app->game = NULL;
    app->seats = (Seats){0};
}

static bool equip(App *app, Game *game, Error *error) {
    run_scene(&game->run, &game->scene);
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
    run_scene(&game->run, &game->scene);
    game->plan = plan != NULL ? *plan : plan_of_scene(&game->scene);
    if (!equip(app, game, error)) {
        free_game(game);
        return false;
    }
    const Seats seats = app->seats;
    game_close(app);
    app->game = game;
    app->seats = seats;
    seats_arrange(&app->seats, game->plan.options.heroes, &app->devices, app->last_device);
    presenter_feed(game->presenter, &game->scene, (Events){0});
    game->ready_ticks = plan == NULL && game->bot == NULL ? READY_TICKS : 0;
    file_watch_stop(&app->watch);
    if (game->scene.hud.mode == MODE_CUSTOM) {
        file_watch_start(&app->watch, game->plan.what.text);
    }
    app_trace(app, "game %s", game_describe(game).message);
    play_open(app);
    return true;
}

bool game_start(App *app, const Plan *plan, Error *error) {
    Plan seeded = *plan;
    plan_draw_seed(&seeded);
    Run run = {0};
    return run_open(&run, seeded.what.text, &seeded.options, error) &&
           begin(app, &run, &seeded, error);
}

bool game_adopt(App *app, Run *run, Error *error) {
    return begin(app, run, NULL, error);
}

void game_launch(App *app, const Plan *plan) {
    Error error;
    if (game_start(app, plan, &error)) {
        return;
    }
    fprintf(stderr, "%s\n", error.message);
    if (dialog_is_open(app)) {
        screen_pop(app);
    }
    file_watch_start(&app->watch, plan->what.text);
    dialog_open(app, (Dialog){.title = "That cannot be played",
                              .text = error.message,
                              .is_problem = true,
                              .choices = {"Back"}});
}

void game_retry(App *app) {
    const Plan plan = app->game->plan;
    game_launch(app, &plan);
}

void game_continue(App *app, Mode mode) {
    (void)app;
    (void)mode;
}

void game_open_file(App *app, const char *path) {
    Plan plan = app->game != NULL ? app->game->plan : plan_for(app, path);
    text_copy(plan.what.text, sizeof plan.what.text, path);
    game_launch(app, &plan);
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
    return seats_first_free(&app->seats) >= 0 && game->scene.hud.rules != RULES_DUNGEON &&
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
    return game->scene.hud.phase == PHASE_OVER;
}

bool game_can_retry(const Game *game) {
    return game->plan.what.text[0] != '\0';
}

bool game_can_rewind(const Game *game) {
    (void)game;
    return false;
}

int32_t game_first_seat(const Game *game) {
    int32_t seat = 0;
    while (seat < MAX_PLAYERS - 1 && game->scene.hud.players[seat].kind == KIND_NONE) {
        seat++;
    }
    return seat;
}

Error game_describe(const Game *game) {
    const Hud *hud = &game->scene.hud;
    const Label *label = &game->scene.label;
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
    return app->launch.report == NULL || app->launch.report(&app->game->run, error);
}
