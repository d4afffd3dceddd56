/* The pause menu, beside the controls. */
#include "app/flow.h"
#include "app/medals.h"
#include "app/screen.h"
#include "app/ui/build_row.h"
#include "app/ui/page.h"
#include "content/translations.h"
#include "present/hud/hud.h"

enum {
    PANEL_TOP = 78,
    PANEL_HEIGHT = 228,
    MENU_LEFT = 16,
    MENU_WIDTH = 240,
    KEYS_LEFT = 268,
    KEYS_WIDTH = 356,
    ACTION_WIDTH = 140,
    KEY_ROW_HEIGHT = 17,
    USUAL_ROWS = 9,
    MEDALS_HEIGHT = 32,
    MEDAL_WIDTH = 112,
};

enum {
    ID_RESUME,
    ID_HOLDINGS,
    ID_RETRY,
    ID_ADD,
    ID_OPTIONS,
    ID_BESTIARY,
    ID_ONLINE,
    ID_TITLE,
    ID_QUIT,
    ID_LEAVE, /* plus the seat */
};

/* For the medals, or in a run of many raids the build. */
static const Rect top_panel = {MENU_LEFT, PANEL_TOP - MEDALS_HEIGHT - 5,
                               KEYS_LEFT + KEYS_WIDTH - MENU_LEFT, MEDALS_HEIGHT};

typedef struct PauseScreen {
    Screen screen;
    int32_t seat; /* whose controls are shown */
} PauseScreen;

static int32_t spare_device(const App *app) {
    return seats_spare_device(&app->seats, &app->devices, app->last_device);
}

static Next enter(Screen *screen, App *app) {
    PauseScreen *self = (PauseScreen *)screen;
    sound_set_paused(app->sound, true);
    self->seat = hud_first_seat(game_hud(app));
    for (int32_t seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        if (app->seats.seats[seat].taken && app->seats.seats[seat].device == app->last_device) {
            self->seat = seat;
        }
    }
    return NEXT_STAY;
}

static void layout(Screen *screen, App *app) {
    Menu *menu = &screen->menu;
    const bool is_kept = game_is_kept(app->game) && !game_is_over(app->game);
    menu_column(menu, MENU_LEFT + 8, PANEL_TOP + 12, MENU_WIDTH - 16);
    const int32_t players = seats_count(&app->seats);
    menu->next_row.height = (PANEL_HEIGHT - 20) / (USUAL_ROWS + (players > 1 ? players : 0));
    menu_add(menu, ID_RESUME, _("Resume"));
    menu_add(menu, ID_RETRY, _("Start again"))->disabled = !game_can_retry(app->game);
    if (game_has_room(app) && spare_device(app) != DEVICE_NONE) {
        menu_add(menu, ID_ADD, _("Add a player"));
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS && players > 1; seat++) {
        if (app->seats.seats[seat].taken) {
            const ShortText label = short_text(_("Player %d leaves"), seat + 1);
            menu_add(menu, ID_LEAVE + seat, label.text);
        }
    }
    if (game_is_raid(app->game)) {
        menu_add(menu, ID_HOLDINGS, _("What you hold"));
    }
    menu_add(menu, ID_OPTIONS, _("Options"));
    menu_add(menu, ID_BESTIARY, _("Bestiary"));
    if (netplay_can_host(&app->game->run, NULL)) {
        menu_add(menu, ID_ONLINE, _("Online"));
    }
    menu_add(menu, ID_TITLE, is_kept ? _("Save, go to title") : _("Go to title"));
    menu_add(menu, ID_QUIT, is_kept ? _("Save and quit") : _("Quit"));
}

static Next resume(Screen *screen, App *app) {
    (void)screen;
    seats_hand_over(&app->seats, app->last_device);
    sound_set_paused(app->sound, false);
    return NEXT_CLOSE;
}

static Next answer_retry(App *app, int32_t choice) {
    return choice == 1 ? flow_retry(app) : NEXT_STAY;
}

static Next retry(App *app) {
    if (game_hud(app)->depth <= 1 || game_is_over(app->game)) {
        return flow_retry(app);
    }
    return next_dialog((Dialog){.title = _("Give up this run?"),
                                .choices = {_("Keep going"), _("Start again")},
                                .answer = answer_retry},
                       M_("You will start again from the very beginning."));
}

static Next choose(Screen *screen, App *app, int32_t id) {
    switch (id) {
    case ID_RESUME:
        return resume(screen, app);
    case ID_RETRY:
        return retry(app);
    case ID_ADD:
        return (Next){.closes = true, .opens = {SCREEN_JOIN}, .device = spare_device(app)};
    case ID_HOLDINGS:
        return next_screen(SCREEN_HOLDINGS);
    case ID_OPTIONS:
        return next_screen(SCREEN_OPTIONS);
    case ID_BESTIARY:
        return next_screen(SCREEN_BESTIARY);
    case ID_ONLINE:
        return next_screen(app->online.netplay != NULL ? SCREEN_LOBBY : SCREEN_ONLINE);
    case ID_TITLE:
        return flow_leave_to_title(app);
    case ID_QUIT:
        return flow_quit(app);
    default:
        app->game->requests.players[id - ID_LEAVE].leave = 1;
        return NEXT_CLOSE;
    }
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    PauseScreen *self = (PauseScreen *)screen;
    if (gesture->command == COMMAND_LEFT || gesture->command == COMMAND_RIGHT) {
        const int32_t step = gesture->command == COMMAND_LEFT ? MAX_PLAYERS - 1 : 1;
        do {
            self->seat = (self->seat + step) % MAX_PLAYERS;
        } while (game_hud(app)->players[self->seat].kind == KIND_NONE);
        return NEXT_STAY;
    }
    if (gesture->command == COMMAND_NONE && !gesture->repeated &&
        seats_pressed(&app->seats, &app->preferences.bindings, gesture->device, gesture->code,
                      ACTION_PAUSE) >= 0) {
        return resume(screen, app);
    }
    return NEXT_PASS;
}

