/* The game itself. */
#include "app/choosing.h"
#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"

enum {
    LOSS_TICKS = 75, /* the last moments play out before the results */
    WIN_TICKS = 100,
};

static bool is_bound(const App *app, const Gesture *gesture, Action action) {
    const Scheme scheme = gesture->device == DEVICE_KEYBOARD ? SCHEME_KEYS : SCHEME_PAD;
    return bindings_has(&app->preferences.bindings, scheme, action, gesture->code);
}

/* A device that nobody holds joins by its main buttons; a second player on the keyboard, by the
 * key for it alone. */
static bool asks_to_join(const App *app, const Gesture *gesture) {
    const int32_t holders = seats_on(&app->seats, gesture->device);
    const bool is_keyboard = gesture->device == DEVICE_KEYBOARD;
    if (holders == 0 && (is_bound(app, gesture, ACTION_ATTACK) ||
                         (!is_keyboard && is_bound(app, gesture, ACTION_PAUSE)))) {
        return true;
    }
    return holders <= is_keyboard && is_bound(app, gesture, ACTION_JOIN);
}

static Next handle_press(App *app, const Gesture *gesture) {
    Game *game = app->game;
    const Bindings *bindings = &app->preferences.bindings;
    const int32_t device = gesture->device;
    const int32_t leaver = seats_pressed(&app->seats, bindings, device, gesture->code, ACTION_JOIN);
    const bool is_keyboard = device == DEVICE_KEYBOARD;
    if (seats_pressed(&app->seats, bindings, device, gesture->code, ACTION_PAUSE) >= 0 ||
        (is_keyboard && gesture->command == COMMAND_BACK)) {
        sound_play_ui(app->sound, UI_SOUND_CONFIRM);
        return next_screen(SCREEN_PAUSE);
    }
    if (game_is_over(game)) {
        /* A long run is not thrown away before its results have been seen. */
        if (gesture->code == SDL_SCANCODE_RETURN && game->scene->hud.outcome == OUTCOME_LOST &&
            !game_is_marathon(game) && game_can_retry(game)) {
            return flow_retry(app);
        }
    } else if (asks_to_join(app, gesture) && game_has_room(app)) {
        return (Next){.opens = {SCREEN_JOIN}, .device = device};
    } else if (leaver >= 0) {
        game->requests.players[leaver].leave = 1;
    }
    return NEXT_STAY;
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    (void)screen;
    if (gesture->device == DEVICE_NONE) {
        return gesture->command == COMMAND_BACK ? next_screen(SCREEN_PAUSE) : NEXT_STAY;
    }
    SDL_ShowCursor(SDL_DISABLE);
    game_notice_device(app, gesture->device);
    if (!gesture->repeated && gesture->code != CODE_NONE) {
        return handle_press(app, gesture);
    }
    return NEXT_STAY;
}

static Next enter(Screen *screen, App *app) {
    (void)screen;
    app->game->was_interrupted = true;
    sound_set_paused(app->sound, false);
    sound_set_ducked(app->sound, false);
    SDL_ShowCursor(SDL_DISABLE);
    return NEXT_STAY;
}

static bool waits_for_player(const App *app) {
    return app->game->bot == NULL && !game_is_over(app->game) && app->online.netplay == NULL;
}

static Next interrupt(Screen *screen, App *app) {
    (void)screen;
    if (waits_for_player(app)) {
        return next_screen(SCREEN_PAUSE);
    }
    return NEXT_STAY;
}

static bool is_needed(const App *app, int32_t seat, Action action) {
    const Hud *hud = game_hud(app);
    const ScenePlayer *player = &hud->players[seat];
    const bool can_call = hud->queue[0].hull != KIND_NONE;
    switch (action) {
    case ACTION_CALL:
        return can_call && !app_setting(app, SETTING_AUTO_CALL);
    case ACTION_DASH:
    case ACTION_SPECIAL:
        return can_call || player->max_armour > 0;
    case ACTION_USE:
    case ACTION_NEXT:
    case ACTION_DROP:
        return player->bag[player->selected] != TILE_NONE;
    default:
        return action <= ACTION_ATTACK; /* the game can be played without the rest */
    }
}

