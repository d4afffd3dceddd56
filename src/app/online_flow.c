#include "app/online_flow.h"

#include "app/flow.h"
#include "app/screen.h"
#include "base/language.h"

enum {
    REDRAW_TICKS = TICKS_PER_SECOND / 4 /* of a menu, since the game moves on behind it */
};

enum {
    CHOICE_ALONE,
    CHOICE_TITLE,
    CHOICE_REJOIN,
};

bool online_flow_launch(App *app, Next *first, Error *error) {
    const OnlineLaunch *launch = &app->launch.online;
    if (launch->role == ONLINE_GUEST) {
        app->online.invitation = launch->invitation;
        *first = next_screen(SCREEN_LOBBY);
        return online_join(app, app->launch.options.heroes[0], error);
    }
    if (!online_host(app, launch->endpoint, launch->players, error)) {
        return false;
    }
    launch->announce(&app->online.invitation);
    next_add(first, SCREEN_LOBBY);
    return true;
}

static Kind own_hero(const App *app) {
    Kind hero = app_hero(app);
    for (int32_t seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        const Kind kind = game_hud(app)->players[seat].kind;
        hero = app->seats.seats[seat].taken && kind != KIND_NONE ? kind : hero;
    }
    return hero;
}

static Next answer_loss(App *app, int32_t choice) {
    Error error;
    if (choice == CHOICE_REJOIN) {
        return online_join(app, own_hero(app), &error)
                   ? next_screen(SCREEN_LOBBY)
                   : next_problem(_("The game cannot be joined"), &error);
    }
    return choice == CHOICE_TITLE ? flow_leave_to_title(app) : NEXT_STAY;
}

static Next tell_of_end(App *app) {
    const NetplayStatus status = *online_status(app);
    const bool has_played = app->game != NULL && app->game->has_begun;
    if (app->launch.has_bot || (app->launch.report != NULL && !has_played)) {
        app->launch_fault = status.phase == NETPLAY_FAILED ? status.reason : (Error){""};
        app->quitting = true;
        return NEXT_STAY;
    }
    online_leave(app);
    if (!has_played) {
        Next next = next_problem(_("The game cannot be joined"), &status.reason);
        next.opens[0] = SCREEN_TITLE;
        next_add(&next, SCREEN_ONLINE);
        next_add(&next, SCREEN_DIALOG);
        return next;
    }
    if (game_is_over(app->game) && app->screens.top->id != SCREEN_LOBBY) {
        app_notify(app, "%s", status.reason.message);
        screen_lay_out(app->screens.top, app);
        return NEXT_STAY;
    }
    const bool may_rejoin = status.phase == NETPLAY_FAILED && !status.is_host;
    Next next = next_dialog((Dialog){.title = _("You are no longer online"),
                                     .choices = {_("Go on alone"), _("Save, go to title"),
                                                 may_rejoin ? _("Join again") : NULL},
                                     .answer = answer_loss},
                            "%s", status.reason.message);
    next.opens[0] = SCREEN_PLAY;
    next_add(&next, SCREEN_DIALOG);
    return next;
}

static bool is_for_offers(const Screen *screen) {
    return screen->id == SCREEN_OFFER || screen->id == SCREEN_ROUTE;
}

static bool covers_an_offer(const Screen *screen) {
    return screen->below != NULL &&
           (is_for_offers(screen->below) || covers_an_offer(screen->below));
}

Next online_flow_tick(App *app) {
    if (app->online.netplay == NULL) {
        return NEXT_STAY;
    }
    const Screen *top = app->screens.top;
    const Attention attention = top->id == SCREEN_PLAY ? ATTENTION_PLAY
                                : is_for_offers(top)   ? ATTENTION_OFFER
                                                       : ATTENTION_MENU;
    const bool has_new_game = online_tick(app, attention);
    const NetplayStatus *status = online_status(app);
    if (status == NULL || app->quitting) {
        return NEXT_STAY;
    }
    if (netplay_is_over(status)) {
        return tell_of_end(app);
    }
    if (app->ticks % REDRAW_TICKS == 0) {
        app->painter.is_dirty = true;
        app->painter.backdrop_is_stale |=
            attention == ATTENTION_MENU && app->game != NULL && status->phase == NETPLAY_PLAYING;
    }
    /* What a screen shows, or will show when it is uncovered, may be gone. */
    if (has_new_game && netplay_is_waiting(status) && top->id == SCREEN_LOBBY) {
        return (Next){.opens = {SCREEN_PLAY, SCREEN_LOBBY}};
    }
    const bool has_lost_offer =
        app->game != NULL && app->game->has_heard_choice && covers_an_offer(top);
    return has_new_game || has_lost_offer ? next_screen(SCREEN_PLAY) : NEXT_STAY;
}
