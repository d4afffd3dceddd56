/* Rebinding: a grid of actions and their keys, for each way of holding the game. */
#include <string.h>

#include "app/files.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"

enum {
    LEFT = 54,
    WIDTH = 532,
    TOP = 44,
    GRID_TOP = 73,
    ROW_HEIGHT = 14,
    LABEL_WIDTH = 156,
    CELL_WIDTH = 91,
    LISTEN_TICKS = 5 * TICKS_PER_SECOND,
    ID_SCHEME = ACTION_COUNT * BINDING_SLOTS, /* a cell's id is its place in the grid */
    ID_RESET,
};

static const char *const scheme_titles[SCHEME_COUNT] = {N_("Keyboard"), N_("Shared keyboard, left"),
                                                        N_("Shared keyboard, right"), N_("Pad")};

typedef struct ControlsScreen {
    Screen screen;
    Scheme scheme;
    int32_t listen_ticks; /* left in which to press the new key */
} ControlsScreen;

static int32_t *code_at(const ControlsScreen *self, App *app, int32_t id) {
    return &app->preferences.bindings.codes[self->scheme][id / BINDING_SLOTS][id % BINDING_SLOTS];
}

static void layout(Screen *screen, App *app) {
    (void)app;
    Menu *menu = &screen->menu;
    /* Translators: before the name of a set of keys. */
    MenuItem *scheme = menu_add_at(menu, ID_SCHEME, (Rect){LEFT + 6, TOP + 5, 340, 20}, _("Show"));
    menu_set_value(scheme, "%s", _(scheme_titles[((ControlsScreen *)screen)->scheme]));
    scheme->adjustable = true;
    menu_add_at(menu, ID_RESET, (Rect){LEFT + WIDTH - 172, TOP + 5, 166, 20}, _("Reset these"));
    for (int32_t id = 0; id < ID_SCHEME; id++) {
        const Rect cell = {LEFT + LABEL_WIDTH + 6 + id % BINDING_SLOTS * CELL_WIDTH,
                           GRID_TOP + id / BINDING_SLOTS * ROW_HEIGHT, CELL_WIDTH - 2,
                           ROW_HEIGHT - 1};
        menu_add_at(menu, id, cell, "");
    }
}

static void listen(ControlsScreen *self, App *app, const Gesture *gesture) {
    const bool is_press = gesture->code != CODE_NONE && !gesture->repeated;
    const bool suits = (gesture->device == DEVICE_KEYBOARD) == (self->scheme != SCHEME_PAD);
    const bool is_escape =
        gesture->device == DEVICE_KEYBOARD && gesture->code == SDL_SCANCODE_ESCAPE;
    const int32_t id = self->screen.menu.selected_id;
    if (is_press && suits && (!is_escape || id / BINDING_SLOTS == ACTION_PAUSE)) {
        *code_at(self, app, id) = gesture->code;
        self->listen_ticks = 0;
        app->repeater = (Repeater){0};
        sound_play_ui(app->sound, UI_SOUND_CONFIRM);
    } else if (gesture->command == COMMAND_BACK || gesture->command == COMMAND_CLICK) {
        self->listen_ticks = 0;
        sound_play_ui(app->sound, UI_SOUND_BACK);
    }
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    ControlsScreen *self = (ControlsScreen *)screen;
    if (self->listen_ticks > 0) {
        listen(self, app, gesture);
        return NEXT_STAY;
    }
    if (gesture->command == COMMAND_ERASE && screen->menu.selected_id < ID_SCHEME) {
        *code_at(self, app, screen->menu.selected_id) = CODE_NONE;
        sound_play_ui(app->sound, UI_SOUND_BACK);
        return NEXT_STAY;
    }
    return NEXT_PASS;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    ControlsScreen *self = (ControlsScreen *)screen;
    if (id == ID_RESET) {
        bindings_reset(&app->preferences.bindings, self->scheme);
    } else {
        self->listen_ticks = LISTEN_TICKS;
    }
    return NEXT_STAY;
}

static void adjust(Screen *screen, App *app, MenuEvent event) {
    (void)app;
    ControlsScreen *self = (ControlsScreen *)screen;
    self->scheme = (Scheme)(((int32_t)self->scheme + event.amount + SCHEME_COUNT) % SCHEME_COUNT);
}

static Next tick(Screen *screen, App *app) {
    ControlsScreen *self = (ControlsScreen *)screen;
    if (self->listen_ticks > 0 && --self->listen_ticks == 0) {
        painter_wake(&app->painter);
    }
    return NEXT_STAY;
}

static Next back(Screen *screen, App *app) {
    (void)screen;
    files_save_preferences(app);
    return NEXT_CLOSE;
}

