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

Input game_read_devices(App *app) {
    Game *game = app->game;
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
        if ((game->remote_seats >> seat & 1) != 0) {
            input.players[seat].leave = game->scene->hud.players[seat].kind != KIND_NONE;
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

void game_sound(App *app, const Scene *scene, Events events) {
    sound_play_events(app->sound, scene, events);
    sound_follow_scene(app->sound, scene);
    for (int32_t index = 0; index < events.count; index++) {
        rumble(app, &events.items[index]);
    }
}

/* The World says who is playing, since a join can be refused, or rewound; online, the host does. */
void game_arrange_seats(App *app) {
    Game *game = app->game;
    const NetplayStatus *online = online_status(app);
    Kind local[MAX_PLAYERS];
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Kind hero =
            online != NULL ? online->seats[seat].hero : game->scene->hud.players[seat].kind;
        local[seat] = (game->remote_seats >> seat & 1) == 0 ? hero : KIND_NONE;
        game->plan.options.heroes[seat] = online != NULL ? hero : local[seat];
    }
    seats_arrange(&app->seats, local, &app->devices,
                  online != NULL ? app->online.joiner : app->last_device);
}

static void show(App *app, Events events) {
    Game *game = app->game;
    presenter_feed(game->presenter, game->scene, events);
    SceneActor ghost;
    const bool has_ghost = app_setting(app, SETTING_GHOST) &&
                           ghost_actor(game->ghost, game->scene->hud.level_ticks, &ghost);
    presenter_set_ghost(game->presenter, has_ghost ? &ghost : NULL);
    game_arrange_seats(app);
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

bool game_step(App *app, const Input *input, Error *error) {
    Game *game = app->game;
    if (!game->has_begun) {
        begin(app);
    }
    const Outcome before = (Outcome)game->scene->hud.outcome;
    const Offer *offer = &game->scene->hud.offer;
    if (input->players[offer->seat].choice != 0 && !game->has_heard_choice) {
        game->has_heard_choice = true;
        game->answered_topic = offer->topic;
    }
    if (!recorder_step(game->recorder, input, error)) {
        return false;
    }
    game->is_saved = false;
    app->launch.ticks -= app->launch.ticks > 0;
    game_store_progress(app, before);
    return trace_write(&app->trace, game->run.content, run_events(&game->run), error);
}

static bool step(App *app, Error *error) {
    Game *game = app->game;
    const Input input =
        game->bot != NULL ? bot_play(game->bot, game->run.world) : game_read_devices(app);
    if (!game_step(app, &input, error)) {
        return false;
    }
    const Events events = run_events(&game->run);
    show(app, events);
    game_sound(app, game->scene, events);
    slow_motion_note(&app->slow_motion, events);
    return true;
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
    if (!recorder_look_back(game->recorder, REWIND_SPEED, error)) {
        return false;
    }
    game->is_saved = false;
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

void game_check_script(App *app) {
    const AppLaunch *launch = &app->launch;
    app->quitting |= launch->ticks == 0 || (is_scripted(launch) && game_is_over(app->game));
}

void game_tick(App *app) {
    Game *game = app->game;
    if (app->online.netplay != NULL) {
        return;
    }
    Error error;
    bool ok = true;
    follow_rewind_key(app);
    if (game->is_rewinding) {
        ok = step_back(app, &error);
    } else if (game->ready_ticks > 0) {
        game->ready_ticks--;
    } else if (app->launch.ticks != 0) {
        ok = step(app, &error);
    }
    if (!ok) {
        app_fail(app, &error);
    }
    game_check_script(app);
}
