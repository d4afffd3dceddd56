#include "app/game/online.h"

#include <string.h>

#include "app/game/game.h"
#include "app/game/online_bot.h"
#include "net/transport/udp.h"

const NetplayStatus *online_status(const App *app) {
    return app->online.netplay != NULL ? netplay_status(app->online.netplay) : NULL;
}

bool online_is_guest(const App *app) {
    return app->online.netplay != NULL && !online_status(app)->is_host;
}

bool online_is_moving(const App *app) {
    return online_status(app)->phase == NETPLAY_PLAYING && !online_status(app)->is_stalled;
}

static void share_game(App *app) {
    Game *game = app->game;
    game->online_role = online_is_guest(app) ? ONLINE_GUEST : ONLINE_HOST;
    game->is_rewinding = false;
    game->ready_ticks = 0;
}

static bool open_online(App *app, Netplay *netplay) {
    Online *online = &app->online;
    online->netplay = netplay;
    online->was_guest = online_is_guest(app);
    online->joiner = app->last_device;
    memset(online->seats, 0, sizeof online->seats);
    if (netplay != NULL && app->game != NULL) {
        share_game(app);
    }
    return netplay != NULL;
}

bool online_host(App *app, Endpoint endpoint, int32_t players, Error *error) {
    Run *run = &app->game->run;
    int32_t seats = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS && app->game->has_begun; seat++) {
        seats |= app->seats.seats[seat].taken << seat;
    }
    /* The World learns of a rewind only at the step after it, and guests must know too. */
    if (app->game->has_begun && !game_step(app, &(Input){0}, error)) {
        return false;
    }
    Wire *wire =
        netplay_can_host(run, error) ? udp_listen(endpoint, &app->online.invitation, error) : NULL;
    if (wire == NULL || !open_online(app, netplay_host(wire, run, seats, players, error))) {
        return false;
    }
    netplay_stop_after(app->online.netplay, app->launch.ticks);
    return true;
}

bool online_join(App *app, Kind hero, Error *error) {
    Wire *wire = udp_call(&app->online.invitation, error);
    return wire != NULL && open_online(app, netplay_join(wire, app_catalogue(app), hero, error));
}

/* The last hero who is up cannot leave, so a player with none is given that one. */
static int32_t seats_to_give_up(const Game *game) {
    const World *world = game->run.world;
    int32_t standing = -1;
    for (int32_t seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        if (entity_is_alive(world, &world->entities[seat])) {
            if ((game->remote_seats >> seat & 1) == 0) {
                return game->remote_seats;
            }
            standing = seat;
        }
    }
    return standing < 0 ? game->remote_seats : ALL_SEATS & ~(1 << standing);
}

void online_leave(App *app) {
    if (app->online.netplay == NULL) {
        return;
    }
    netplay_close(app->online.netplay);
    app->online.netplay = NULL;
    if (app->game != NULL) {
        app->game->online_role = ONLINE_NONE;
        app->game->remote_seats = seats_to_give_up(app->game);
        app->game->ready_ticks = READY_TICKS;
        game_arrange_seats(app);
        presenter_reset(app->game->presenter);
        presenter_feed(app->game->presenter, app->game->scene, (Events){0});
    }
}

/* The player has started another game: the host takes the guests along, and a guest leaves. */
static void follow_own_game(App *app) {
    Error error;
    if (online_is_guest(app)) {
        online_leave(app);
    } else if (netplay_change_game(app->online.netplay, &app->game->run, &error)) {
        share_game(app);
    } else {
        app_warn(app, "%s", error.message);
        online_leave(app);
    }
}

static void pass_on_requests(App *app) {
    Netplay *netplay = app->online.netplay;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const PlayerInput *request = &app->game->requests.players[seat];
        if (request->leave != 0) {
            netplay_remove_player(netplay, seat);
        }
        if (request->choice != 0) {
            netplay_choose(netplay, request->choice);
        }
    }
    app->game->requests = (Input){0};
}

static LocalPlay gather_play(App *app, Attention attention) {
    LocalPlay play = {.is_away = attention == ATTENTION_MENU};
    if (app->game != NULL) {
        pass_on_requests(app);
        play.input = app->game->bot != NULL ? online_bot_play(app->game->bot, app->online.netplay)
                                            : game_read_devices(app);
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS && attention != ATTENTION_PLAY; seat++) {
        play.input.players[seat].buttons = BUTTON_CANCEL;
    }
    return play;
}

/* It leaves no save of the game that it replaces, which is the same one or has been given up. */
static bool adopt_hosts_game(App *app, Run *run, Error *error) {
    const Seats seats = app->seats;
    if (app->game != NULL) {
        app->game->is_abandoned = true;
    }
    if (!game_adopt(app, run, &(SaveSlot){0}, error)) {
        return false;
    }
    app->seats = seats;
    share_game(app);
    return true;
}

static void tell_of_seats(App *app, const OnlineSeat seats[MAX_PLAYERS]) {
    OnlineSeat *told = app->online.seats;
    bool is_first = true;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        is_first &= told[seat].hero == KIND_NONE;
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const bool was_taken = told[seat].hero != KIND_NONE;
        const bool is_taken = seats[seat].hero != KIND_NONE;
        if (is_first && seats[seat].is_local) {
            app_notify(app, "You are player %d.", seat + 1);
        } else if (!is_first && is_taken && !was_taken) {
            app_notify(app, "Player %d has joined.", seat + 1);
            if (seats[seat].is_local) {
                game_tell_keys(app, seat);
            }
        } else if (was_taken && !is_taken) {
            app_notify(app, "Player %d has left.", seat + 1);
        }
        told[seat] = seats[seat];
    }
}

static void show_present(App *app, Attention attention) {
    Netplay *netplay = app->online.netplay;
    const NetplayStatus *status = online_status(app);
    const Events events = netplay_events(netplay);
    app->game->remote_seats = ALL_SEATS & ~netplay_local_seats(netplay);
    game_arrange_seats(app);
    if (status->phase == NETPLAY_PLAYING) {
        tell_of_seats(app, status->seats);
    }
    if (online_is_moving(app) || events.count > 0) {
        const Scene *scene = netplay_scene(netplay);
        presenter_feed(app->game->presenter, scene, events);
        presenter_set_ghost(app->game->presenter, NULL);
        if (attention != ATTENTION_MENU) {
            game_sound(app, scene, events);
        }
    }
}

bool online_tick(App *app, Attention attention) {
    if (app->game != NULL && app->game->online_role == ONLINE_NONE) {
        follow_own_game(app);
    }
    Netplay *netplay = app->online.netplay;
    if (netplay == NULL) {
        return false;
    }
    const LocalPlay play = gather_play(app, attention);
    netplay_tick(netplay, &play);
    Error error;
    bool ok = true;
    bool has_new_game = false;
    for (News news; ok && !app->quitting && netplay_next_news(netplay, &news);) {
        has_new_game |= news.type != NEWS_TICK;
        ok = news.type == NEWS_TICK ? game_step(app, &news.input, &error)
                                    : adopt_hosts_game(app, &news.run, &error);
        game_check_script(app);
    }
    if (!ok) {
        app_fail(app, &error);
    } else if (netplay_world(netplay) != NULL) {
        game_check_script(app);
        show_present(app, attention);
    }
    return has_new_game;
}
