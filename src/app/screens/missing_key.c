/* Stops the game to ask for a key or button, for an action that is needed and has none. */
#include "app/files.h"
#include "app/game/game.h"
#include "app/mashing.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"

static const Rect panel = {PAGE_CENTRE - 280, 116, 560, 100};

typedef struct MissingKeyScreen {
    Screen screen;
    int32_t seat;
    Scheme scheme;
    Action action;
    int32_t contested; /* pressed once, but it has another use */
    Action its_use;
} MissingKeyScreen;

/* Whatever the answer, it is not asked again while the game stays open. */
static Next resume(Screen *screen, App *app) {
    const MissingKeyScreen *self = (MissingKeyScreen *)screen;
    app->preferences.bindings.is_owed[self->scheme][self->action] = false;
    app->game->ready_ticks = READY_TICKS;
    return NEXT_CLOSE;
}

static Next take(MissingKeyScreen *self, App *app, const Gesture *gesture) {
    Bindings *bindings = &app->preferences.bindings;
    Scheme rival = self->scheme;
    if (gesture->code != self->contested &&
        bindings_conflict(bindings, self->scheme, self->action, gesture->code, &rival,
                          &self->its_use)) {
        self->contested = gesture->code;
        return NEXT_STAY;
    }
    bindings_give(bindings, self->scheme, self->action, gesture->code);
    files_save_preferences(app);
    devices_swallow(&app->devices, gesture->device, gesture->code);
    sound_play_ui(app->sound, UI_SOUND_CONFIRM);
    return resume(&self->screen, app);
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    MissingKeyScreen *self = (MissingKeyScreen *)screen;
    const bool is_keyboard = gesture->device == DEVICE_KEYBOARD;
    if (gesture->code == CODE_NONE || gesture->repeated ||
        is_keyboard == (self->scheme == SCHEME_PAD)) {
        return NEXT_PASS;
    }
    if (is_keyboard
            ? gesture->command == COMMAND_BACK
            : bindings_has(&app->preferences.bindings, SCHEME_PAD, ACTION_PAUSE, gesture->code)) {
        return resume(screen, app);
    }
    return mashing_holds(app, gesture) ? NEXT_STAY : take(self, app, gesture);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const MissingKeyScreen *self = (MissingKeyScreen *)screen;
    const bool is_pad = self->scheme == SCHEME_PAD;
    const char *title = _(action_infos[self->action].title);
    const TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER);
    page_panel(canvas, panel, true);
    font_printf(app->font, canvas, (Point){PAGE_CENTRE, panel.y + 16},
                page_style(FONT_MEDIUM, ALIGN_CENTRE, COLOUR_GOLD),
                is_pad ? _("Press a button for %s") : _("Press a key for %s"), title);
    font_printf(app->font, canvas, (Point){PAGE_CENTRE, panel.y + 44}, style,
                _("Player %d needs one now, and the usual one has another use."), self->seat + 1);
    if (self->contested != CODE_NONE) {
        const ShortText line = short_text(_("{%s} is %s. Press it again to make it %s."),
                                          code_label(self->scheme, self->contested).text,
                                          _(action_infos[self->its_use].title), title);
        widget_key_line(app->font, canvas, (Point){PAGE_CENTRE, panel.y + 68},
                        page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CREAM), line.text);
    }
    const ShortText help = short_text(
        _("{%s} Not now"), is_pad ? app_action_label(app, self->seat, ACTION_PAUSE).text : "Esc");
    page_footer(app, canvas, help.text, NULL, NULL);
}

static void open_missing_key(Screen *screen, App *app, const Next *next) {
    MissingKeyScreen *self = (MissingKeyScreen *)screen;
    self->seat = next->seat;
    self->scheme = seats_scheme(&app->seats, next->seat);
    self->action = next->action;
    sound_set_paused(app->sound, true);
}

const ScreenClass missing_key_screen = {
    .name = "missing_key",
    .size = sizeof(MissingKeyScreen),
    .pace = PACE_STILL,
    .open = open_missing_key,
    .handle = handle,
    .back = resume,
    .draw = draw,
};
