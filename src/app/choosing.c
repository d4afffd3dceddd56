#include "app/choosing.h"

#include "app/game/game.h"
#include "app/ui/page.h"
#include "base/language.h"

static const Offer *offer_of(const App *app) {
    return &game_hud(app)->offer;
}

Next choosing_screen(const App *app) {
    return next_screen(offer_of(app)->topic == OFFER_ROUTE ? SCREEN_ROUTE : SCREEN_OFFER);
}

void choosing_answer(App *app, int32_t row) {
    app->game->requests.players[offer_of(app)->seat].choice = row + 1;
    app->game->ready_ticks = 0;
}

static bool is_for_another_machine(const App *app) {
    return app->online.netplay != NULL && !netplay_may_choose(app->online.netplay);
}

Next choosing_handle(Screen *screen, App *app, const Gesture *gesture) {
    (void)screen;
    if (is_for_another_machine(app) &&
        (gesture->command == COMMAND_CONFIRM || gesture->command == COMMAND_CLICK)) {
        sound_play_ui(app->sound, UI_SOUND_ERROR);
        return NEXT_STAY;
    }
    const int32_t chooser = app->seats.seats[offer_of(app)->seat].device;
    const bool is_anothers = chooser != DEVICE_NONE && gesture->device != DEVICE_NONE &&
                             gesture->device != chooser &&
                             seats_on(&app->seats, gesture->device) > 0;
    return is_anothers && gesture->command != COMMAND_BACK ? NEXT_STAY : NEXT_PASS;
}

Next choosing_back(Screen *screen, App *app) {
    (void)screen;
    /* Online, the offer may be gone by the time that the menu closes. */
    return app->online.netplay != NULL ? (Next){.opens = {SCREEN_PLAY, SCREEN_PAUSE}}
                                       : next_screen(SCREEN_PAUSE);
}

Next choosing_tick(Screen *screen, App *app) {
    Game *game = app->game;
    if (game->requests.players[offer_of(app)->seat].choice != 0) {
        game_tick(app);
    }
    if (!game->has_heard_choice) {
        return NEXT_STAY;
    }
    game->has_heard_choice = false;
    if (!phase_awaits_choice(game_hud(app)->phase)) {
        return next_screen(SCREEN_PLAY);
    }
    game_store(app);
    if (offer_of(app)->topic != game->answered_topic) {
        Next next = choosing_screen(app);
        next.closes = true;
        return next;
    }
    screen_lay_out(screen, app);
    painter_wake(&app->painter);
    return NEXT_STAY;
}

void choosing_footer(App *app, Canvas *canvas, const char *help, const char *verb) {
    const int32_t seat = offer_of(app)->seat;
    const NetplayStatus *online = online_status(app);
    ShortText turn = short_text(_("Player %d chooses"), seat + 1);
    if (online != NULL && !online->seats[seat].is_local && !is_for_another_machine(app)) {
        turn = short_text("%s", _("Anyone may choose"));
    }
    if (online != NULL && is_for_another_machine(app)) {
        const int32_t seconds = (CHOOSER_TICKS - online->offer_ticks) / TICKS_PER_SECOND + 1;
        page_footer(app, canvas, short_text(_("In %d s anyone may choose."), seconds).text, NULL,
                    _("Pause"));
    } else {
        page_footer(app, canvas, help, verb, _("Pause"));
    }
    if (seats_count(&app->seats) > 1 || online != NULL) {
        const Rect tag = {6, 6, 124, 22};
        widget_panel(canvas, tag, widget_player_colour(seat));
        page_label(app, canvas, rect_grown(tag, -4),
                   page_style(FONT_SMALL, ALIGN_CENTRE, widget_player_colour(seat)), turn.text);
    }
}
