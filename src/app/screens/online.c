/* To host a game or join one. Opened during a game, it hosts that one. */
#include "app/flow.h"
#include "app/game/place.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"
#include "content/translations.h"

enum {
    PANEL_LEFT = 110,
    PANEL_WIDTH = 420,
    PANEL_TOP = 56,
    PANEL_HEIGHT = 256,
    MARGIN = 12,
    ROW_HEIGHT = 22,
    HOST_TOP = PANEL_TOP + 12,
    JOIN_TOP = HOST_TOP + 100,
    HELP_TOP = PANEL_TOP + 196,
    TYPED_LETTERS = 44,
};

enum {
    ID_HOST,
    ID_GAME,
    ID_ADDRESS,
    ID_JOIN,
    ID_HERO,
};

typedef struct OnlineScreen {
    Screen screen;
    int32_t game; /* counts through the modes that can be hosted from here */
    int32_t address;
    InvitationText typed;
} OnlineScreen;

static bool has_offers(const ModeClass *mode) {
    return mode->offer != NULL && mode->about != NULL;
}

/* Each mode that goes on from level to level, and then the campaign. */
static const ModeClass *chosen_mode(const OnlineScreen *self) {
    const ModeClass *modes[MAX_NAMED];
    int32_t count = 0;
    for (Mode id = 0; id < mode_class_count; id++) {
        if (has_offers(mode_classes[id])) {
            modes[count++] = mode_classes[id];
        }
    }
    if (self->screen.content->level_count > 0 || count == 0) {
        modes[count++] = &campaign_mode;
    }
    return modes[(self->game % count + count) % count];
}

static const char *chosen_what(const OnlineScreen *self, const App *app) {
    const Content *content = self->screen.content;
    const ModeClass *mode = chosen_mode(self);
    return has_offers(mode) ? mode->name
                            : content->levels[progress_of(app->store, content).next].id;
}

static void add_choice(Menu *menu, int32_t id, const char *label, const char *value) {
    MenuItem *item = menu_add(menu, id, label);
    item->adjustable = true;
    menu_set_value(item, "%s", value);
}

static void layout(Screen *screen, App *app) {
    const OnlineScreen *self = (OnlineScreen *)screen;
    const ModeClass *mode = chosen_mode(self);
    Menu *menu = &screen->menu;
    menu_column(menu, PANEL_LEFT + 8, HOST_TOP + 16, PANEL_WIDTH - 16);
    menu->next_row.height = ROW_HEIGHT;
    menu_add(menu, ID_HOST, app->game != NULL ? _("Host this game") : _("Host a game"));
    if (app->game == NULL) {
        add_choice(menu, ID_GAME, _("Game"),
                   has_offers(mode)
                       ? _(mode->title)
                       : short_text("%s %s", _(mode->title), chosen_what(self, app)).text);
    }
    menu_set_value(menu_add(menu, ID_ADDRESS, _("Your address")), "%s",
                   endpoint_text(app->online.endpoint).text);
    if (app->game == NULL) {
        menu->next_row.y = JOIN_TOP + 16;
        menu_add(menu, ID_JOIN, _("Join a game"));
        menu->next_row.y += 8;
        add_choice(menu, ID_HERO, _("Your hero"),
                   content_title(screen->content, SORT_KIND, app_hero(app)));
    }
}

static Next enter(Screen *screen, App *app) {
    (void)screen;
    return online_is_guest(app) ? next_screen(SCREEN_LOBBY) : NEXT_STAY;
}

static Next host(const OnlineScreen *self, App *app) {
    const bool is_new = app->game == NULL;
    const GamePlan plan = plan_for(app, chosen_what(self, app));
    Error error;
    if ((!is_new || game_start(app, &plan, &error)) &&
        online_host(app, app->online.endpoint, MAX_PLAYERS + 1, &error)) {
        return (Next){.opens = {SCREEN_PLAY, SCREEN_LOBBY}};
    }
    if (is_new) {
        game_close(app);
    }
    return next_problem(_("The game cannot be hosted"), &error);
}

static const char *check_address(const char *text) {
    return endpoint_parse(&(Endpoint){0}, text, NULL) ? NULL
                                                      : _("That is not an address and a port.");
}

static void accept_address(App *app, const char *text) {
    endpoint_parse(&app->online.endpoint, text, NULL);
}