/* Returns the room that it took. */
static int32_t draw_key(App *app, Canvas *canvas, Point at, const char *label) {
    const int32_t width = widget_key_cap(app->font, NULL, at, label);
    if (*label == '\0' || at.x + width >= KEYS_LEFT + KEYS_WIDTH - 8) {
        return 0;
    }
    return widget_key_cap(app->font, canvas, at, label) + 5;
}

static void draw_keys(App *app, Canvas *canvas, Point at, Scheme scheme, Action action) {
    for (int32_t slot = 0; slot < BINDING_SLOTS; slot++) {
        const int32_t code = app->preferences.bindings.codes[scheme][action][slot];
        if (code != CODE_NONE) {
            at.x += draw_key(app, canvas, at, code_label(scheme, code).text);
        }
    }
}

static void draw_controls(App *app, Canvas *canvas, int32_t seat) {
    const Scheme scheme = seats_scheme(&app->seats, seat);
    const bool is_alone = seats_count(&app->seats) == 1;
    const TextStyle style = page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_SILVER);
    Point at = {KEYS_LEFT + 14, PANEL_TOP + 14};
    ShortText caption = short_text("%s", _("Controls"));
    if (!is_alone) {
        caption = short_text(_("Controls of < player %d >"), seat + 1);
    }
    page_panel(canvas, (Rect){KEYS_LEFT, PANEL_TOP, KEYS_WIDTH, PANEL_HEIGHT}, false);
    page_caption(app, canvas, (Rect){at.x, at.y, KEYS_WIDTH - 28, 12}, caption.text);
    at.y += 22;
    font_draw(app->font, canvas, at, style, _("Move"));
    for (int32_t slot = 0, x = at.x + ACTION_WIDTH; slot < BINDING_SLOTS - 1; slot++) {
        const CodeName label = movement_label(&app->preferences.bindings, scheme, slot);
        x += draw_key(app, canvas, (Point){x, at.y - 1}, label.text);
    }
    for (Action action = ACTION_ATTACK; action <= ACTION_JOIN; action++) {
        at.y += KEY_ROW_HEIGHT;
        const char *join =
            scheme == SCHEME_KEYS ? _("A friend joins") : C_("a player leaves the game", "Leave");
        font_draw(app->font, canvas, at, style,
                  action == ACTION_JOIN ? join : _(action_infos[action].title));
        draw_keys(app, canvas, (Point){at.x + ACTION_WIDTH, at.y - 1}, scheme, action);
    }
}

/* The level's own comes last, and has the rest of the row for its longer words. */
static void draw_medals(App *app, Canvas *canvas) {
    const World *world = app->game->run.world;
    const Rect panel = top_panel;
    const int32_t offered = medals_offered(&world->settings);
    const int32_t step =
        (offered & MEDAL_OWN) != 0 ? MEDAL_WIDTH : panel.width / medals_in(offered);
    Point at = {panel.x + 15, rect_centre(panel).y};
    page_panel(canvas, panel, false);
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        if ((offered >> medal & 1) != 0) {
            const MedalNote note = medal_note(world, medal);
            page_sprite(app, canvas, medal_sprite(medal, note.is_met), at, (Paint){0});
            font_draw(app->font, canvas, (Point){at.x + 12, at.y - 12},
                      page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_MIST), note.demand.text);
            font_draw(app->font, canvas, (Point){at.x + 12, at.y},
                      page_style(FONT_SMALL, ALIGN_LEFT, note.is_met ? COLOUR_GOLD : COLOUR_WHITE),
                      note.standing.text);
            at.x += step;
        }
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Scene *scene = app->game->scene;
    const bool has_medals = game_is_raid(app->game) && !game_is_marathon(app->game);
    const bool has_build = game_is_raid(app->game) && !has_medals;
    const int32_t top = has_medals || has_build ? 2 : 24;
    const char *task = _(hud_task(&scene->hud));
    page_heading(app, canvas, top,
                 app->online.netplay != NULL && online_is_moving(app) ? _("The others play on")
                                                                      : _("Paused"));
    TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER);
    style.max_width = CANVAS_WIDTH - 40;
    font_printf(app->font, canvas, (Point){PAGE_CENTRE, top + 26}, style,
                *task != '\0' ? C_("a place, and what to do there", "%s. %s") : "%s",
                game_describe(app->game).text, task);
    if (has_medals) {
        draw_medals(app, canvas);
    } else if (has_build) {
        build_draw_bar(app, canvas, top_panel);
    }
    page_panel(canvas, (Rect){MENU_LEFT, PANEL_TOP, MENU_WIDTH, PANEL_HEIGHT}, false);
    page_menu(app, canvas, &screen->menu);
    draw_controls(app, canvas, ((PauseScreen *)screen)->seat);
    style.colour = COLOUR_CREAM;
    font_draw_wrapped(app->font, canvas, (Rect){20, 308, CANVAS_WIDTH - 40, 24}, style,
                      content_text(scene->content, scene->label.hint));
    page_footer(app, canvas,
                game_shows_seed(app->game)
                    ? _("{F11} Full screen  {F12} Screenshot  {Ctrl+C} Copy seed")
                    : _("{F11} Full screen  {F12} Screenshot"),
                _("Choose"), _("Resume"));
}

const ScreenClass pause_screen = {
    .name = "pause",
    .size = sizeof(PauseScreen),
    .pace = PACE_STILL,
    .enter = enter,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .back = resume,
    .draw = draw,
};