/* Fills in what is wrong, if the cell's key has another use. */
static bool describe_clash(const ControlsScreen *self, App *app, int32_t id, ShortText *clash) {
    const int32_t code = *code_at(self, app, id);
    Scheme scheme = self->scheme;
    Action action = (Action)(id / BINDING_SLOTS);
    if (!bindings_conflict(&app->preferences.bindings, scheme, action, code, &scheme, &action)) {
        return false;
    }
    *clash =
        short_text(scheme == self->scheme ? _("Conflict: {%s} is also %s.")
                                          : _("Conflict: {%s} is also %s for the other player."),
                   code_label(scheme, code).text, _(action_infos[action].title));
    return true;
}

static void draw_cell(const ControlsScreen *self, App *app, Canvas *canvas, const MenuItem *item) {
    const bool selected = item->id == self->screen.menu.selected_id;
    const bool listening = selected && self->listen_ticks > 0;
    ShortText clash;
    const bool clashes = describe_clash(self, app, item->id, &clash);
    const int32_t code = *code_at(self, app, item->id);
    const Colour empty = code == CODE_NONE ? colour_with_alpha(COLOUR_DUSK, 90) : COLOUR_DUSK;
    const Colour plain = selected ? COLOUR_VIOLET : empty;
    canvas_fill(canvas, item->rect, clashes && !listening ? COLOUR_WINE : plain);
    if (selected) {
        canvas_frame(canvas, item->rect, COLOUR_GOLD);
    }
    TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, listening ? COLOUR_GOLD : COLOUR_WHITE);
    style.max_width = item->rect.width - 4;
    const Point at = {rect_centre(item->rect).x, item->rect.y};
    if (listening) {
        /* Translators: with the seconds left. At most 14 letters. */
        font_printf(app->font, canvas, at, style, _("Press... %d"),
                    (self->listen_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    } else if (code != CODE_NONE) {
        font_printf(app->font, canvas, at, style, clashes ? "! %s !" : "%s",
                    code_label(self->scheme, code).text);
    }
}

static void draw_footer(const ControlsScreen *self, App *app, Canvas *canvas) {
    const int32_t id = self->screen.menu.selected_id;
    ShortText help;
    if (self->listen_ticks > 0) {
        help = short_text(self->scheme == SCHEME_PAD
                              ? _("Press the button for %s, or wait to leave it as it is.")
                              : _("Press the key for %s, or wait to leave it as it is."),
                          _(action_infos[id / BINDING_SLOTS].title));
        page_footer(app, canvas, help.text, NULL, NULL);
        return;
    }
    if (id >= ID_SCHEME) {
        help =
            short_text("%s", id == ID_RESET ? _("Puts this page back as it came.")
                                            : _("Two can share the keyboard. Sticks always move."));
    } else if (!describe_clash(self, app, id, &help)) {
        /* Translators: a verb: to unbind the key. */
        help = short_text(_("{%s} Clear"), page_key(app, COMMAND_ERASE));
    }
    page_footer(app, canvas, help.text, id == ID_RESET ? _("Reset") : _("Change"), _("Back"));
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const ControlsScreen *self = (ControlsScreen *)screen;
    page_header(app, canvas, _("Keys and buttons"));
    page_panel(canvas, (Rect){LEFT, TOP, WIDTH, GRID_TOP - TOP + ACTION_COUNT * ROW_HEIGHT + 4},
               false);
    page_menu(app, canvas, &screen->menu);
    for (int32_t action = 0; action < ACTION_COUNT; action++) {
        const bool selected = screen->menu.selected_id / BINDING_SLOTS == action;
        font_draw(app->font, canvas, (Point){LEFT + 24, GRID_TOP + action * ROW_HEIGHT},
                  page_style(FONT_SMALL, ALIGN_LEFT, selected ? COLOUR_GOLD : COLOUR_MIST),
                  _(action_infos[action].title));
    }
    for (int32_t index = 0; index < screen->menu.count; index++) {
        if (screen->menu.items[index].id < ID_SCHEME) {
            draw_cell(self, app, canvas, &screen->menu.items[index]);
        }
    }
    draw_footer(self, app, canvas);
}

static void open_controls(Screen *screen, App *app, const Next *next) {
    (void)next;
    ((ControlsScreen *)screen)->scheme =
        app->last_device == DEVICE_KEYBOARD ? SCHEME_KEYS : SCHEME_PAD;
    screen->menu.selected_id = ID_SCHEME;
}

const ScreenClass controls_screen = {
    .name = "controls",
    .size = sizeof(ControlsScreen),
    .open = open_controls,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .adjust = adjust,
    .back = back,
    .tick = tick,
    .draw = draw,
};