static const char *check_invitation(const char *text) {
    return invitation_parse(&(Invitation){0}, text, NULL) ? NULL
                                                          : _("That is not a whole invitation.");
}

static void accept_invitation(App *app, const char *text) {
    Error error;
    if (!invitation_parse(&app->online.invitation, text, &error) ||
        !online_join(app, app_hero(app), &error)) {
        app_warn(app, "%s", error.message);
    }
}

static Next ask(OnlineScreen *self, InvitationText initial, TextPrompt prompt) {
    self->typed = initial;
    prompt.initial = self->typed.text;
    prompt.max_letters = TYPED_LETTERS;
    prompt.is_address = true;
    return (Next){.opens = {SCREEN_ENTRY}, .prompt = prompt};
}

static Next choose(Screen *screen, App *app, int32_t id) {
    OnlineScreen *self = (OnlineScreen *)screen;
    const Online *online = &app->online;
    switch (id) {
    case ID_HOST:
        return host(self, app);
    case ID_ADDRESS:
        return ask(self, endpoint_text(online->endpoint),
                   (TextPrompt){.title = _("Your address"),
                                .help = _("One of this computer's, and a port."),
                                .check = check_address,
                                .accept = accept_address});
    default:
        return ask(self,
                   online->was_guest ? invitation_text(&online->invitation) : (InvitationText){""},
                   (TextPrompt){.title = _("Invitation"),
                                .help = _("Paste or type what the host has sent you."),
                                .check = check_invitation,
                                .accept = accept_invitation});
    }
}

static void adjust(Screen *screen, App *app, MenuEvent event) {
    if (event.id == ID_GAME) {
        ((OnlineScreen *)screen)->game += event.amount;
    } else {
        app_set_setting(app, SETTING_HERO,
                        (app_setting(app, SETTING_HERO) + event.amount + HERO_KINDS) % HERO_KINDS);
    }
}

/* Enter types an address, and left and right go through this machine's. */
static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    OnlineScreen *self = (OnlineScreen *)screen;
    if (screen->menu.selected_id != ID_ADDRESS ||
        (gesture->command != COMMAND_LEFT && gesture->command != COMMAND_RIGHT)) {
        return NEXT_PASS;
    }
    self->address += gesture->command == COMMAND_LEFT ? -1 : 1;
    app->online.endpoint.address = endpoint_of_this_machine(self->address).address;
    sound_play_ui(app->sound, UI_SOUND_MOVE);
    return NEXT_STAY;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    static const char *const helps[] = {
        [ID_HOST] = N_("You get an invitation to send to up to three friends. Nobody can join "
                       "without it."),
        [ID_GAME] = N_("To host any other level, a pack or a saved game, start it, pause, and "
                       "choose Online."),
        [ID_ADDRESS] = N_("Left and right go through this computer's addresses. Across the "
                          "internet, use a VPN, or forward this UDP port on your router and put "
                          "your public address in the invitation."),
        [ID_JOIN] = N_("You need the host's invitation, the same release of the game, and any pack "
                       "that they play."),
        [ID_HERO] = N_("Friends at this computer can join too, once the game is under way."),
    };
    const Rect inside = {PANEL_LEFT + MARGIN, HOST_TOP, PANEL_WIDTH - 2 * MARGIN, 12};
    page_header(app, canvas, _("Online"));
    page_panel(canvas, (Rect){PANEL_LEFT, PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT}, false);
    page_caption(app, canvas, inside, _("Invite friends"));
    if (app->game == NULL) {
        page_caption(app, canvas, (Rect){inside.x, JOIN_TOP, inside.width, inside.height},
                     _("Take up an invitation"));
    }
    page_menu(app, canvas, &screen->menu);
    font_draw_wrapped(app->font, canvas, (Rect){inside.x, HELP_TOP, inside.width, 52},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                      _(helps[screen->menu.selected_id]));
    page_footer(app, canvas, NULL,
                menu_selected(&screen->menu)->adjustable ? _("Change") : _("Choose"), _("Back"));
}

static void open_online(Screen *screen, App *app, const Next *next) {
    (void)screen;
    (void)next;
    if (app->online.endpoint.port == 0) {
        app->online.endpoint = endpoint_of_this_machine(0);
    }
}

const ScreenClass online_screen = {
    .name = "online",
    .size = sizeof(OnlineScreen),
    .open = open_online,
    .enter = enter,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .adjust = adjust,
    .draw = draw,
};
