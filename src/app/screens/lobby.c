/* Who is in an online game, and the invitation. Before the game it waits for the host to start. */
#include "app/clipboard.h"
#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"
#include "content/translations.h"

enum {
    CARD_WIDTH = 140,
    CARD_HEIGHT = 150,
    CARD_GAP = 10,
    CARD_TOP = 62,
    STAGE_HEIGHT = 88,
    INVITATION_TOP = 222,
    BUTTONS_TOP = 276,
    BUTTON_WIDTH = 260,
    GOOD_PING_MILLIS = 100,
    FAIR_PING_MILLIS = 250,
};

enum {
    ID_START,
    ID_COPY,
};

typedef struct LobbyScreen {
    Screen screen;
    bool is_waiting; /* otherwise it was opened during the game, to look at */
} LobbyScreen;

static void open_lobby(Screen *screen, App *app, const Next *next) {
    (void)next;
    ((LobbyScreen *)screen)->is_waiting = netplay_is_waiting(online_status(app));
}

static void layout(Screen *screen, App *app) {
    const NetplayStatus *status = online_status(app);
    Menu *menu = &screen->menu;
    menu_column(menu, PAGE_CENTRE - BUTTON_WIDTH / 2, BUTTONS_TOP, BUTTON_WIDTH);
    menu_add(menu, ID_COPY, _("Copy the invitation"));
    if (status->is_host && netplay_is_waiting(status)) {
        menu_add(menu, ID_START, _("Start the game"));
    }
}

static Next enter(Screen *screen, App *app) {
    screen->menu.selected_id = ID_COPY;
    return app->online.netplay != NULL ? NEXT_STAY : NEXT_CLOSE;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    if (id == ID_START) {
        netplay_start(app->online.netplay);
    } else {
        clipboard_copy(app, invitation_text(&app->online.invitation).text);
        screen->menu.selected_id = screen->menu.items[screen->menu.count - 1].id;
    }
    return NEXT_STAY;
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    return gesture->command == COMMAND_COPY ? choose(screen, app, ID_COPY) : NEXT_PASS;
}

static Next back(Screen *screen, App *app) {
    if (!((LobbyScreen *)screen)->is_waiting) {
        return NEXT_CLOSE;
    }
    online_leave(app);
    return app->game != NULL && app->game->has_begun
               ? next_screen(SCREEN_PLAY)
               : (Next){.opens = {SCREEN_TITLE, SCREEN_ONLINE}};
}

static Next tick(Screen *screen, App *app) {
    const NetplayStatus *status = online_status(app);
    if (status == NULL) {
        return NEXT_CLOSE;
    }
    return ((LobbyScreen *)screen)->is_waiting && !netplay_is_waiting(status)
               ? next_screen(SCREEN_PLAY)
               : NEXT_STAY;
}

static void draw_line(App *app, Canvas *canvas, Rect card, int32_t y, TextStyle style,
                      const char *text) {
    font_draw(app->font, canvas, (Point){rect_centre(card).x, card.y + y},
              page_fitted(style, card.width - 8), text);
}

static void draw_ping(App *app, Canvas *canvas, Rect card, const OnlineSeat *seat) {
    const Colour colour = seat->ping_millis <= GOOD_PING_MILLIS   ? COLOUR_LIME
                          : seat->ping_millis <= FAIR_PING_MILLIS ? COLOUR_GOLD
                                                                  : COLOUR_RED;
    /* Translators: how long a message takes to the host and back, in milliseconds. */
    const ShortText ping = short_text(_("Ping %d ms"), seat->ping_millis);
    draw_line(app, canvas, card, STAGE_HEIGHT + 42,
              page_style(FONT_SMALL, ALIGN_CENTRE, seat->is_hosts ? COLOUR_CYAN : colour),
              seat->is_hosts ? C_("noun", "Host") : ping.text);
}

static void draw_seat(App *app, Canvas *canvas, int32_t index, const OnlineSeat *seat) {
    const Rect card = {PAGE_CENTRE + (index - 2) * (CARD_WIDTH + CARD_GAP) + CARD_GAP / 2, CARD_TOP,
                       CARD_WIDTH, CARD_HEIGHT};
    const Rect stage = {card.x + 6, card.y + 6, card.width - 12, STAGE_HEIGHT};
    const int32_t floor = stage.y + stage.height - 14;
    const Colour colour = seat->hero != KIND_NONE ? widget_player_colour(index) : COLOUR_STONE;
    const TextStyle name_style = page_style(FONT_MEDIUM, ALIGN_CENTRE, colour);
    page_panel(canvas, card, seat->is_local != 0);
    page_spotlight(canvas, stage, floor, colour);
    if (seat->hero == KIND_NONE) {
        draw_line(app, canvas, card, STAGE_HEIGHT + 12, name_style, _("Free seat"));
        return;
    }
    Canvas inside = canvas_clipped(canvas, stage);
    canvas_blit(&inside, page_kind_image(app, seat->hero, POSE_IDLE, SOUTH, app->ticks),
                (Point){rect_centre(stage).x, floor - 12}, (Paint){.scale = 3});
    draw_line(app, canvas, card, STAGE_HEIGHT + 12, name_style,
              seat->is_local ? short_text(_("Player %d: you"), index + 1).text
                             : short_text(_("Player %d"), index + 1).text);
    draw_line(app, canvas, card, STAGE_HEIGHT + 28,
              page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
              content_title(app->content, SORT_KIND, seat->hero));
    draw_ping(app, canvas, card, seat);
}

static const char *advice(const NetplayStatus *status) {
    if (status->phase == NETPLAY_CALLING) {
        return _("Calling the host...");
    }
    if (status->phase != NETPLAY_LOBBY) {
        return _("A friend with this invitation can join at any time.");
    }
    return status->is_host ? _("Send your friends this invitation. They can also join later.")
                           : _("Waiting for the host to start...");
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const NetplayStatus *status = online_status(app);
    const Rect panel = {PAGE_CENTRE - 295, INVITATION_TOP, 590, 102};
    page_header(app, canvas, _("Lobby"));
    if (app->game != NULL) {
        draw_line(app, canvas, (Rect){0, 0, CANVAS_WIDTH, 0}, 42,
                  page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                  game_describe(app->game).text);
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        draw_seat(app, canvas, seat, &status->seats[seat]);
    }
    page_panel(canvas, panel, false);
    draw_line(app, canvas, panel, 8, page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
              advice(status));
    draw_line(app, canvas, panel, 23, page_style(FONT_LARGE, ALIGN_CENTRE, COLOUR_WHITE),
              invitation_text(&app->online.invitation).text);
    page_buttons(app, canvas, &screen->menu);
    page_footer(app, canvas, NULL, _("Choose"),
                ((LobbyScreen *)screen)->is_waiting ? _("Leave") : _("Back"));
}

const ScreenClass lobby_screen = {
    .name = "lobby",
    .size = sizeof(LobbyScreen),
    .open = open_lobby,
    .enter = enter,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .back = back,
    .tick = tick,
    .draw = draw,
};
