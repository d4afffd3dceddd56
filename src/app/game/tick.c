/* One tick of play: input in, a step, and its results out to screen, speakers, pads and disk. */
#include "app/game/game.h"

static Input gather_input(App *app) {
    Game *game = app->game;
    if (game->bot != NULL) {
        return bot_play(game->bot, game->run.world);
    }
    Input input = game->requests;
    game->requests = (Input){0};
    input.assists = preferences_assists(&app->preferences);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (app->seats.seats[seat].taken) {
            input.players[seat].buttons =
                devices_buttons(&app->devices, &app->preferences.bindings,
                                app->seats.seats[seat].device, seats_scheme(&app->seats, seat));
        }
    }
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
        [EVENT_BOSS_DEFEATED] = {100, 700},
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
        game->plan.options.heroes[seat] = (Kind)game->scene.hud.players[seat].kind;
    }
    seats_arrange(&app->seats, game->plan.options.heroes, &app->devices, app->last_device);
}

static void step(App *app) {
    Game *game = app->game;
    const Input input = gather_input(app);
    Error error;
    if (!run_step(&game->run, &input, &error) ||
        !trace_write(&app->trace, run_events(&game->run), &error)) {
        app_fail(app, &error);
        return;
    }
    const Events events = run_events(&game->run);
    run_scene(&game->run, &game->scene);
    presenter_feed(game->presenter, &game->scene, events);
    sound_play_events(app->sound, &game->scene, events);
    sound_follow_scene(app->sound, &game->scene);
    for (int32_t index = 0; index < events.count; index++) {
        rumble(app, &events.items[index]);
    }

    follow_players(app);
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
    if (game->ready_ticks > 0) {
        game->ready_ticks--;
        return;
    }
    if (launch->ticks != 0) {
        step(app);
        launch->ticks -= launch->ticks > 0;
    }
    app->quitting |= launch->ticks == 0 || (is_scripted(launch) && game_is_over(game));
}
