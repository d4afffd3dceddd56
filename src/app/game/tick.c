/* One tick of play: input in, a step, and its results out to screen, speakers, pads and disk. */
#include "app/game/game.h"
#include "sim/rules.h"

enum {
    REWIND_SPEED = 2,
    TAP_REWIND_TICKS = 20, /* so that a tap does not spend a rewind on nothing */
    DEFEAT_REWIND_TICKS = 60,
    AFTER_REWIND_TICKS = 24,
    UNDO_TICKS = 4, /* a puzzle's goes back at once, and needs no time to get ready after */
};

static Input gather_input(App *app) {
    Game *game = app->game;
    if (game->bot != NULL) {
        return bot_play(game->bot, game->run.world);
    }
    Input input = game->requests;
    game->requests = (Input){0};
    /* Letting go of Call is what calls, but not if it was let go during a pause or a rewind. */
    const int32_t cancel = game->was_interrupted ? BUTTON_CANCEL : 0;
    input.assists = preferences_assists(&app->preferences);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (app->seats.seats[seat].taken) {
            input.players[seat].buttons =
                devices_buttons(&app->devices, &app->preferences.bindings,
                                app->seats.seats[seat].device, seats_scheme(&app->seats, seat));
            input.players[seat].buttons |= cancel;
        }
    }
    game->was_interrupted = false;
    return input;
}

static void rumble(App *app, const Event *event) {
    typedef struct Jolt {
        int32_t percent, millis;
    } Jolt;
    static const Jolt jolts[EVENT_COUNT] = {
        [EVENT_KILLED] = {30, 60},          [EVENT_SWATTED] = {45, 80},
        [EVENT_ABSORBED] = {45, 80},        [EVENT_DISCHARGED] = {70, 140},
        [EVENT_HURT] = {85, 180},           [EVENT_DIED] = {100, 450},
        [EVENT_WRECKED] = {100, 350},       [EVENT_UFO_DOWNED] = {50, 140},
        [EVENT_EXPLODED] = {50, 140},       [EVENT_BOSS_APPEARED] = {70, 500},
        [EVENT_BOSS_DEFEATED] = {100, 700}, [EVENT_CALLED] = {35, 60},
        [EVENT_STRUCK] = {75, 160},
    };
    const int32_t percent = jolts[event->type].percent * app_setting(app, SETTING_RUMBLE) / 100;
    for (int32_t seat = 0; seat < MAX_PLAYERS && percent > 0; seat++) {
        if (app->seats.seats[seat].taken && (event->player == seat || event->player < 0)) {
            devices_rumble(&app->devices, app->seats.seats[seat].device, percent,
                           jolts[event->type].millis);
        }
    }
}

/* The World says who is playing: a join can be refused, or rewound. */
static void follow_players(App *app) {
    Game *game = app->game;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        game->plan.options.heroes[seat] = (Kind)game->scene->hud.players[seat].kind;
    }
    seats_arrange(&app->seats, game->plan.options.heroes, &app->devices, app->last_device);
}

static void show(App *app, Events events) {
    Game *game = app->game;
    game->scene = recorder_scene(game->recorder);
    game->is_saved = false;
    presenter_feed(game->presenter, game->scene, events);
    SceneActor ghost;
    const bool has_ghost = app_setting(app, SETTING_GHOST) &&
                           ghost_actor(game->ghost, game->scene->hud.level_ticks, &ghost);
    presenter_set_ghost(game->presenter, has_ghost ? &ghost : NULL);
    follow_players(app);
}

/* Not before the first tick, so that a game that never gets a window touches no file. */
static void begin(App *app) {
    Game *game = app->game;
    game->has_begun = true;
    game_store(app);
    if (game_is_kept(game)) {
        game->ghost = ghost_open(app->store, game->run.world);
    }
}

static bool step(App *app, Error *error) {
    Game *game = app->game;
    if (!game->has_begun) {
        begin(app);
    }
    const Input input = gather_input(app);
    const Outcome before = (Outcome)game->scene->hud.outcome;
    if (!recorder_step(game->recorder, &input, error)) {
        return false;
    }
    const Events events = run_events(&game->run);
    show(app, events);
    sound_play_events(app->sound, game->scene, events);
    sound_follow_scene(app->sound, game->scene);
    slow_motion_note(&app->slow_motion, events);
    for (int32_t index = 0; index < events.count; index++) {
        rumble(app, &events.items[index]);
    }
    game_store_progress(app, before);
    return trace_write(&app->trace, game->run.content, events, error);
}

static bool holds_rewind(const App *app) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (app->seats.seats[seat].taken &&
            devices_is_down(&app->devices, &app->preferences.bindings,
                            app->seats.seats[seat].device, seats_scheme(&app->seats, seat),
                            ACTION_REWIND)) {
            return true;
        }
    }
    return false;
}

static void begin_rewind(Game *game, int32_t ticks) {
    game->rewind_ticks = rules_are_a_puzzle(game->run.world) ? UNDO_TICKS : ticks;
    game->is_rewinding = true;
    game->ready_ticks = 0;
}

void game_undo_defeat(App *app) {
    begin_rewind(app->game, DEFEAT_REWIND_TICKS);
}

/* Starts and ends a rewind. */
static void follow_rewind_key(App *app) {
    Game *game = app->game;
    const bool is_held = holds_rewind(app);
    if (!game->is_rewinding && is_held && game_can_rewind(game)) {
        begin_rewind(game, game_is_over(game) ? DEFEAT_REWIND_TICKS : TAP_REWIND_TICKS);
    } else if (game->is_rewinding && !is_held && game->rewind_ticks == 0) {
        game->is_rewinding = false;
        game->ready_ticks = rules_are_a_puzzle(game->run.world) ? 0 : AFTER_REWIND_TICKS;
        sound_set_ducked(app->sound, false);
        game_store(app); /* a defeat took its save away */
        app_trace(app, "rewound to %d", game->scene->tick);
    }
}

static bool step_back(App *app, Error *error) {
    Game *game = app->game;
    const int32_t from = game->scene->tick;
    game->was_interrupted = true;
    game->rewind_ticks -= game->rewind_ticks > 0;
    if (!recorder_rewind(game->recorder, REWIND_SPEED, error)) {
        return false;
    }
    presenter_reset(game->presenter);
    show(app, (Events){0});
    sound_set_ducked(app->sound, true);
    if (game->scene->tick != from) {
        sound_play_ui(app->sound, UI_SOUND_REWIND);
    }
    return true;
}

/* A script is waiting for this game's result. */
static bool is_scripted(const AppLaunch *launch) {
    return launch->ticks >= 0 ||
           (launch->has_bot && (launch->report != NULL || launch->record_path != NULL ||
                                launch->save_path != NULL || launch->screenshot_path != NULL));
}

void game_tick(App *app) {
    Game *game = app->game;
    AppLaunch *launch = &app->launch;
    Error error;
    bool ok = true;
    follow_rewind_key(app);
    if (game->is_rewinding) {
        ok = step_back(app, &error);
    } else if (game->ready_ticks > 0) {
        game->ready_ticks--;
    } else if (launch->ticks != 0) {
        ok = step(app, &error);
        launch->ticks -= launch->ticks > 0;
    }
    if (!ok) {
        app_fail(app, &error);
    }
    app->quitting |= launch->ticks == 0 || (is_scripted(launch) && game_is_over(game));
}
