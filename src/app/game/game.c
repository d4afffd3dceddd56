#include "app/game/game.h"

#include <stdlib.h>

#include "app/game/place.h"
#include "base/language.h"
#include "sim/rules.h"
#include "store/origin.h"
#include "store/save.h"

static void free_game(App *app, Game *game) {
    if (game != NULL) {
        slot_release(app->store, &game->slot);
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
    return run_mode(&game->run)->is_marathon;
}

static void tell_why_unranked(App *app) {
    if (app->game->run.world->origin.is_ranked) {
        app_notify(app,
                   "This game has changed levels or numbers, so it earns no medals or high score.");
    } else {
        app_notify(app, "This game is practice, so it earns no medals or high score.");
    }
}

int32_t game_rank(const App *app) {
    return profile_rank(app->store, app->game->scene, app->game->run.world->origin.run);
}

void game_close(App *app) {
    if (app->game != NULL && app->is_open) {
        game_store(app);
    }
    free_game(app, app->game);
    app->game = NULL;
    app->seats = (Seats){0};
}

static Recorder *begin_recording(App *app, Game *game, bool is_new, Error *error) {
    if (app->launch.has_bot) {
        origin_forget(game->run.world);
    } else if (is_new) {
        origin_begin(game->run.world, true);
    } else {
        return game_resume_recording(app, game, error);
    }
    return recorder_create(&game->run, error);
}

static bool equip(App *app, Game *game, const GamePlan *plan, Error *error) {
    game->recorder = begin_recording(app, game, plan != NULL, error);
    if (game->recorder == NULL) {
        return false;
    }
    game->scene = recorder_scene(game->recorder);
    game->plan = plan != NULL ? *plan : plan_of_scene(app, game->scene);
    if (app->launch.has_bot) {
        game->bot = bot_create(app->launch.bot, game->plan.options.seed);
        if (game->bot == NULL) {
            return error_set(error, "out of memory");
        }
    }
    game->presenter = presenter_create(app->atlas, app->font, error);
    return game->presenter != NULL;
}

/* Takes the run and the slot, even on failure. A null plan means a run that is under way. */
static bool begin(App *app, Run *run, SaveSlot *slot, const GamePlan *plan, Error *error) {
    Game *game = calloc(1, sizeof *game);
    if (game == NULL) {
        run_close(run);
        slot_release(app->store, slot);
        return error_set(error, "out of memory");
    }
    game->run = *run;
    game->slot = *slot;
    *run = (Run){0};
    if (!equip(app, game, plan, error)) {
        free_game(app, game);
        return false;
    }
    const Seats seats = app->seats;
    game_close(app);
    app->game = game;
    app->seats = seats;
    seats_arrange(&app->seats, game->plan.options.heroes, &app->devices, app->last_device);
    presenter_feed(game->presenter, game->scene, (Events){0});

    game->ready_ticks = plan == NULL && game->bot == NULL ? READY_TICKS : 0;
    game->is_unclaimed = *app->launch_fault.message != '\0';
    app->launch_fault = (Error){""};
    file_watch_stop(&app->level_watch);
    if (run_mode(&game->run)->is_by_path) {
        file_watch_start_level(&app->level_watch, game->run.content, game->plan.what.text);
    }
    const int32_t language = language_chosen();
    language_choose(LANGUAGE_ENGLISH, NULL); /* for the trace */
    app_trace(app, "game %s; tick %d", game_describe(game).text, game->scene->tick);
    language_choose(language, NULL);
    if (game_is_kept(game) && !origin_counts(game->run.world)) {
        tell_why_unranked(app);
    }
    return true;
}

bool game_start(App *app, const GamePlan *plan, Error *error) {
    GamePlan seeded = *plan;
    plan_draw_seed(&seeded);
    plan_lock_perks(&seeded, app);
    Run run = {0};
    if (save_is_named(app_catalogue(app), plan->what.text)) {
        return save_read(&run, app_catalogue(app), plan->what.text, error) &&
               game_adopt(app, &run, &(SaveSlot){0}, error);
    }
    return run_open(&run, seeded.what.text, &seeded.options, error) &&
           begin(app, &run, &(SaveSlot){0}, &seeded, error);
}

bool game_adopt(App *app, Run *run, SaveSlot *slot, Error *error) {
    return begin(app, run, slot, NULL, error);
}

bool game_restart(App *app, GamePlan plan, bool abandons, Error *error) {
    app->game->is_abandoned = abandons;
    app->game->is_saved = false;
    if (game_start(app, &plan, error)) {
        return true;
    }
    app->game->is_abandoned = false;
    return false;
}

void game_notice_device(App *app, int32_t device) {
    if (app->game->is_unclaimed) {
        app->game->is_unclaimed = false;
        seats_hand_over(&app->seats, device);
    }
    seats_adopt(&app->seats, device);
}

int32_t game_free_seat(const App *app) {
    const NetplayStatus *online = online_status(app);
    for (int32_t seat = 0; seat < MAX_PLAYERS && online != NULL; seat++) {
        if (online->seats[seat].hero == KIND_NONE) {
            return seat;
        }
    }
    return online != NULL ? -1 : seats_first_free(&app->seats);
}

bool game_has_room(const App *app) {
    const Game *game = app->game;
    return game_free_seat(app) >= 0 && !rules_are_turn_based(game->run.world) &&
           game->bot == NULL && !game_is_over(game);
}

void game_tell_keys(App *app, int32_t seat) {
    if (seats_on(&app->seats, app->seats.seats[seat].device) == 2) {
        const KeyLabels keys = app_present_options(app).keys[seat];
        app_notify(app, "Player %d: %s to move, %s attack, %s special, %s call, %s dash.", seat + 1,
                   keys.move, keys.attack, keys.special, keys.call, keys.dash);
    }
}

void game_join(App *app, int32_t device, Kind hero) {
    const int32_t seat = game_free_seat(app);
    if (seat < 0 || !devices_is_present(&app->devices, device)) {
        return;
    }
    if (app->online.netplay != NULL) {
        app->online.joiner = device;
        netplay_add_player(app->online.netplay, hero);
        return;
    }
    app->game->remote_seats &= ~(1 << seat);
    seats_take(&app->seats, seat, device);
    app->game->requests.players[seat].join = (int32_t)hero;
    game_tell_keys(app, seat);
}

const Hud *game_hud(const App *app) {
    return &app->game->scene->hud;
}

bool game_is_won(const Game *game) {
    return game->scene->hud.outcome == OUTCOME_WON;
}

bool game_is_raid(const Game *game) {
    const RuleSet *rules = rules_of(game->run.world);
    return rules->has_map && rules->has_sky;
}

bool game_is_over(const Game *game) {
    return game->scene->hud.phase == PHASE_OVER;
}

bool game_can_retry(const Game *game) {
    return game->plan.what.text[0] != '\0' && game->online_role != ONLINE_GUEST;
}

bool game_can_rewind(const Game *game) {
    return game->bot == NULL && game->online_role == ONLINE_NONE &&
           recorder_can_rewind(game->recorder);
}

bool game_shows_seed(const Game *game) {
    return (game->scene->hud.mode_flags & MODE_GOES_ON) != 0;
}

ShortText game_describe(const Game *game) {
    const Hud *hud = &game->scene->hud;
    /* Translators: a place and a difficulty, as in "Endless, depth 3, on hard". */
    const ShortText line =
        short_text(_("%s, on %s"), run_place(game->scene).text, difficulty_word(hud->difficulty));
    return game_shows_seed(game)
               ? short_text(_("%s, seed %llu"), line.text, (unsigned long long)hud_seed(hud))
               : line;
}

bool game_deliver(App *app, Error *error) {
    const AppLaunch *launch = &app->launch;
    Game *game = app->game;
    recorder_settle(game->recorder);
    return (launch->save_path == NULL || save_write(&game->run, launch->save_path, error)) &&
           (launch->record_path == NULL ||
            recorder_write(game->recorder, launch->record_path, error)) &&
           (launch->report == NULL || launch->report(&game->run, online_status(app), error));
}