static Next ask_for_missing_key(const App *app) {
    const Bindings *bindings = &app->preferences.bindings;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Scheme scheme = seats_scheme(&app->seats, seat);
        for (Action action = 0; action < ACTION_COUNT && app->seats.seats[seat].taken; action++) {
            if (bindings->is_owed[scheme][action] &&
                bindings_first(bindings, scheme, action) == CODE_NONE &&
                is_needed(app, seat, action)) {
                return (Next){.opens = {SCREEN_MISSING_KEY}, .seat = seat, .action = action};
            }
        }
    }
    return NEXT_STAY;
}

static Next tick(Screen *screen, App *app) {
    /* A level that was reloaded from an editor waits, in full view, for the player to come back. */
    screen->is_resting = app->is_unfocused && waits_for_player(app);
    if (screen->is_resting) {
        return NEXT_STAY;
    }
    game_tick(app);
    app->game->has_heard_choice = false;
    const Game *game = app->game;
    const Hud *hud = &game->scene->hud;
    if (game->is_rewinding) {
        return NEXT_STAY;
    }
    if (phase_awaits_choice(hud->phase) && game->bot == NULL && hud->over_ticks >= LOSS_TICKS) {
        return choosing_screen(app);
    }
    if (game_is_over(game) &&
        hud->over_ticks >= (hud->outcome == OUTCOME_WON ? WIN_TICKS : LOSS_TICKS)) {
        return next_screen(game->run.world->run.route.depth > 0 ? SCREEN_EXPEDITION_END
                                                                : SCREEN_RESULTS);
    }
    return game->bot == NULL && hud->outcome == OUTCOME_RUNNING ? ask_for_missing_key(app)
                                                                : NEXT_STAY;
}

static bool is_playing(const Screen *screen) {
    return !screen->is_resting;
}

static Point canvas_size(const Screen *screen, const App *app) {
    (void)screen;
    return app->game->scene->canvas;
}

static void draw_banner(App *app, Canvas *canvas, int32_t y, const char *line) {
    const TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_WHITE);
    const int32_t width = widget_key_line(app->font, NULL, (Point){0, 0}, style, line) + 20;
    widget_panel(canvas, (Rect){(canvas->width - width) / 2, y, width, 26}, COLOUR_GOLD);
    widget_key_line(app->font, canvas, (Point){canvas->width / 2, y + 6}, style, line);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Game *game = app->game;
    const NetplayStatus *online = online_status(app);
    const bool is_held = online != NULL && !online_is_moving(app);
    const bool is_moving =
        !screen->is_resting && !is_held && game->ready_ticks == 0 && !game->is_rewinding;
    PresentOptions options = app_present_options(app);
    options.rewinding = game->is_rewinding;
    options.covered_top = painter_notice_height(app, canvas);
    presenter_draw(game->presenter, canvas, &options, is_moving ? app_fraction(app) : 1);
    if (is_held) {
        draw_banner(app, canvas, 58,
                    online->is_stalled ? _("Waiting for the host...")
                                       : _("Waiting for the others..."));
    } else if (game->ready_ticks > 0) {
        draw_banner(app, canvas, 58, _("Get ready..."));
    } else if (game->scene->hud.outcome == OUTCOME_LOST && game_can_rewind(game)) {
        const ShortText line = short_text(
            _("Hold {%s} to rewind"),
            app_action_label(app, hud_first_seat(&game->scene->hud), ACTION_REWIND).text);
        draw_banner(app, canvas, canvas->height - 64, line.text);
    }
}

static void open_play(Screen *screen, App *app, const Next *next) {
    (void)next;
    screen->content = app->game->run.content;
    packs_tidy(app, screen->content);
    packs_watch(app, screen->content);
}

const ScreenClass play_screen = {
    .name = "play",
    .size = sizeof(Screen),
    .pace = PACE_GAME,
    .is_opaque = true,
    .is_root = true,
    .open = open_play,
    .enter = enter,
    .handle = handle,
    .interrupt = interrupt,
    .is_playing = is_playing,
    .tick = tick,
    .canvas_size = canvas_size,
    .draw = draw,
};
